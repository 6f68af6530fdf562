"""Home is the map of a course, where the next stop waits for a tap."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.lessons import library
from tutor.lessons.library import BUILT_IN, COURSES, OWN, Entry
from tutor.lessons.problems import Broken
from tutor.play.course_progress import CourseProgress, game_of
from tutor.ui.album.announce import AnnouncingScreen
from tutor.ui.app import App
from tutor.ui.art import places, stops
from tutor.ui.dialogs import confirm
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Point, Rect, take
from tutor.ui.home import header, navigation
from tutor.ui.home.course_map import ANIMAL, GUIDE, CourseMap, Stop, label
from tutor.ui.home.life import Hops
from tutor.ui.home.paged_road import PagedRoad
from tutor.ui.images import Frame
from tutor.ui.lesson_checks import LessonChecks, what_stops
from tutor.ui.page import Control, Page
from tutor.ui.stops import picture_of
from tutor.words.games import course_name
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.play.practice.setup import Setup

ONWARD = "onward"


class HomeScreen(AnnouncingScreen):
    """Other screens are imported when they are opened, so that this one is up quickly."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked: tuple[int, str] | None = None  # a child, and the course that they chose to look at
        self._road = PagedRoad()
        self._courses: dict[str, list[Entry]] = {}
        self._dropped: list[Entry] = []
        self._in_class = CourseProgress({})  # the projector's place, which is never saved
        self._hops = Hops(app)
        self._checks = LessonChecks(app, what_stops)
        self._living: dict[Hashable, Rect] = {}
        self._unnamed: dict[Hashable, str] = {}  # controls whose names show only when they are pointed at
        self._pointed: Control | None = None
        self._before: tuple[int, dict[str, int], Rect | None] | None = None  # as a lesson was opened

    @property
    def course(self) -> str:
        is_picked = self._picked and self._picked[0] == self.app.store.child.id
        course = self._picked[1] if self._picked and is_picked else self._course_progress().course
        return course if course in self._offered() else COURSES[0]

    def lay_out(self, page: Page) -> None:
        app, metrics, course = self.app, page.metrics, self.course
        all_stops, coming = self._stops(course)
        top = header.row_for(page)
        area = metrics.window.inflate(-metrics.size[0] // 9, -2 * metrics.gap)
        horizon = round(metrics.size[1] * (places.HORIZON + (0.01 if metrics.projector else 0.06)))
        take(area, "top", horizon - area.top)
        titled = metrics.projector or course == OWN
        if titled:
            area = area.inflate(metrics.size[0] // 14, 0)
        road, shown = self._road.over(area, metrics, all_stops, coming, titled)
        page.default = (coming if coming in shown else shown[0]).key if coming else "play"
        if metrics.projector and app.plan_run and app.plan_run.under_way:
            page.default = "plans"
        marked = app.focus.key if app.focus.visible and app.focus.by_clicker else page.default
        course_map = CourseMap(
            page, course, road, shown, marked if metrics.projector else coming and coming.key
        )
        course_map.place_ground(self._road.goes_on)
        self._unnamed = dict(course_map.titles)
        if not metrics.projector:
            self._unnamed |= header.landmarks(page, top.bottom, navigation.landmarks(app, game_of(course)))
        course_map.place_stops(None if metrics.projector else app.learner)
        self._living = course_map.living
        self._road.place_buttons(page)
        self._header(page, top, course, marked, all_done=not coming)
        first = (page.default, "plans", "courses", "next", "previous")
        page.clicker_order = list(dict.fromkeys((*first, *(stop.key for stop in shown))))
        point = _("Tap where the hand points.")
        page.speech = f"{point} {coming.title}" if coming else _("Shall we play?")

    def update(self) -> bool:
        if self._road.is_laid_out:  # not before the first picture, which must not wait for the album
            super().update()
        if self.app.screen is not self:
            return True
        self._checks.update()
        app, before = self.app, self._pointed
        pointed = app.focus.on(app.page) if app.focus.visible else app.page.at(app.pointer.at)
        self._pointed = pointed if pointed and pointed.key in self._unnamed else None
        return self._hops.update() or self._pointed is not before

    def offsets(self) -> dict[Hashable, Point]:
        return self._hops.offsets()

    def above(self) -> Frame:
        if not (pointed := self._pointed) or self.app.screen is not self:
            return []
        page = Page(self.app.metrics)
        label(page, pointed.rect.inflate(0, 2 * page.metrics.gap), pointed.label)
        return page.layers()

    def clicked_nothing(self, at: Point) -> None:
        """Whoever lives there answers, and the child's own animal opens the album."""
        for owner, rect in reversed(self._living.items()):
            if rect.collidepoint(at):
                self._hops.start(owner, rect.height // 4)
                voices: dict[Hashable, str] = {
                    GUIDE: "voice-owl",
                    ANIMAL: f"voice-{self.app.learner.picture}",
                }
                self.app.play_sound(voices.get(owner, "pop"))
                if owner == GUIDE:
                    self.app.say_again()
                elif owner == ANIMAL:
                    navigation.album(self.app)
                return

    def key(self, press: KeyPress) -> bool:
        return not self.app.projector and self._road.key(press)

    def ask_who(self) -> None:
        navigation.children(self.app, self.go_on, self._enter_door)

    def back(self) -> None:
        if self.app.projector:  # it asks, since a clicker's start button may send Esc first
            off = partial(navigation.projector_off, self.app)
            confirm(self.app, lambda: _("Do you want to turn the projector off?"), off)
        elif self.app.platform.display.fills_screen:
            self.app.platform.display.fill_screen(False)

    def dropped_file(self, path: Path) -> bool:
        from tutor.ui.home.dropped import use_file

        use_file(self.app, path, self._play_own, behind_gate=self.app.is_open_to_adults)
        return True

    def code_read(self, text: str) -> bool:
        from tutor.ui.home.work.opening import open_link

        return open_link(self.app, text)

    def choose(self, course: str) -> None:
        self._picked = self.app.store.child.id, course

    def go_on(self) -> None:
        """As a tap on the next stop."""
        if coming := self._stops(self.course)[1]:
            coming.visit()

    def open_lesson(self, entry: Entry, step: int = 0, for_its_author: bool = False) -> bool:
        """Returns whether it could be read."""
        from tutor.ui.adults.problems import ProblemsDialog
        from tutor.ui.table.lesson import LessonScreen

        try:
            screen = LessonScreen(self.app, entry, step, partial(self._taught, entry))
        except Broken as error:
            self.app.open(ProblemsDialog(self.app, error.problems))
            return False
        self._picked = None
        self._before = self.app.store.child.id, dict(self._course_progress().stars), self._living.get(ANIMAL)
        if self.app.projector:
            self._in_class = replace(self._in_class, lesson=entry.id)
        self.app.open(screen)
        if for_its_author:
            screen.tell_the_author()
        return True

    def start_practice(self, setup: "Setup") -> None:
        from tutor.ui.home.practice import start_match

        start_match(self.app, setup)

    def _play_own(self, entry: Entry) -> None:
        """A file outside the lessons folder stays on the map until the window is closed."""
        self.app.go_home()
        is_outside = entry.course == OWN and self.app.store.lessons_folder not in entry.path.parents
        if self.open_lesson(entry, for_its_author=True) and is_outside and entry not in self._dropped:
            self._dropped.append(entry)

    def _taught(self, entry: Entry) -> None:
        if self.app.projector:
            self._in_class = replace(self._in_class, stars={**self._in_class.stars, entry.id: 3})

    def _course_progress(self) -> CourseProgress:
        if self.app.projector:
            return self._in_class
        progress = self.app.store.progress
        return CourseProgress(progress.stars(), *(progress.place() or ()))

    def _offered(self) -> tuple[str, ...]:
        folder = self.app.store.lessons_folder
        return (*BUILT_IN, OWN) if self._dropped or library.has_lessons(folder) else BUILT_IN

    def _entries(self, course: str) -> list[Entry]:
        """Own lessons are listed anew each time, since a teacher may just have saved one."""
        if course == OWN:
            entries = dict.fromkeys((*self._dropped, *library.own_entries(self.app.store.lessons_folder)))
            return [replace(entry) for entry in entries]
        if course not in self._courses:
            self._courses[course] = library.entries(course)
        return self._courses[course]

    def _is_broken(self, entry: Entry) -> bool:
        """Without folders, a lesson that cannot be played is never kept."""
        can_break = entry.course == OWN and self.app.platform.files.folders
        return bool(can_break and self._checks.problems(entry))

    def _stops(self, course: str) -> tuple[list[Stop], Stop | None]:
        """All of them, and the next. The road ends at the way on to another course, if one is unfinished."""
        progress, entries, card_style = (
            self._course_progress(),
            self._entries(course),
            self.app.metrics.card_style,
        )
        found = [
            Stop(
                ("stop", entry.path),
                entry.title(),
                picture_of(entry, number, card_style, self._is_broken(entry)),
                partial(self.open_lesson, entry, progress.step_in(entry)),
                number,
                progress.stars.get(entry.id, 0),
            )
            for number, entry in enumerate(entries, 1)
        ]
        onward = None
        if course != OWN and (other := progress.beyond(course)):
            onward = Stop(
                ONWARD, course_name(other), partial(stops.onward, other), partial(self.choose, other)
            )
            found.append(onward)
        entry = progress.next_among(entries)
        return found, found[entries.index(entry)] if entry else onward

    def _header(self, page: Page, row: Rect, course: str, marked: Hashable, all_done: bool) -> None:
        app, game = self.app, game_of(course)
        if page.metrics.projector:
            header.courses(page, row, course, self._choose_course)
            buttons = partial(navigation.for_the_teacher, app, game, self._play_own)
            header.teacher(page, row, app, buttons, marked)
            return
        header.child(page, row, app, partial(navigation.album, app), self.ask_who)
        if navigation.has_work(app, days=14):
            header.work(page, row, partial(navigation.work, app))
        header.door(page, row, self._enter_door)
        header.play(page, row, partial(self._play, game), is_next=all_done)
        header.courses(page, row, course, self._choose_course)

    def _enter_door(self) -> None:
        navigation.adults(self.app, game_of(self.course), self._play_own)

    def _play(self, game: str) -> None:
        from tutor.ui.home.quick_play import play

        play(self.app, game, self._course_progress())

    def _choose_course(self) -> None:
        from tutor.ui.home.courses import CoursesScreen

        stars, done = self._course_progress().stars, {}
        for course in self._offered():
            entries = self._entries(course)
            done[course] = sum(entry.id in stars for entry in entries) / len(entries)
        self.app.open(CoursesScreen(self.app, done, self.course, self.choose))

    def welcome_back(self) -> None:
        """A new inhabitant drops in, and the animal moves on."""
        app = self.app
        if app.projector or not self._before:
            return
        (child, stars, stood), self._before = self._before, None
        if child != app.store.child.id:
            return
        app.laid_out(self)  # to know where everybody stands now
        for entry in self._entries(self.course):
            owner = ("inhabitant", ("stop", entry.path))
            if entry.id not in stars and (rect := self._living.get(owner)):
                self._hops.start(owner, rect.height, (0, -3 * rect.height), seconds=1.3)
                app.play_sound("pop")
        if stood and (stands := self._living.get(ANIMAL)) and stood != stands:
            start = stood.left - stands.left, stood.top - stands.top
            self._hops.start(ANIMAL, stands.height // 2, start, seconds=1)
