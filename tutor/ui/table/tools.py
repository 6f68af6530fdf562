"""The buttons of the table's toolbar, and the menus behind them."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.play.bench.offers import CLOSE, offers
from tutor.play.scene import Number, Scene
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import menu, tell
from tutor.ui.table.outline import OutlineScreen
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.table.screen import TableScreen

GO_ON, HINT = "go-on", "hint"


def always(screen: "TableScreen", scene: Scene) -> list[Button]:
    bench = screen.bench
    hint = partial(screen.act, partial(bench.do, bench.session.hint)) if scene.can_hint else None
    return [
        Button("home", _("Home"), "home", screen.app.go_home),
        Button(HINT, _("Hint"), "hint", hint, Tone.CHOSEN if screen.urges_hint(scene) else Tone.PLAIN),
        Button("undo", _("Undo"), "undo", bench.undo if scene.can_undo else None),
        screen.app.language_button(),
    ]


def if_room(screen: "TableScreen", scene: Scene) -> list[Button]:
    app, bench, state = screen.app, screen.bench, scene.state
    buttons = []
    if app.voice.on:
        buttons.append(Button("repeat", _("Repeat"), "speak", app.say_again))
    buttons += commands(screen, scene, urgent=False)
    if state and not state.over:
        by_suit = _("By colour") if state.game.tiles else _("By suit")
        label, icon = (by_suit, "sort-suit") if bench.sorts_by_suit else (_("By number"), "sort-rank")
        buttons.append(Button("sort", label, icon, None if scene.curtain else bench.sort))
    if state:
        buttons.append(Button("rules", _("Rules"), "book", partial(_open_rules, screen)))
    return _for_the_teacher(screen) + buttons if app.projector else buttons


def commands(screen: "TableScreen", scene: Scene, urgent: bool) -> list[Button]:
    bench = screen.bench
    return [
        Button(
            ("command", each.name),
            each.label,
            each.icon,
            partial(bench.do, partial(bench.session.command, each.name)),
        )
        for each in scene.commands
        if each.urgent == urgent
    ]


def actions(screen: "TableScreen", scene: Scene) -> list[Button]:
    bench = screen.bench
    buttons = [
        Button(
            offer.name,
            offer.label,
            offer.icon,
            partial(bench.press, offer.name) if offer.ready else None,
            Tone.CHOSEN
            if offer.name == CLOSE and bench.closing
            else Tone.PRIMARY
            if offer.lit
            else Tone.PLAIN,
        )
        for offer in offers(scene, bench.draft, bench.holds_a_meld_to_try)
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
            Button(GO_ON, scene.go_on, "next", partial(bench.do, bench.session.go_on), Tone.PRIMARY)
        )
    elif bench.pending and screen.app.projector:
        buttons.append(Button(GO_ON, _("Continue"), "next", screen.forward, Tone.PRIMARY))
    return buttons


def more(screen: "TableScreen", hidden: list[Button]) -> Button:
    keys = {button.key for button in hidden}

    def buttons() -> list[Button]:
        return [button for button in if_room(screen, screen.bench.scene()) if button.key in keys]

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
            Button("steps", _("Steps"), "sort-rank", lambda: app.open(OutlineScreen(app, screen.bench)))
        )
    if session.note():
        buttons.append(Button("note", _("Teacher’s note"), "adult", partial(tell, app, note)))
    showing = screen.shows_hands(screen.bench.scene())
    hands = (_("Hide all hands"), "eye-off") if showing else (_("Show all hands"), "eye")
    pointer = _("Small pointer") if app.big_pointer else _("Large pointer")
    return [
        *buttons,
        Button("hands", *hands, screen.toggle_hands),
        Button("pointer", pointer, "pointer", toggle_pointer),
    ]


def _open_rules(screen: "TableScreen") -> None:
    from tutor.ui.rules.screen import RulesScreen

    if state := screen.bench.scene().state:
        screen.app.open(RulesScreen(screen.app, state.game, len(state.hands), state.round))
