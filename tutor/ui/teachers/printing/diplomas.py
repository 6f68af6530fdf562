"""Choosing a course, and who gets its diploma."""

from enum import Enum, auto

from tutor.lessons import library
from tutor.play.players import LEARNER, Player
from tutor.ui.album.diploma import Diploma, printout
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.ui.paper.printout import Making
from tutor.ui.paper.saving import make
from tutor.words.games import course_name
from tutor.words.language import _, ngettext


class Whom(Enum):
    FINISHED = auto()
    EVERYBODY = auto()  # a class that was taught at the projector has no stars
    NO_NAME = auto()


class DiplomasScreen(ChoicesScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._course, self._whom = library.COURSES[0], Whom.EVERYBODY
        progress = {child: app.store.progress_of(child) for child in app.store.children()}
        self._pupils = [
            (Player(child.name, child.picture, each.outfit().hat), each.earnings())
            for child, each in progress.items()
        ]

    def title(self) -> str:
        return _("Diplomas")

    def choices(self) -> list[Choice]:
        courses = {course: course_name(course) for course in library.COURSES}
        whom = {
            Whom.EVERYBODY: _("Everybody"),
            Whom.FINISHED: _("Those who have finished"),
            Whom.NO_NAME: _("With no name"),
        }
        count = len(self._diplomas())
        pages = ngettext("That is {count} diploma.", "That is {count} diplomas.", count).format(count=count)
        return [
            Choice(
                _("Which course?"), "trophy", one_of("course", courses, self._course, self._choose_course)
            ),
            Choice(
                _("For whom?"),
                "people",
                one_of("whom", whom, self._whom, self._choose_whom),
                pages if count else _("Nobody has finished this course yet."),
            ),
        ]

    def action(self) -> Button:
        action = (lambda: make(self.app, self._making())) if self._diplomas() else None
        return Button("make", _("Make the page"), "print", action, Tone.PRIMARY)

    def _diplomas(self) -> list[Diploma]:
        course = self._course
        if self._whom is Whom.NO_NAME:
            return [Diploma(course, LEARNER, 0)]
        lessons = {entry.id for entry in library.entries(course)}
        return [
            Diploma(course, player, earnings.stars_in(course))
            for player, earnings in self._pupils
            if self._whom is Whom.EVERYBODY or lessons <= earnings.lessons.keys()
        ]

    def _making(self) -> Making:
        yield
        return printout(self._diplomas())

    def _choose_course(self, course: str) -> None:
        self._course = course

    def _choose_whom(self, whom: Whom) -> None:
        self._whom = whom
