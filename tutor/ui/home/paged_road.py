"""A road with more stops than the window holds is shown a page at a time."""

from collections.abc import Hashable, Sequence

from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.home.course_map import Stop
from tutor.ui.home.road import Road
from tutor.ui.menu_page import Pager
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page


class PagedRoad:
    """It turns to the next stop's page whenever that stop or the road changes."""

    def __init__(self) -> None:
        self._pager, self._buttons, self._pages = Pager(), Rect(), 0
        self._in_view: Hashable = None

    @property
    def is_laid_out(self) -> bool:
        return self._pages > 0

    @property
    def goes_on(self) -> bool:
        """Whether there is a page after the one in view."""
        return self._pager.index < self._pages - 1

    def over(
        self, area: Rect, metrics: Metrics, stops: Sequence[Stop], coming: Stop | None, titled: bool
    ) -> tuple[Road, Sequence[Stop]]:
        """The road, and the stops that are in view."""
        road, self._buttons = Road.over(area, len(stops), metrics, titled), Rect()
        if road.holds < len(stops):
            self._buttons = take(area, "bottom", metrics.button, metrics.gap // 2)
            road = Road.over(area, len(stops), metrics, titled)
        self._pages = -(-len(stops) // road.holds)
        if self._in_view != (in_view := (stops[0].key, coming and coming.key, road)):
            self._in_view = in_view
            self._pager.index = stops.index(coming) // road.holds if coming else 0
        self._pager.index = min(self._pager.index, self._pages - 1)
        return road, stops[self._pager.index * road.holds :][: road.holds]

    def place_buttons(self, page: Page) -> None:
        self._pager.place(page, self._buttons, self._pages)

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)
