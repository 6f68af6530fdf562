"""Everything that can be printed, and the lists of lessons and plans to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.lessons import library
from tutor.lessons.entry import Entry
from tutor.lessons.plans.files import all_plans
from tutor.play.course_progress import GAME_STOPS
from tutor.play.lesson.session import CHILDRENS_COURSE
from tutor.ui.adults.rows import ListRow, ListScreen, stop_picture
from tutor.ui.adults.tile_menu import place_tiles
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.paper.saving import make_for_lesson, make_for_plan
from tutor.ui.teachers.printing.diplomas import DiplomasScreen
from tutor.ui.teachers.printing.games import GameSheetScreen, RuleSheetScreen, ScoreSheetScreen
from tutor.words.games import course_name
from tutor.words.language import _, ngettext


class PrintMenu(Screen):
    def lay_out(self, page: Page) -> None:
        app = self.app
        tiles: dict[str, tuple[str, str, Callable[[App], Screen], str]] = {
            "lesson-sheet": (_("Tasks for a lesson"), "pencil", _Courses, _("With an answer key")),
            "game-sheet": (_("Tasks for a game"), "cards", GameSheetScreen, _("New cards each time")),
            "plan-notes": (_("A plan’s notes"), "clock", _plans, _("To have in your hand")),
            "rule-sheet": (_("Rules"), "book", RuleSheetScreen, _("One page for each table")),
            "score-sheet": (_("Score sheet"), "pad", ScoreSheetScreen, _("For play with real cards")),
            "diplomas": (_("Diplomas"), "trophy", DiplomasScreen, _("With the pupils’ names")),
        }
        items = [
            (Button(key, label, icon, partial(self._open, screen)), caption)
            for key, (label, icon, screen, caption) in tiles.items()
        ]
        place_tiles(page, menu_page(page, app, _("Print")), items)

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.open(screen(self.app))


def with_tasks(course: str) -> list[Entry]:
    """The children's games are play alone. The other courses' rounds have questions too."""
    entries = library.entries(course)
    return [entry for entry in entries if course != CHILDRENS_COURSE or entry.id not in GAME_STOPS]


class _Courses(ListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        own = {library.OWN: library.own_entries(app.store.lessons_folder)}
        self._courses = own | {course: with_tasks(course) for course in library.BUILT_IN}

    def lay_out(self, page: Page) -> None:
        rows = [
            ListRow(
                course,
                partial(figures.emblem, course),
                course_name(course),
                ngettext("{count} lesson", "{count} lessons", len(entries)).format(count=len(entries)),
                opens=partial(self._open, course),
            )
            for course, entries in self._courses.items()
            if entries
        ]
        self.list_rows(page, menu_page(page, self.app, _("Tasks for a lesson")), rows)

    def _open(self, course: str) -> None:
        self.app.open(
            _Entries(self.app, partial(course_name, course), self._courses[course], make_for_lesson)
        )


class _Entries(ListScreen):
    def __init__(
        self, app: App, title: Callable[[], str], entries: Sequence[Entry], make: Callable[[App, Entry], None]
    ) -> None:
        super().__init__(app)
        self._title, self._entries, self._make = title, entries, make

    def lay_out(self, page: Page) -> None:
        rows = [
            ListRow(
                ("print", entry.path),
                stop_picture(page, entry, number),
                entry.title(),
                opens=partial(self._make, self.app, entry),
            )
            for number, entry in enumerate(self._entries, 1)
        ]
        self.list_rows(page, menu_page(page, self.app, self._title()), rows)


def _plans(app: App) -> Screen:
    return _Entries(app, lambda: _("A plan’s notes"), all_plans(app.store.plans_folder), make_for_plan)
