"""The courses side by side, each as a window on its own landscape."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures, places, shapes
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.geometry import Rect, square, take
from tutor.ui.home import navigation
from tutor.ui.images import Panel, stacked
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.games import course_name
from tutor.words.language import _


class CoursesScreen(Screen):
    """`done` is the share of each course that is finished."""

    def __init__(self, app: App, done: Mapping[str, float], here: str, choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self._done, self._here, self._choose = done, here, choose

    def lay_out(self, page: Page) -> None:
        scan = Button("scan", _("From the teacher"), "qr", partial(navigation.scan, self.app))
        room = menu_page(page, self.app, _("Choose a course"), [] if page.metrics.projector else [scan])
        courses: Sequence[str] = list(self._done)
        for course, rect in zip(courses, tile_grid(page, room, len(courses), 1.15), strict=True):
            self._course(page, rect, course)
        page.default = ("course", self._here)

    def _course(self, page: Page, rect: Rect, course: str) -> None:
        metrics, key, name = page.metrics, ("course", course), course_name(course)
        tone = Tone.CHOSEN if course == self._here else Tone.PLAIN
        face = tile(page, key, rect, name, partial(self._go, course), tone)
        view = face.inflate(-2 * metrics.gap, -2 * metrics.gap)
        lines = page.measure(name, bold=True, width=view.width).height
        page.text(take(view, "bottom", lines + metrics.px(4)), name, bold=True, owner=key)
        page.picture(view, places.landscape(course, view.size), owner=key)
        rim = metrics.px(4)
        frame = Panel(view.inflate(2 * rim, 2 * rim).size, None, metrics.radius, rim + 1, tone.value[0])
        page.picture(view, frame, owner=key)
        if share := self._done[course]:
            bar = take(view, "bottom", 3 * metrics.gap).inflate(-4 * metrics.gap, -metrics.gap * 3 // 2)
            page.panel(bar, theme.WHITE, owner=key)
            full = bar.inflate(-rim, -rim)
            page.panel(take(full, "left", max(full.height, round(full.width * share))), theme.FELT, owner=key)
        size = min(view.size) * 3 // 5
        emblem = stacked(shapes.disc(size + 2 * rim, theme.WHITE), figures.emblem(course, size))
        page.picture(square(size, center=view.center), emblem, owner=key)

    def _go(self, course: str) -> None:
        self._choose(course)
        self.app.close()
