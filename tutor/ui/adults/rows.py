"""A list of rows, cut into pages."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from tutor.lessons.entry import Entry
from tutor.play.course_progress import GAME_STOPS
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
from tutor.ui.stops import picture_of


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
    share: float | None = None  # how much is done, as a bar


def glyph(name: str) -> Callable[[int], Image]:
    return lambda size: icons.on_disc(name, size, theme.FELT)


def stop_picture(page: Page, entry: Entry, number: int) -> Callable[[int], Image]:
    """As on the map. A game's table is wider than its size."""
    picture = picture_of(entry, number, page.metrics.card_style)
    return lambda size: picture(size * (7 if entry.id in GAME_STOPS else 9) // 10, theme.WHITE)


def place_lead(page: Page, room: Rect, words: str) -> None:
    """Takes the top of `room` for a sentence on what to do with the list below."""
    metrics = page.metrics
    size = metrics.text if metrics.cramped else metrics.speech
    height = page.measure(words, size, width=room.width).height + metrics.gap * (not metrics.cramped)
    page.text(take(room, "top", height, metrics.gap), words, size=size)


def row_height(least: int, rows: int, height: int, gap: int) -> int:
    """A few rows grow, by at most a half, rather than leave most of `height` empty."""
    return max(least, min(least * 3 // 2, (height + gap) // max(1, rows) - gap))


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
        tall = row_height(metrics.button, len(rows), room.height, metrics.px(5))
        table, footer = _Table(page, rows, room.width, tall), room
        if len(table.pages(room.height)) > 1:
            table = _Table(page, rows, room.width, metrics.button)
        if len(pages := table.pages(room.height)) > 1:
            footer = take(room, "bottom", metrics.button, metrics.gap)
            pages = table.pages(room.height)
        self.pager.place(page, footer, len(pages))
        for row in pages[self.pager.index]:
            table.place(row, take(room, "top", table.height(row), table.gap))


class _Table:
    """The columns are as wide on every page, and the title has what the others leave."""

    def __init__(self, page: Page, rows: Sequence[ListRow], width: int, least: int) -> None:
        metrics = page.metrics
        self._page, self._rows, self._least, self.gap = page, rows, least, metrics.px(5)
        self._pad = metrics.gap * 3 // 2
        self._picture = least * 3 // 4 if rows[0].picture else 0
        self._end = max(r.button.width(page) if r.button else metrics.text * bool(r.opens) for r in rows)
        self._stars = max(map(self._stars_width, rows))
        self._detail = max(page.measure(row.detail).width for row in rows)
        has_bars = rows[0].share is not None and width >= 30 * metrics.text
        self._bar = width // 6 * has_bars
        others = (self._picture, self._end, self._stars, self._detail, self._bar)
        self._title = width - 2 * self._pad - sum(each + self._pad for each in others if each)

    def height(self, row: ListRow) -> int:
        metrics = self._page.metrics
        wraps = self._page.measure(row.title, bold=True).width > self._title
        return max(self._least, 2 * metrics.line + metrics.gap) if wraps else self._least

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
            page.panel(rect, theme.LIGHT_SAND)
        inside = rect.inflate(-2 * pad, 0)
        if row.picture:
            spot = square(self._picture, center=take(inside, "left", self._picture, pad).center)
            page.picture(spot, row.picture(spot.width), solid=True, owner=owner)
        end, stars, detail = (
            take(inside, "right", width, width and pad) for width in (self._end, self._stars, self._detail)
        )
        if self._bar:
            bar = take(inside, "right", self._bar, pad).aligned(self._bar, metrics.px(12), "center")
            page.panel(bar, theme.SAND, owner=owner)
            if row.share:
                done = max(bar.height, round(bar.width * row.share))
                page.panel(take(bar, "left", done), theme.FELT, owner=owner)
        if row.button:
            inset = min(pad, (rect.height - metrics.button) // 2)
            row.button.place(page, rect.move(-inset, 0).aligned(end.width, metrics.button, "midright"))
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
