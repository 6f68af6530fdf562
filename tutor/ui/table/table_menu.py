"""The one menu at the table."""

from functools import partial

from tutor.play.scene import Scene
from tutor.play.table.controller import TableController
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.table.step_list import StepListScreen
from tutor.ui.table.teachers_note import open_note
from tutor.words.language import _


def buttons(app: App, controller: TableController) -> list[Button]:
    scene = controller.scene()
    found = [*_for_the_teacher(app, controller), *_worksheet(app, controller)] if app.projector else []
    found += _sort(controller, scene) + commands(controller, scene, urgent=False)
    if scene.memory_aids:
        found.append(memory(app, controller))
    if scene.state:
        found.append(Button("rules", _("Rules"), "book", partial(_open_rules, app, controller)))
    sound = app.store.settings.sound
    label, icon = (_("Sounds off"), "mute") if sound else (_("Sounds on"), "sound")
    return [*found, Button("sound", label, icon, partial(app.change, sound=not sound)), app.language_button()]


def shortcuts(app: App, controller: TableController, scene: Scene) -> list[Button]:
    """Those of the menu that go on the toolbar too, if there is room. The youngest get none."""
    if app.projector:
        return _for_the_teacher(app, controller)
    if scene.simple:
        return []
    # It keeps its place, so that the buttons beside it keep theirs.
    return _sort(controller, scene) or [Button("sort", _("Sort"), "sort-suit", None)]


def memory(app: App, controller: TableController) -> Button:
    def look() -> None:
        from tutor.ui.table.memory_screen import MemoryScreen

        app.open(MemoryScreen(app, controller.scene()))

    return Button("memory", _("Remember"), "memory", look)


def _sort(controller: TableController, scene: Scene) -> list[Button]:
    table_input, state = controller.input, scene.state
    if state is None or state.over:
        return []
    icon = "sort-suit" if table_input.sorts_by_suit else "sort-rank"
    return [Button("sort", _("Sort"), icon, None if scene.curtain else table_input.sort)]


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


def _for_the_teacher(app: App, controller: TableController) -> list[Button]:
    session = controller.session

    def toggle_pointer() -> None:
        app.big_pointer = not app.big_pointer

    buttons = []
    if session.outline():
        buttons.append(
            Button("steps", _("Steps"), "sort-rank", lambda: app.open(StepListScreen(app, controller.input)))
        )
    if session.note() or session.question_for_the_class():
        label = _("Ask the class") if session.question_for_the_class() else _("Teacher’s note")
        buttons.append(Button("note", label, "question", partial(open_note, app, session)))
    showing = controller.scene().open_hands
    hands = (_("Hide all hands"), "eye-off") if showing else (_("Show all hands"), "eye")
    pointer = _("Small pointer") if app.big_pointer else _("Large pointer")
    return [
        *buttons,
        Button("hands", *hands, controller.toggle_hands),
        Button("pointer", pointer, "pointer", toggle_pointer),
    ]


def _worksheet(app: App, controller: TableController) -> list[Button]:
    from tutor.play.lesson.session import LessonSession
    from tutor.ui.paper.saving import make_for_lesson

    session = controller.session
    if not isinstance(session, LessonSession) or not session.lesson.id:
        return []
    return [Button("worksheet", _("Worksheet"), "print", partial(make_for_lesson, app, session.lesson))]


def _open_rules(app: App, controller: TableController) -> None:
    from tutor.ui.rules.screen import RulesScreen

    if state := controller.scene().state:
        app.open(RulesScreen(app, state.game, len(state.hands), state.round, state.length))
