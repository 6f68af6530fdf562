"""The path of lessons with their stars, and one big Continue."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.lessons import library
from tutor.lessons.library import COURSES, OWN, Entry
from tutor.lessons.problems import Broken
from tutor.play.course_progress import CourseProgress, Stop, game_of, stops_of
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone, stacked_height
from tutor.ui.dialogs import menu, tell
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.home import navigation, path, tabs
from tutor.ui.menu_page import Pager, meadow
from tutor.ui.page import Page
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.play.practice.setup import Setup

CONTINUE = "continue"


class HomeScreen(Screen):
    """Other screens are imported when they are opened, so that this one is up quickly."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked: str | None = None  # a course that was chosen by its emblem
        self._in_view: object = None
        self._pager = Pager()
        self._courses: dict[str, list[Stop]] = {}
        self._dropped: list[Entry] = []
        self._in_class = CourseProgress({})  # the projector's place, which is never saved
        self._lacks_voice = False

    @property
    def course(self) -> str:
        course = self._picked or self._course_progress().course
        return course if course in self._offered() else COURSES[0]

    def lay_out(self, page: Page) -> None:
        metrics, room = page.metrics, meadow(page)
        course_progress, course = self._course_progress(), self.course
        stops = self._stops(course)
        current = course_progress.next_among(stops)
        self._header(page, take(room, "top", tabs.height(page), 2 * metrics.gap), course)
        bar = take(room, "bottom", max(metrics.px(76), stacked_height(page)), metrics.gap // 2)
        grid = path.grid_for(metrics, room, len(stops))
        if grid.holds < len(stops):
            turner = take(room, "bottom", metrics.button, metrics.gap // 2).move(0, -metrics.gap // 2)
            grid = path.grid_for(metrics, room, len(stops))
        else:
            turner = Rect()
        if self._in_view != (current, grid):
            self._in_view = (current, grid)
            self._pager.index = stops.index(current) // grid.holds if current else 0
        self._pager.place(page, turner, -(-len(stops) // grid.holds))
        path.place(
            page, room, grid, stops, self._pager.index * grid.holds, course_progress, current, self._visit
        )
        begun = course_progress.lesson or course_progress.stars
        go_on = Button(
            CONTINUE,
            _("Continue") if begun else _("Start"),
            "play",
            lambda: self._visit(current or course_progress.beyond(course)),
            Tone.PRIMARY,
            metrics.title,
        )
        self._bar(page, bar, go_on)
        page.default = CONTINUE
        page.speech = _("Press the big yellow button, or pick a lesson on the path.")

    def update(self) -> bool:
        # Not before the first picture: looking for a voice takes time from it.
        if self._in_view and self.app.store.settings.voice:
            lacks = self.app.voice.available is False
            if lacks != self._lacks_voice:
                self._lacks_voice = lacks
                self.app.refresh()
        return False

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def back(self) -> None:
        if self.app.projector:
            self.app.use_projector(False)
        elif self.app.platform.display.fills_screen:
            self.app.platform.display.fill_screen(False)

    def dropped_file(self, path: Path) -> bool:
        entry = library.entry_of(path)
        self.app.go_home()
        if self.open_lesson(entry) and entry.course == OWN and entry not in self._dropped:
            self._dropped.append(entry)
        return True

    def choose(self, course: str) -> None:
        self._picked = course

    def open_lesson(self, entry: Entry, step: int = 0) -> bool:
        """Returns whether it could be read."""
        from tutor.ui.table.lesson import LessonScreen

        try:
            screen = LessonScreen(self.app, entry, step, partial(self._taught, entry))
        except Broken as error:
            tell(self.app, partial(str, error), "oops")
            return False
        self._picked = None
        if self.app.projector:
            self._in_class = replace(self._in_class, lesson=entry.id)
        self.app.open(screen)
        return True

    def start_practice(self, setup: "Setup") -> None:
        from tutor.ui.home.practice import start_match

        start_match(self.app, setup)

    def _taught(self, entry: Entry) -> None:
        if self.app.projector:
            self._in_class = replace(self._in_class, stars={**self._in_class.stars, entry.id: 3})

    def _course_progress(self) -> CourseProgress:
        if self.app.projector:
            return self._in_class
        progress = self.app.store.progress
        return CourseProgress(progress.stars(), progress.rounds(), *(progress.place() or ()))

    def _offered(self) -> tuple[str, ...]:
        folder = self.app.store.lessons_folder
        return (*COURSES, OWN) if self._dropped or library.has_lessons(folder) else COURSES

    def _stops(self, course: str) -> list[Stop]:
        """Own lessons are listed anew each time, since a teacher may just have saved one."""
        if course == OWN:
            entries = dict.fromkeys((*self._dropped, *library.own_entries(self.app.store.lessons_folder)))
            return [Stop(OWN, replace(entry)) for entry in entries]
        if course not in self._courses:
            self._courses[course] = stops_of(course)
        return self._courses[course]

    def _visit(self, stop: Stop) -> None:
        if stop.entry:
            self.open_lesson(stop.entry, self._course_progress().step_in(stop.entry))
        else:
            game = game_of(stop.course)
            navigation.practice(self.app, game).choose(game)

    def _header(self, page: Page, row: Rect, course: str) -> None:
        gap, language = page.metrics.gap, self.app.language_button()
        width = max(language.width(page, stacked=True), row.height)
        language.place(page, take(row, "right", width, gap), stacked=True)
        if not self.app.projector:
            navigation.place_child(page, take(row, "left", width, gap), self.app)
        tabs.place(page, row, self._offered(), course, self.choose)

    def _navigation(self) -> list[Button]:
        return navigation.buttons(self.app, game_of(self.course), self._lacks_voice)

    def _bar(self, page: Page, bar: Rect, go_on: Button) -> None:
        gap, buttons = page.metrics.gap, self._navigation()
        go_on.place(page, take(bar, "right", max(go_on.width(page), bar.width // 4), gap))
        count = navigation.IN_VIEW

        def shown() -> list[Button]:
            more = partial(menu, self.app, lambda: self._navigation()[count:])
            return [*buttons[:count], Button("more", _("More"), "list", more)]

        while count and sum(button.width(page, True) + gap for button in shown()) > bar.width + gap:
            count -= 1
        spare = (bar.width + gap - sum(button.width(page, True) + gap for button in shown())) // (count + 1)
        for button in shown():
            width = max(button.width(page, True), min(button.width(page, True) + spare, page.metrics.px(130)))
            button.place(page, take(bar, "left", width, gap), stacked=True)
