"""The grid of one course, and the ways to the mistakes, the class list and the spreadsheets."""

from functools import partial

from tutor.play.course_progress import GAME_STOPS
from tutor.progress.class_results import Pupil
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.adults.report import ReportScreen
from tutor.ui.adults.spreadsheet import save_by_pupil, save_spreadsheet
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.classroom.class_list import ClassListScreen
from tutor.ui.classroom.details import FinishedScreen, MistakesScreen, TasksScreen
from tutor.ui.classroom.grid import Grid, GridRow, has_room
from tutor.ui.classroom.marks import place_legend
from tutor.ui.classroom.results import ClassResults
from tutor.ui.dialogs import menu
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.games import course_name
from tutor.words.language import _


class ClassScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.results = ClassResults(app.store)
        self._is_new = True
        self._picked: str | None = None
        self._was_playing = None if self.results.is_empty else app.store.child.id
        self.grid = Grid(self._pupil, self._open_row)

    @property
    def course(self) -> str:
        picked = self._picked
        return picked if picked and picked in self.results.by_course else self.results.busiest_course

    def shown(self) -> None:
        """The screen that was over it may have changed the class."""
        if not self._is_new:
            self.results = ClassResults(self.app.store)
        self._is_new = False

    def lay_out(self, page: Page) -> None:
        results, metrics = self.results, page.metrics
        room = menu_page(page, self.app, _("The class"), tall=not results.is_empty)
        if results.is_empty:
            self._invite(page, room)
            return
        room = room.inflate(0, metrics.gap)
        self._toolbar(page, take(room, "top", metrics.button, metrics.gap // 2))
        place_legend(page, room)
        lessons = results.by_course[self.course]
        rows = [GridRow((id,), title(), results.task_count(id)) for id, title in lessons.items()]
        games = [row for row in rows if row.lessons[0] in GAME_STOPS and not row.out_of]
        if len(games) > 1 and not has_room(page, room, results.pupils, rows):
            together = GridRow(tuple(row.lessons[0] for row in games), _("Games played"), len(games))
            rows = [*(row for row in rows if row not in games), together]
        self.grid.place(page, room, results.pupils, rows)

    def key(self, press: KeyPress) -> bool:
        return self.grid.pager.key(press)

    def back(self) -> None:
        """If the child who was playing is gone, the next stars must not go to just anybody."""
        app = self.app
        app.close()
        is_gone = self._was_playing not in (None, app.store.child.id)
        if is_gone and len(app.store.children()) > 1 and not app.projector:
            app.open(ChildrenScreen(app))

    def _invite(self, page: Page, room: Rect) -> None:
        words = _(
            "Here you see how each pupil did in each lesson. "
            "Begin with your class list, or collect the pupils’ work."
        )
        button = Button("class-list", _("Paste a class list"), "people", self._class_list, Tone.PRIMARY)
        place_invitation(page, room, words, [button])

    def _toolbar(self, page: Page, row: Rect) -> None:
        """Where the words do not all fit, the last buttons keep only their icons."""
        app, gap = self.app, page.metrics.gap
        course = Button(
            "course", course_name(self.course), "choose", partial(menu, app, self._courses), Tone.CHOSEN
        )
        course.place(page, take(row, "left", course.width(page), gap))
        buttons = [
            Button("mistakes", _("Common mistakes"), "target", self._mistakes),
            Button("class-list", _("Class list"), "people", self._class_list),
            Button("spreadsheet", _("Spreadsheet"), "save", partial(menu, app, self._spreadsheets)),
        ]
        widths = [button.width(page) for button in buttons]
        for at in reversed(range(len(buttons))):
            if sum(widths) + 2 * gap > row.width:
                widths[at] = row.height
        take(row, "left", row.width - sum(widths) - 2 * gap)
        for button, width in zip(buttons, widths, strict=True):
            (button.place_icon if width == row.height else button.place)(page, take(row, "left", width, gap))

    def _courses(self) -> list[Button]:
        return [
            Button(
                ("course", course),
                course_name(course),
                "check" if course == self.course else "",
                partial(self._pick, course),
                Tone.CHOSEN if course == self.course else Tone.PLAIN,
            )
            for course in self.results.by_course
        ]

    def _spreadsheets(self) -> list[Button]:
        app, courses = self.app, self.results.courses
        return [
            Button("by-pupil", _("One row for each pupil"), "people", partial(save_by_pupil, app, courses)),
            Button(
                "by-result", _("One row for each result"), "list", partial(save_spreadsheet, app, courses)
            ),
        ]

    def _pick(self, course: str) -> None:
        self._picked, self.grid.pager.index = course, 0

    def _pupil(self, pupil: Pupil) -> None:
        self.app.open(ReportScreen(self.app, pupil.child, self.results.courses))

    def _open_row(self, row: GridRow, pupil: Pupil | None) -> None:
        app, results = self.app, self.results
        if row.out_of and len(row.lessons) == 1:
            app.open(TasksScreen(app, results, row.lessons[0], pupil))
        else:
            app.open(FinishedScreen(app, results, row.lessons, pupil))

    def _mistakes(self) -> None:
        self.app.open(MistakesScreen(self.app, self.results, self.course))

    def _class_list(self) -> None:
        self.app.open(ClassListScreen(self.app))
