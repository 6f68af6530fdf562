"""The keys that mean something of their own at the table: a clicker's, digits, and Shift with an arrow."""

from typing import TYPE_CHECKING

import pygame

from tutor.play.scene import Choose, Number
from tutor.play.table.spots import END, Spot, Zone
from tutor.ui.input import PRESS_KEYS

if TYPE_CHECKING:
    from tutor.ui.table.screen import TableScreen

_ON = (pygame.K_PAGEDOWN, pygame.K_RIGHT)
_BACK = (pygame.K_PAGEUP, pygame.K_LEFT)
_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def use(screen: "TableScreen", event: pygame.Event) -> bool:
    app, table_input, question = screen.app, screen.table_input, screen.table_input.scene().question
    digit = event.unicode if event.unicode in tuple("0123456789") else ""
    if event.key in _SIDEWAYS and event.mod & pygame.KMOD_SHIFT:
        _shift_card(screen, _SIDEWAYS[event.key])
    elif app.projector and event.key in _ON:
        screen.forward()
    elif app.projector and event.key in _BACK:
        screen.step_back()
    elif isinstance(question, Number) and (digit or event.key == pygame.K_BACKSPACE):
        screen.type_number(screen.typed_number + digit if digit else screen.typed_number[:-1])
        app.focus.visible = False
    elif isinstance(question, Choose) and digit and 1 <= int(digit) <= len(question.labels):
        table_input.answer(int(digit) - 1)
    elif event.key in PRESS_KEYS and table_input.pending and not (app.projector or app.page.default):
        screen.skip_ahead()
    else:
        return False
    return True


def _shift_card(screen: "TableScreen", by: int) -> None:
    app = screen.app
    focused = app.focus.on(app.page)
    if not (focused and isinstance(spot := focused.key, Spot) and spot.zone is Zone.HAND and spot.at != END):
        return
    if 0 <= spot.at + by < len(screen.table_input.draft.hand):
        screen.table_input.drop((spot,), spot.card(spot.at + by + (by > 0)))
        app.refresh()
        app.focus.put(app.page.find(spot.card(spot.at + by)))
