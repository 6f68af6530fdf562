"""The keys that mean something of their own at the table: a clicker's, digits, and Shift with an arrow."""

from tutor.play.scene import Choose, Number
from tutor.play.table.controller import TableController
from tutor.play.table.spots import END, Spot, Zone
from tutor.play.table.table_input import TableInput
from tutor.ui import clicker
from tutor.ui.app import App
from tutor.ui.events import Key, KeyPress
from tutor.ui.input import PRESS_KEYS

_SIDEWAYS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}


def use(app: App, controller: TableController, press: KeyPress) -> bool:
    """Returns whether the key was one of these."""
    key, table_input, typed = press.key, controller.input, controller.typed_number
    question = table_input.scene().question
    digit = key if key in tuple("0123456789") else ""
    if key in _SIDEWAYS and press.shift:
        _shift_card(app, table_input, _SIDEWAYS[key])
    elif app.projector and clicker.ARROWS.get(key, key) == clicker.ON:
        controller.forward()
    elif app.projector and clicker.ARROWS.get(key, key) == clicker.BACK:
        # It is the clicker's way out of a lesson or a demonstration that was opened by mistake.
        if not controller.step_back() and (controller.session.outline() or controller.scene().watching):
            app.close()
    elif isinstance(question, Number) and (digit or key == Key.BACKSPACE):
        controller.type_number(typed + digit if digit else typed[:-1])
        app.focus.visible = False
    elif isinstance(question, Choose) and digit and 1 <= int(digit) <= len(question.labels):
        table_input.answer(int(digit) - 1)
    elif key in PRESS_KEYS and table_input.pending and not (app.projector or app.page.default):
        controller.skip_ahead()
    else:
        return False
    return True


def _shift_card(app: App, table_input: TableInput, by: int) -> None:
    focused = app.focus.on(app.page)
    if not (focused and isinstance(spot := focused.key, Spot) and spot.zone is Zone.HAND and spot.at != END):
        return
    if 0 <= spot.at + by < len(table_input.draft.hand):
        table_input.drop((spot,), spot.card(spot.at + by + (by > 0)))
        app.refresh()
        app.focus.put(app.page.find(spot.card(spot.at + by)))
