"""Lessons down the side, where their titles can be read, and pupils along the top."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from tutor.progress.class_results import Pupil
from tutor.ui import theme
from tutor.ui.classroom.marks import Level, Mark, mark_of, place_mark
from tutor.ui.geometry import Rect, take
from tutor.ui.images import Group, Panel, Transformed, centred
from tutor.ui.menu_page import Pager
from tutor.ui.page import Page
from tutor.ui.text import Paragraph, render, shortened
from tutor.words.language import _


class GridRow(NamedTuple):
    """One lesson, `out_of` its tasks once somebody has tried one. Or several games, `out_of` their number."""

    lessons: tuple[str, ...]
    title: str
    out_of: int | None

    @property
    def of_what(self) -> str:
        return _("of {count}").format(count=self.out_of) if self.out_of else ""

    def mark(self, pupil: Pupil) -> Mark | None:
        if len(self.lessons) == 1:
            return mark_of(pupil, self.lessons[0])
        played = sum(lesson in pupil.stars for lesson in self.lessons)
        return Mark(Level.PLAYED, played) if played else None


class _Columns(NamedTuple):
    titles: int  # the width at the side
    pupils: int  # on a page
    width: int
    head: int  # the height that the names need
    is_turned: bool


class Grid:
    """Thirty pupils and a whole course fit on one page. More than there is room for go on further pages."""

    def __init__(
        self, open_pupil: Callable[[Pupil], object], open_row: Callable[[GridRow, Pupil | None], object]
    ) -> None:
        self.pager = Pager()
        self._open_pupil, self._open_row = open_pupil, open_row

    def place(self, page: Page, room: Rect, pupils: Sequence[Pupil], rows: Sequence[GridRow]) -> None:
        metrics = page.metrics
        side, across, width, head, is_turned = _columns(page, room, pupils, rows)
        out_of, footer = _out_of_width(page, rows), room
        if across < len(pupils) or not has_room(page, room, pupils, rows):
            footer = take(room, "bottom", metrics.button, metrics.gap // 2)
        down = _evenly(len(rows), (room.height - head) // _row_height(page))
        height = min(max(metrics.button, _row_height(page)), (room.height - head) // down)
        sheets = ceil(len(rows) / down)
        self.pager.place(page, footer, ceil(len(pupils) / across) * sheets)
        pupils = pupils[self.pager.index // sheets * across :][:across]
        rows = rows[self.pager.index % sheets * down :][:down]

        left = room.left + (room.width - side - across * width) // 2
        tops = [room.top + head + at * height for at in range(len(rows))]
        lefts = [left + side + at * width for at in range(len(pupils))]
        for x in lefts[::2]:
            page.panel(Rect(x, room.top, width, head + len(rows) * height), theme.LIGHT_SAND, metrics.px(5))
        for pupil, x in zip(pupils, lefts, strict=True):
            self._pupil(page, Rect(x, room.top, width, head), pupil, is_turned)
        for row, y in zip(rows, tops, strict=True):
            line = Rect(left, y, side + len(pupils) * width, 1)
            page.picture(line, Panel(line.size, theme.SAND))
            self._title(page, Rect(left, y, side, height), row, out_of)
        for row, y in zip(rows, tops, strict=True):
            for pupil, x in zip(pupils, lefts, strict=True):
                self._result(page, Rect(x, y, width, height), pupil, row)

    def _pupil(self, page: Page, rect: Rect, pupil: Pupil, is_turned: bool) -> None:
        key, gap = ("pupil", pupil.child.id), page.metrics.gap
        page.control(key, rect, pupil.name, partial(self._open_pupil, pupil))
        words = _cut_name(page, pupil.name, (rect.height if is_turned else rect.width) - gap)
        image = render(words, theme.INK, False)
        if is_turned:
            # With even sides it turns about a whole pixel, and stays sharp.
            width, height = (side + side % 2 for side in image.size)
            turned = Transformed((width, height), Group((width, height), ((image, (0, 0)),)), -90)
            image = Group((height, width), (centred(turned, (height / 2, width / 2)),))
            rect = rect.aligned(rect.width, words.width + gap, "midbottom")
        page.picture(rect, image, owner=key)

    def _title(self, page: Page, rect: Rect, row: GridRow, out_of: int) -> None:
        key = ("lesson", *row.lessons)
        page.control(key, rect, row.title, partial(self._open_row, row, None))
        take(rect, "right", page.metrics.gap // 2)
        if row.out_of:
            page.text(take(rect, "right", out_of), row.of_what, theme.MUTED, anchor="midright", owner=key)
        # On one line, it is cut at a letter rather than at a word.
        title, line = row.title, page.metrics.line
        if rect.height < 2 * line or page.measure(title, width=rect.width).broken:
            title, rect = title.replace(" ", "\xa0"), rect.aligned(rect.width, line, "center")
        page.text(rect, title, anchor="midleft", trim=True, owner=key)

    def _result(self, page: Page, rect: Rect, pupil: Pupil, row: GridRow) -> None:
        if mark := row.mark(pupil):
            key, space = ("result", pupil.child.id, *row.lessons), page.metrics.px(2)
            number = "" if mark.number is None else str(mark.number)
            result = f"{number} {row.of_what}" if number else _("Played")
            page.control(
                key, rect, f"{pupil.name}, {row.title}: {result}", partial(self._open_row, row, pupil)
            )
            face = rect.aligned(
                rect.width - space, min(rect.height - space - 1, 3 * rect.width // 2), "center"
            )
            place_mark(page, face, mark.level, number, key)


def has_room(page: Page, room: Rect, pupils: Sequence[Pupil], rows: Sequence[GridRow]) -> bool:
    """Whether all the rows go on one page."""
    return _columns(page, room, pupils, rows).head + len(rows) * _row_height(page) <= room.height


def _columns(page: Page, room: Rect, pupils: Sequence[Pupil], rows: Sequence[GridRow]) -> _Columns:
    metrics, out_of = page.metrics, _out_of_width(page, rows)
    narrowest = metrics.text + (metrics.px(5) if any((row.out_of or 0) > 9 for row in rows) else 0)
    titles = min(max(page.measure(row.title).width for row in rows) + metrics.gap + out_of, room.width // 2)
    if (left := room.width - len(pupils) * narrowest) >= 6 * metrics.text + out_of:
        titles = min(titles, left)
    count = _evenly(len(pupils), (room.width - titles) // narrowest)
    name = min(max(page.measure(pupil.name).width for pupil in pupils) + metrics.gap, 7 * metrics.text)
    if (width := max(name, 3 * metrics.text)) * count <= room.width - titles:
        return _Columns(titles, count, width, metrics.button, is_turned=False)
    spare = room.height - len(rows) * _row_height(page)
    head = min(name, max(13 * metrics.text // 2, spare))
    return _Columns(
        titles, count, min(2 * metrics.line, (room.width - titles) // count), head, is_turned=True
    )


def _row_height(page: Page) -> int:
    """An upright screen makes up for its width with two lines to a title."""
    return page.metrics.line * (2 if page.metrics.upright else 1)


def _out_of_width(page: Page, rows: Sequence[GridRow]) -> int:
    return max(page.measure(row.of_what).width for row in rows) + page.metrics.gap // 2


def _evenly(count: int, most: int) -> int:
    """How many go on each page, so that the last has about as many as the others."""
    return ceil(count / ceil(count / max(1, most)))


def _cut_name(page: Page, name: str, width: int) -> Paragraph:
    """The first word is shortened before the rest, which is what tells namesakes apart."""
    first, space, rest = name.partition(" ")
    cuts = (f"{first[:length]}…{space}{rest}" for length in range(len(first) - 1, 0, -1))
    for cut in (name, *cuts):
        if (words := page.measure(cut)).width <= width:
            return words
    return shortened(page.measure(name), 1, width)
