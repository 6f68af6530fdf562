"""Gives each row on the table a place, and keeps it there while other rows come, grow and go."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.cards.card import Cards
from tutor.ui.fit_rows import Row, card_lefts, fit, gap_between, height_of, length_of, tightest_step
from tutor.ui.geometry import Box, Point, Rect

_SPARE_ROWS = 2
_LOOSEST = 0.6


class Wanted(NamedTuple):
    """`slot` is the number of a place to build in, which is known by that even while it is empty."""

    cards: Cards
    room: Row
    slot: int | None = None


@dataclass(frozen=True, slots=True)
class RowPlaces:
    area: Box
    width: int  # of a card
    step: float  # from one card to the next, in card widths
    rows: tuple[Wanted, ...]
    corners: tuple[Point, ...]

    def box(self, index: int) -> Rect:
        length = length_of(self.rows[index].room, self.width, self.step)
        return Rect(*self.corners[index], length, height_of(self.width))

    def cards(self, index: int) -> list[Rect]:
        (left, top), room, height = self.corners[index], self.rows[index].room, height_of(self.width)
        return [
            Rect(left + x, top, self.width, height)
            for x in card_lefts(room, room.count, self.width, self.step)
        ]


def place(
    rows: Sequence[Wanted],
    area: Rect,
    widest: int,
    gap: int,
    tiles: bool,
    last: RowPlaces | None,
    final: bool,
) -> RowPlaces:
    """Only when the rows no longer fit where they lay are they all set out anew, with room to spare.

    `final` rows will not grow, and are centred.
    """
    rows = tuple(rows)
    if last and last.area == area.box and last.rows == rows:
        return last
    # The area may have grown or shrunk at the bottom, as when the sum of an opening goes.
    if last and last.area[:3] == area.box[:3] and not final and _shares_a_row(last, rows):
        kept = _packed(rows, area, last.width, last.step, gap, tiles, _earlier_corners(rows, last))
        if kept:
            return kept
    needs = [row.room for row in rows]
    roomy = [Row(row.count + (not tiles), row.least, row.least_width, row.whole) for row in needs]
    exact = fit(needs, area, widest, gap, tiles, _LOOSEST)
    spacious = fit(
        [*roomy, *[Row(4)] * max(_SPARE_ROWS, len(rows) * 2 // 5)], area, widest, gap, tiles, _LOOSEST
    )
    # On a crowded table, size matters more than staying put.
    has_room = not final and spacious.width >= min(widest // 2, exact.width * 0.9)
    for width in (spacious.width, exact.width) if has_room else ():
        step = max(tightest_step(width, tiles), 0 if tiles else min(spacious.step, 0.46))
        if packed := _packed(rows, area, width, step, gap, tiles, {}):
            return packed
    return RowPlaces(area.box, exact.width, exact.step, rows, tuple(box.topleft for box in exact.boxes))


def _shares_a_row(last: RowPlaces, rows: tuple[Wanted, ...]) -> bool:
    """If not, this is another round or another step of a lesson."""
    before = {card for row in last.rows for card in row.cards}
    return not before or any(card in before for row in rows for card in row.cards)


def _earlier_corners(rows: tuple[Wanted, ...], last: RowPlaces) -> dict[int, Point]:
    """For each row that was there, in the order that they may claim their places: untouched ones first."""
    free, corners = dict(enumerate(last.rows)), {}

    def claim(index: int, was: int | None) -> None:
        if was is not None and index not in corners:
            corners[index] = last.corners[was]
            del free[was]

    for index, row in enumerate(rows):
        claim(index, next((at for at, old in free.items() if row.cards and old.cards == row.cards), None))
    for index, row in enumerate(rows):
        shared = {at: len(set(old.cards) & set(row.cards)) for at, old in free.items()}
        claim(index, max(shared, key=shared.__getitem__) if any(shared.values()) else None)
    for index, row in enumerate(rows):
        claim(
            index,
            next((at for at, old in free.items() if row.slot is not None and old.slot == row.slot), None),
        )
    return corners


def _packed(
    rows: tuple[Wanted, ...],
    area: Rect,
    width: int,
    step: float,
    gap: int,
    tiles: bool,
    earlier: dict[int, Point],
) -> RowPlaces | None:
    """None if some row finds no room."""
    pitch, apart = height_of(width) + gap, gap_between(width, gap, tiles)
    count = (area.height + gap) // pitch
    tops = {top for _, top in earlier.values()}
    first = (
        min(tops) - (min(tops) - area.top) // pitch * pitch
        if tops
        else area.centery - (count * pitch - gap) // 2
    )
    lines: dict[int, list[tuple[int, int]]] = {
        top: [] for top in range(first, area.bottom + gap - pitch + 1, pitch)
    }
    corners: dict[int, Point] = {}

    def free(top: int, length: int) -> list[tuple[int, int]]:
        """The ranges of the left edges that a row of this length can have on the line."""
        edges = [
            area.left - apart,
            *(x for span in sorted(lines.get(top, ())) for x in span),
            area.right + apart,
        ]
        spans = (
            (start + apart, end - apart - length) for start, end in zip(edges[::2], edges[1::2], strict=True)
        )
        return [(low, high) for low, high in spans if low <= high and top in lines]

    def put(index: int, left: int, top: int) -> None:
        corners[index] = left, top
        lines[top].append((left, left + length_of(rows[index].room, width, step)))

    for index, (left, top) in earlier.items():
        spans = free(top, length_of(rows[index].room, width, step))
        nearest = min(
            (min(max(left, low), high) for low, high in spans), key=lambda x: abs(x - left), default=None
        )
        if nearest is not None and abs(nearest - left) <= 2 * width:
            put(index, nearest, top)
    for index in (index for index in range(len(rows)) if index not in corners):
        length, spare = length_of(rows[index].room, width, step), round(width * step)
        options = [(high - low < spare, top, low, high) for top in lines for low, high in free(top, length)]
        if not options:
            return None
        _, top, low, high = min(options)
        put(index, low if low == area.left else min(high, low + spare), top)
    return RowPlaces(area.box, width, step, rows, tuple(corners[index] for index in range(len(rows))))
