"""A list of rows, cut into pages."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from tutor.ui import theme
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.app import App, Screen
from tutor.ui.art import figures, icons
from tutor.ui.buttons import Button
from tutor.ui.children.tile import tile
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Image
from tutor.ui.menu_page import Pager
from tutor.ui.page import Action, Page


@dataclass(frozen=True, slots=True)
class ListRow:
    """A row that `opens` something is itself a button. `picture` is given its size."""

    key: Hashable
    picture: Callable[[int], Image] | None
    title: str
    detail: str = ""
    stars: int | None = None
    out_of: int = 0  # with this, the stars are drawn one by one
    opens: Action | None = None
    button: Button | None = None


def glyph(name: str) -> Callable[[int], Image]:
    return lambda size: icons.icon(name, size * 3 // 4, theme.INK)


class ListScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager()

    def key(self, press: KeyPress) -> bool:
        return self.pager.key(press)

    def list_rows(self, page: Page, room: Rect, rows: Sequence[ListRow], if_empty: str = "") -> None:
        metrics = page.metrics
        if not rows:
            place_invitation(page, room, if_empty)
            return
        table = _Table(page, rows, room.width)
        footer = room
        if len(pages := table.pages(room.height)) > 1:
            footer = take(room, "bottom", metrics.button, metrics.gap)
            pages = table.pages(room.height)
        self.pager.place(page, footer, len(pages))
        for row in pages[self.pager.index]:
            table.place(row, take(room, "top", table.height(row), table.gap))


class _Table:
    """The columns are as wide on every page, and the title has what the others leave."""

    def __init__(self, page: Page, rows: Sequence[ListRow], width: int) -> None:
        metrics = page.metrics
        self._page, self._rows, self.gap = page, rows, metrics.px(5)
        self._pad = metrics.gap * 3 // 2
        self._picture = metrics.button - metrics.gap - metrics.px(4) if rows[0].picture else 0
        self._end = max(r.button.width(page) if r.button else metrics.text * bool(r.opens) for r in rows)
        self._stars = max(map(self._stars_width, rows))
        self._detail = max(page.measure(row.detail).width for row in rows)
        others = (self._picture, self._end, self._stars, self._detail)
        self._title = width - 2 * self._pad - sum(each + self._pad for each in others if each)

    def height(self, row: ListRow) -> int:
        metrics = self._page.metrics
        wraps = self._page.measure(row.title, bold=True).width > self._title
        return max(metrics.button, 2 * metrics.line + metrics.gap) if wraps else metrics.button

    def pages(self, height: int) -> list[list[ListRow]]:
        pages: list[list[ListRow]] = []
        left = 0
        for row in self._rows:
            if self.height(row) > left:
                pages.append([])
                left = height
            pages[-1].append(row)
            left -= self.height(row) + self.gap
        return pages

    def place(self, row: ListRow, rect: Rect) -> None:
        page, metrics, pad = self._page, self._page.metrics, self._pad
        owner = row.key if row.opens else None
        if row.opens:
            rect = tile(page, row.key, rect, row.title, row.opens)
        else:
            page.panel(rect, theme.SAND)
        inside = rect.inflate(-2 * pad, 0)
        if row.picture:
            spot = square(self._picture, center=take(inside, "left", self._picture, pad).center)
            page.picture(spot, row.picture(spot.width), solid=True, owner=owner)
        end, stars, detail = (
            take(inside, "right", width, width and pad) for width in (self._end, self._stars, self._detail)
        )
        if row.button:
            row.button.place(page, Rect(0, 0, end.width, metrics.button).move_to(midright=rect.midright))
        elif row.opens:
            arrow = icons.icon("next", end.width, theme.MUTED)
            page.picture(square(end.width, center=end.center), arrow, solid=True, owner=owner)
        # Only a child's name or a teacher's title is too long for two lines.
        page.text(inside, row.title, bold=True, anchor="midleft", trim=True, owner=owner)
        if row.detail:
            page.text(detail, row.detail, anchor="midright", owner=owner)
        if row.stars is not None and not row.out_of:
            page.text(stars, f"★ {row.stars}", anchor="midleft", owner=owner)
        for index in range(row.out_of):
            spot = square(metrics.line, center=take(stars, "left", metrics.line).center)
            star = figures.star(spot.width, index < (row.stars or 0))
            page.picture(spot, star, solid=True, owner=owner)

    def _stars_width(self, row: ListRow) -> int:
        if row.stars is None:
            return 0
        return row.out_of * self._page.metrics.line or self._page.measure(f"★ {row.stars}").width
