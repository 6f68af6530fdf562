"""The table's toolbar. Each kind of button has a place of its own, so none turns into another."""

from functools import partial

from tutor.play.scene import Number, Scene
from tutor.play.table.controller import TableController
from tutor.play.table.modes import ChoosingLastCard
from tutor.play.table.offers import CLOSE, COLUMNS, Offer, offers
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import menu
from tutor.ui.geometry import Rect, columns, take
from tutor.ui.page import Page
from tutor.ui.table import bars, table_menu
from tutor.words.language import _

GO_ON, HINT = "go-on", "hint"


def lay_out(page: Page, room: Rect, app: App, controller: TableController, scene: Scene) -> Rect | None:
    """Takes the bottom of `room`. The one yellow button, if there is just one, is what Enter presses.

    At a child's table, where no move has a button, it returns the room in the middle for the prompt bar.
    """
    metrics, gap = page.metrics, page.metrics.gap
    bar, stacked = bars.strip(page, room)
    for button in _always(app, controller, scene):
        button.place(page, take(bar, "left", button.width(page, stacked), gap), stacked)
    for button in table_menu.shortcuts(app, controller, scene):
        if bar.width - button.width(page, stacked) >= 25 * metrics.text:
            button.place(page, take(bar, "left", button.width(page, stacked), gap), stacked)
    moves, go_on = actions(controller, scene), _go_on(controller, scene)
    if go_on:
        width = min(bar.width, max(go_on.width(page), _go_on_width(page)))
        go_on.place(page, take(bar.copy(), "right", width), stacked=width < go_on.width(page))
    _place_moves(page, bar, moves)
    lit = [
        each.key for each in (*moves.values(), go_on) if each and each.action and each.tone is Tone.PRIMARY
    ]
    page.default = lit[0] if len(lit) == 1 and lit[0] != CLOSE else GO_ON if go_on else None
    take(bar, "right", _go_on_width(page), gap)
    is_free = scene.simple and scene.state and not moves and not scene.state.game.answers(scene.state)
    return bar if is_free and bar.width > 22 * metrics.text else None


def actions(controller: TableController, scene: Scene) -> dict[int, Button]:
    """The buttons that this move needs, by their columns."""
    table_input = controller.input

    def button(offer: Offer) -> Button:
        chosen = offer.name == CLOSE and table_input.mode == ChoosingLastCard()
        tone = Tone.CHOSEN if chosen else Tone.PRIMARY if offer.lit else Tone.PLAIN
        press = partial(table_input.press, offer.name) if offer.ready else None
        return Button(offer.name, offer.label, offer.icon, press, tone)

    if isinstance(scene.question, Number):
        give = controller.give_number if controller.typed_number else None
        return {COLUMNS - 1: Button("answer", _("Done"), "check", give, Tone.PRIMARY)}
    return {
        each.column: button(each)
        for each in offers(scene, table_input.draft, table_input.holds_a_meld_to_try)
    }


def _always(app: App, controller: TableController, scene: Scene) -> list[Button]:
    hint = controller.hint if scene.can_hint else None
    return [
        Button("home", _("Home"), "home", app.go_home),
        Button(HINT, _("Hint"), "hint", hint, Tone.CHOSEN if scene.urge_hint else Tone.PLAIN),
        Button("undo", _("Undo"), "undo", controller.input.undo if scene.can_undo else None),
        Button("more", _("More"), "list", partial(menu, app, partial(table_menu.buttons, app, controller))),
    ]


def _go_on(controller: TableController, scene: Scene) -> Button | None:
    """It is not yellow where the next step comes by itself."""
    if scene.go_on:
        tone = Tone.PLAIN if scene.goes_on_by_itself and not controller.stepped else Tone.PRIMARY
        return Button(GO_ON, scene.go_on, scene.go_on_icon, controller.go_on, tone)
    if controller.input.pending and controller.stepped:
        return Button(GO_ON, _("Continue"), "next", controller.forward, Tone.PRIMARY)
    return None


def _go_on_width(page: Page) -> int:
    return min(page.metrics.px(230), page.metrics.size[0] // 5)


def _place_moves(page: Page, bar: Rect, moves: dict[int, Button]) -> None:
    """Clear of Continue's place if there is room for that, and else wherever they fit."""
    if not moves:
        return
    metrics, gap = page.metrics, page.metrics.gap
    needed = max(button.width(page, stacked=True) for button in moves.values())
    clear = bar.copy()
    take(clear, "right", _go_on_width(page), gap)
    places = dict(enumerate(columns(clear, COLUMNS, gap, metrics.px(220))))
    if places[0].width < needed:
        spare = max(0, bar.width - sum(each.width(page, True) + gap for each in moves.values())) // len(moves)
        places = {
            column: take(bar, "left", moves[column].width(page, True) + min(spare, 4 * gap), gap)
            for column in sorted(moves)
        }
    for column, button in sorted(moves.items()):
        place = places[column]
        button.place(page, place, stacked=place.width < button.width(page) and place.height > metrics.button)
