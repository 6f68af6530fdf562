"""What lies behind the grid: a lesson task by task, who has finished, and the commonest mistakes."""

from collections.abc import Sequence
from functools import partial

from tutor.lessons.entry import Entry
from tutor.lessons.problems import Broken
from tutor.play.drill.mistake_lessons import lesson_for
from tutor.play.drill.mistakes import describe_mistake
from tutor.play.record import Record
from tutor.progress.class_results import CommonMistake, Pupil, common_mistakes
from tutor.progress.first_tries import FirstTries
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.adults.lessons import heading
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.classroom.figure_rows import FigureRow, FigureRowsScreen
from tutor.ui.classroom.marks import Level, level_of
from tutor.ui.classroom.results import ClassResults
from tutor.ui.dialogs import Dialog, close_button, tell
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.saving import describe_broken
from tutor.words.games import course_name
from tutor.words.language import _, ngettext
from tutor.words.names import listed


class TasksScreen(FigureRowsScreen):
    """How the class did in each of a lesson's tasks, or how one `pupil` did."""

    def __init__(self, app: App, results: ClassResults, lesson: str, pupil: Pupil | None = None) -> None:
        super().__init__(app, results)
        self._lesson, self._pupil = lesson, pupil

    def header(self, page: Page) -> Rect:
        metrics, lesson = page.metrics, self._lesson
        room = menu_page(page, self.app, _("First tries"))
        top = take(room, "top", metrics.button, metrics.gap)
        if entry := self.results.courses.entry(lesson):
            button = _lesson_buttons(self.app, entry)[0]
            button.place(page, take(top, "right", button.width(page), metrics.gap))
        title = self.results.title(lesson)
        words = f"{self._pupil.name}: {title}" if self._pupil else title
        page.text(top, words, size=metrics.speech, bold=True, anchor="midleft", trim=True)
        return room

    def rows(self) -> list[FigureRow]:
        lesson, pupil = self._lesson, self._pupil
        count, texts = self.results.task_count(lesson) or 0, self.results.tasks(lesson)
        # A lesson that has been rewritten may have other tasks than those that were tried.
        if len(texts) != count:
            texts = [_("Task {number}").format(number=task + 1) for task in range(count)]
        return [self._one(pupil, *task) if pupil else self._all(*task) for task in enumerate(texts)]

    def _one(self, pupil: Pupil, task: int, text: str) -> FigureRow:
        tried, right = (bits >> task & 1 for bits in pupil.first_tries.get(self._lesson, FirstTries()))
        if not tried:
            return FigureRow(task, _("Not tried"), None, text)
        return (
            FigureRow(task, _("Right"), Level.GOOD, text)
            if right
            else FigureRow(task, _("Missed"), Level.WEAK, text)
        )

    def _all(self, task: int, text: str) -> FigureRow:
        tries = [
            (p, p.first_tries[self._lesson]) for p in self.results.pupils if self._lesson in p.first_tries
        ]
        if not (tried := sum(each.tried >> task & 1 for _pupil, each in tries)):
            return FigureRow(task, _("Not tried"), None, text)
        missed = [pupil.name for pupil, each in tries if (each.tried & ~each.right) >> task & 1]
        right = tried - len(missed)
        figure, level = (
            _("{number} of {count}").format(number=right, count=tried),
            level_of(round(100 * right / tried)),
        )

        def words() -> str:
            return (
                _("Missed by: {names}").format(names=listed(missed))
                if missed
                else _("Everybody got it right.")
            )

        opens = partial(tell, self.app, lambda: f"{text}\n{words()}")
        return FigureRow(("task", task), figure, level, text, words(), opens)


class FinishedScreen(FigureRowsScreen):
    """For games, and lessons with no first tries: how many have finished each, or whether one `pupil` has."""

    def __init__(self, app: App, results: ClassResults, lessons: Sequence[str], pupil: Pupil | None) -> None:
        super().__init__(app, results)
        self._lessons, self._pupil = lessons, pupil

    def header(self, page: Page) -> Rect:
        room = menu_page(page, self.app, _("Finished"))
        if self._pupil:
            heading(
                page, take(room, "top", page.metrics.button, page.metrics.gap), self.app, self._pupil.child
            )
        return room

    def rows(self) -> list[FigureRow]:
        return [self._row(lesson, self.results.title(lesson)) for lesson in self._lessons]

    def _row(self, lesson: str, title: str) -> FigureRow:
        if self._pupil:
            is_done = lesson in self._pupil.stars
            return FigureRow(
                lesson, _("Finished") if is_done else _("Not yet"), Level.PLAYED if is_done else None, title
            )
        count = len(self.results.pupils)
        left = [pupil.name for pupil in self.results.pupils if lesson not in pupil.stars]
        figure = _("{number} of {count}").format(number=count - len(left), count=count)

        def words() -> str:
            return _("Not yet: {names}").format(names=listed(left)) if left else _("Everybody has finished.")

        opens = partial(tell, self.app, lambda: f"{title}\n{words()}")
        return FigureRow(("finished", lesson), figure, None, title, words(), opens)


class MistakesScreen(FigureRowsScreen):
    """Each leads to a lesson, in `course` if that has one for it."""

    def __init__(self, app: App, results: ClassResults, course: str) -> None:
        super().__init__(app, results)
        self._course, self._mistakes = course, common_mistakes(results.pupils)

    def header(self, page: Page) -> Rect:
        room = menu_page(page, self.app, _("Common mistakes"))
        if not self._mistakes:
            place_invitation(page, room, _("Nothing has been hard so far."))
        return room

    def rows(self) -> list[FigureRow]:
        return [self._row(mistake) for mistake in self._mistakes]

    def _row(self, mistake: CommonMistake) -> FigureRow:
        app, count = self.app, len(mistake.pupils)
        entry = self.results.courses.entry(lesson_for(mistake.code, self._course))
        treated = _treated_in(entry, self._course) if entry else ""

        def words() -> str:
            times = ngettext("{count} time", "{count} times", mistake.times).format(count=mistake.times)
            names = listed([pupil.name for pupil in mistake.pupils])
            return "\n".join(filter(None, (describe_mistake(mistake.code), f"{times}: {names}.", treated)))

        def buttons() -> list[Button]:
            return [*(_lesson_buttons(app, entry) if entry else ()), close_button(_("Back"), tone=Tone.PLAIN)]

        figure = ngettext("{count} pupil", "{count} pupils", count).format(count=count)
        opens = partial(app.open, Dialog(app, words, buttons))
        return FigureRow(
            ("mistake", mistake.code), figure, None, describe_mistake(mistake.code), treated, opens
        )


def _treated_in(entry: Entry, course: str) -> str:
    words = _("Lesson: {lesson}").format(lesson=entry.title())
    return words if entry.course == course else f"{words} ({course_name(entry.course)})"


def _lesson_buttons(app: App, entry: Entry) -> list[Button]:
    here = Button("open", _("Open the lesson"), "play", partial(_open_lesson, app, entry), Tone.PRIMARY)
    shown = Button("project", _("At the projector"), "projector", partial(_project, app, entry))
    return [here] if app.projector else [here, shown]


def _project(app: App, entry: Entry) -> None:
    """By way of the map, so that the class never sees its results when the lesson ends."""
    app.go_home()
    app.use_projector(True)
    _open_lesson(app, entry)


def _open_lesson(app: App, entry: Entry) -> None:
    """What the teacher does in it counts for no pupil."""
    from tutor.ui.table.lesson import LessonScreen

    try:
        app.open(LessonScreen(app, entry, record=Record()))
    except Broken as error:
        tell(app, partial(describe_broken, app, error), "oops")
