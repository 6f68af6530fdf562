"""The buttons of the table's toolbar, and the menus behind them."""

from functools import partial

from tutor.play.scene import Number, Scene
from tutor.play.table.controller import TableController
from tutor.play.table.modes import ChoosingLastCard
from tutor.play.table.offers import CLOSE, offers
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import menu, tell
from tutor.ui.table.step_list import StepListScreen
from tutor.words.language import _

GO_ON, HINT = "go-on", "hint"


def always(app: App, controller: TableController, scene: Scene) -> list[Button]:
    table_input = controller.input
    hint = controller.hint if scene.can_hint else None
    return [
        Button("home", _("Home"), "home", app.go_home),
        Button(HINT, _("Hint"), "hint", hint, Tone.CHOSEN if scene.urge_hint else Tone.PLAIN),
        Button("undo", _("Undo"), "undo", table_input.undo if scene.can_undo else None),
        app.language_button(),
    ]


def if_room(app: App, controller: TableController, scene: Scene) -> list[Button]:
    table_input, state = controller.input, scene.state
    buttons = []
    if app.voice.on:
        buttons.append(Button("repeat", _("Repeat"), "speak", app.say_again))
    buttons += commands(controller, scene, urgent=False)
    if state and not state.over:
        by_suit = _("By colour") if state.game.tiles else _("By suit")
        label, icon = (by_suit, "sort-suit") if table_input.sorts_by_suit else (_("By number"), "sort-rank")
        buttons.append(Button("sort", label, icon, None if scene.curtain else table_input.sort))
    if state:
        buttons.append(Button("rules", _("Rules"), "book", partial(_open_rules, app, controller)))
    return _for_the_teacher(app, controller) + buttons if app.projector else buttons


def commands(controller: TableController, scene: Scene, urgent: bool) -> list[Button]:
    table_input = controller.input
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


def actions(controller: TableController, scene: Scene) -> list[Button]:
    table_input = controller.input
    buttons = [
        Button(
            offer.name,
            offer.label,
            offer.icon,
            partial(table_input.press, offer.name) if offer.ready else None,
            Tone.CHOSEN
            if offer.name == CLOSE and table_input.mode == ChoosingLastCard()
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
                controller.give_number if controller.typed_number else None,
                Tone.PRIMARY,
            )
        )
    if scene.go_on:
        buttons.append(
            Button(
                GO_ON, scene.go_on, "next", partial(table_input.do, table_input.session.go_on), Tone.PRIMARY
            )
        )
    elif table_input.pending and controller.stepped:
        buttons.append(Button(GO_ON, _("Continue"), "next", controller.forward, Tone.PRIMARY))
    return buttons


def more(app: App, controller: TableController, hidden: list[Button]) -> Button:
    keys = {button.key for button in hidden}

    def buttons() -> list[Button]:
        return [button for button in if_room(app, controller, controller.scene()) if button.key in keys]

    return Button("more", _("More"), "list", partial(menu, app, buttons))


def _for_the_teacher(app: App, controller: TableController) -> list[Button]:
    session = controller.session

    def note() -> str:
        return "\n".join(f"{heading}: {text}" for heading, text in session.note())

    def toggle_pointer() -> None:
        app.big_pointer = not app.big_pointer

    buttons = []
    if session.outline():
        buttons.append(
            Button("steps", _("Steps"), "sort-rank", lambda: app.open(StepListScreen(app, controller.input)))
        )
    if session.note():
        buttons.append(Button("note", _("Teacher’s note"), "adult", partial(tell, app, note)))
    showing = controller.scene().open_hands
    hands = (_("Hide all hands"), "eye-off") if showing else (_("Show all hands"), "eye")
    pointer = _("Small pointer") if app.big_pointer else _("Large pointer")
    return [
        *buttons,
        Button("hands", *hands, controller.toggle_hands),
        Button("pointer", pointer, "pointer", toggle_pointer),
    ]


def _open_rules(app: App, controller: TableController) -> None:
    from tutor.ui.rules.screen import RulesScreen

    if state := controller.scene().state:
        app.open(RulesScreen(app, state.game, len(state.hands), state.round))
