"""A list in which each row begins with a figure, such as "12 of 28"."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.adults.rows import row_height
from tutor.ui.app import App, Screen
from tutor.ui.art import icons
from tutor.ui.children.tile import tile
from tutor.ui.classroom.marks import Level, place_mark
from tutor.ui.classroom.results import ClassResults
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager
from tutor.ui.page import Action, Page


class FigureRow(NamedTuple):
    """Two lines beside a figure. With no `level` the figure has a plain ground."""

    key: Hashable
    figure: str
    level: Level | None
    title: str
    detail: str = ""
    opens: Action | None = None


class FigureRowsScreen(Screen):
    def __init__(self, app: App, results: ClassResults) -> None:
        super().__init__(app)
        self.results, self.pager = results, Pager()

    @abstractmethod
    def header(self, page: Page) -> Rect:
        """Returns the room for the rows."""

    @abstractmethod
    def rows(self) -> Sequence[FigureRow]: ...

    def lay_out(self, page: Page) -> None:
        metrics, room, rows = page.metrics, self.header(page), self.rows()
        gap, lines = metrics.px(5), 1 + any(row.detail for row in rows)
        height, footer = max(metrics.button, lines * metrics.line + metrics.gap), room
        height = row_height(height, len(rows), room.height, gap)
        if len(rows) * (height + gap) - gap > room.height:
            footer = take(room, "bottom", metrics.button, gap)
        down = max(1, (room.height + gap) // (height + gap))
        self.pager.place(page, footer, ceil(len(rows) / down))
        figure = max((page.measure(row.figure).width for row in rows), default=0) + 2 * metrics.gap
        for row in rows[self.pager.index * down :][:down]:
            _place(page, take(room, "top", height, gap), row, figure)

    def key(self, press: KeyPress) -> bool:
        return self.pager.key(press)


def _place(page: Page, rect: Rect, row: FigureRow, figure: int) -> None:
    metrics, gap = page.metrics, page.metrics.gap
    owner = row.key if row.opens else None
    if row.opens:
        rect = tile(page, row.key, rect, f"{row.figure}: {row.title}", row.opens)
    else:
        page.panel(rect, theme.WHITE)
    inside = rect.inflate(-2 * gap, 0)
    badge = take(inside, "left", figure, gap * 3 // 2).aligned(figure, metrics.line + gap, "center")
    if row.level:
        place_mark(page, badge, row.level, owner=owner)
    else:
        page.panel(badge, theme.SAND, metrics.px(5), owner=owner)
    page.text(badge, row.figure, owner=owner)
    if row.opens:
        spot = square(metrics.text, center=take(inside, "right", metrics.text, gap).center)
        page.picture(spot, icons.icon("next", spot.width, theme.MUTED), solid=True, owner=owner)
    if row.detail:
        needed = len(page.measure(row.detail, width=inside.width).lines)
        lines = max(1, min(needed, inside.height // metrics.line - 1))
        inside = inside.aligned(inside.width, (1 + lines) * metrics.line, "center")
        detail = take(inside, "bottom", lines * metrics.line)
        page.text(detail, row.detail, theme.MUTED, anchor="midleft", trim=True, owner=owner)
    page.text(inside, row.title, bold=bool(row.detail), anchor="midleft", trim=True, owner=owner)
