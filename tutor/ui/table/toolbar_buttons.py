"""The buttons of the table's toolbar, and the menus behind them."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.play.scene import Number, Scene
from tutor.play.table.offers import CLOSE, offers
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import menu, tell
from tutor.ui.table.step_list import OutlineScreen
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.table.screen import TableScreen

GO_ON, HINT = "go-on", "hint"


def always(screen: "TableScreen", scene: Scene) -> list[Button]:
    table_input = screen.table_input
    hint = partial(screen.act, partial(table_input.do, table_input.session.hint)) if scene.can_hint else None
    return [
        Button("home", _("Home"), "home", screen.app.go_home),
        Button(HINT, _("Hint"), "hint", hint, Tone.CHOSEN if screen.urges_hint(scene) else Tone.PLAIN),
        Button("undo", _("Undo"), "undo", table_input.undo if scene.can_undo else None),
        screen.app.language_button(),
    ]


def if_room(screen: "TableScreen", scene: Scene) -> list[Button]:
    app, table_input, state = screen.app, screen.table_input, scene.state
    buttons = []
    if app.voice.on:
        buttons.append(Button("repeat", _("Repeat"), "speak", app.say_again))
    buttons += commands(screen, scene, urgent=False)
    if state and not state.over:
        by_suit = _("By colour") if state.game.tiles else _("By suit")
        label, icon = (by_suit, "sort-suit") if table_input.sorts_by_suit else (_("By number"), "sort-rank")
        buttons.append(Button("sort", label, icon, None if scene.curtain else table_input.sort))
    if state:
        buttons.append(Button("rules", _("Rules"), "book", partial(_open_rules, screen)))
    return _for_the_teacher(screen) + buttons if app.projector else buttons


def commands(screen: "TableScreen", scene: Scene, urgent: bool) -> list[Button]:
    table_input = screen.table_input
    return [
        Button(
            ("command", each.name),
            each.label,
            each.icon,
            partial(table_input.do, partial(table_input.session.command, each.name)),
        )
        for each in scene.commands
        if each.urgent == urgent
    ]


def actions(screen: "TableScreen", scene: Scene) -> list[Button]:
    table_input = screen.table_input
    buttons = [
        Button(
            offer.name,
            offer.label,
            offer.icon,
            partial(table_input.press, offer.name) if offer.ready else None,
            Tone.CHOSEN
            if offer.name == CLOSE and table_input.closing
            else Tone.PRIMARY
            if offer.lit
            else Tone.PLAIN,
        )
        for offer in offers(scene, table_input.draft, table_input.holds_a_meld_to_try)
    ]
    if isinstance(scene.question, Number):
        buttons.append(
            Button(
                "answer",
                _("Done"),
                "check",
                screen.give_number if screen.typed_number else None,
                Tone.PRIMARY,
            )
        )
    if scene.go_on:
        buttons.append(
            Button(
                GO_ON, scene.go_on, "next", partial(table_input.do, table_input.session.go_on), Tone.PRIMARY
            )
        )
    elif table_input.pending and screen.app.projector:
        buttons.append(Button(GO_ON, _("Continue"), "next", screen.forward, Tone.PRIMARY))
    return buttons


def more(screen: "TableScreen", hidden: list[Button]) -> Button:
    keys = {button.key for button in hidden}

    def buttons() -> list[Button]:
        return [button for button in if_room(screen, screen.table_input.scene()) if button.key in keys]

    return Button("more", _("More"), "list", partial(menu, screen.app, buttons))


def _for_the_teacher(screen: "TableScreen") -> list[Button]:
    app, session = screen.app, screen.session

    def note() -> str:
        return "\n".join(f"{heading}: {text}" for heading, text in session.note())

    def toggle_pointer() -> None:
        app.big_pointer = not app.big_pointer

    buttons = []
    if session.outline():
        buttons.append(
            Button("steps", _("Steps"), "sort-rank", lambda: app.open(OutlineScreen(app, screen.table_input)))
        )
    if session.note():
        buttons.append(Button("note", _("Teacher’s note"), "adult", partial(tell, app, note)))
    showing = screen.shows_hands(screen.table_input.scene())
    hands = (_("Hide all hands"), "eye-off") if showing else (_("Show all hands"), "eye")
    pointer = _("Small pointer") if app.big_pointer else _("Large pointer")
    return [
        *buttons,
        Button("hands", *hands, screen.toggle_hands),
        Button("pointer", pointer, "pointer", toggle_pointer),
    ]


def _open_rules(screen: "TableScreen") -> None:
    from tutor.ui.rules.screen import RulesScreen

    if state := screen.table_input.scene().state:
        screen.app.open(RulesScreen(screen.app, state.game, len(state.hands), state.round))
