"""Rows of cards set out in an area, as large as will fit. They close up before they shrink."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.ui.art.cards import CARD_ASPECT
from tutor.ui.geometry import Rect

_NARROWEST = 12
_APART = 1.06


@dataclass(frozen=True, slots=True)
class Row:
    """Room is kept for `least` cards and `least_width` pixels. The cards at `whole` are never covered."""

    count: int
    least: int = 0
    least_width: int = 0
    whole: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Fitted:
    """Shared between callers, who must not move its rectangles."""

    width: int  # of a card
    boxes: list[Rect]  # one for each row
    cards: list[list[Rect]]


def height_of(width: int) -> int:
    return round(width * CARD_ASPECT)


def fit(
    rows: Sequence[Row], area: Rect, widest: int, gap: int, tiles: bool, loosest: float = _APART
) -> Fitted:
    """Rows follow each other like words, centred, `gap` apart. Tiles never overlap."""
    return _fit(tuple(rows), area.box, widest, gap, tiles, loosest)


@lru_cache(maxsize=64)
def _fit(
    rows: tuple[Row, ...], box: tuple[int, int, int, int], widest: int, gap: int, tiles: bool, loosest: float
) -> Fitted:
    area = Rect(*box)

    def tightest(width: int) -> float:
        # A small card's rank and suit take up more of it.
        return 1.02 if tiles else 0.46 if width < 60 else 0.36

    def apart(width: int) -> int:
        # Tiles stand side by side within a row too, so rows need a clear space between them.
        return max(gap, width * 6 // 10) if tiles else gap

    def too_big(width: int, step: float) -> bool:
        lengths = [_length(row, width, step) for row in rows]
        lines = len(_lines(lengths, area.width, apart(width)))
        return max(lengths, default=0) > area.width or lines * (height_of(width) + gap) - gap > area.height

    widths = range(_NARROWEST, max(_NARROWEST, widest) + 1, 2)
    width = widths[max(0, bisect_left(widths, True, key=lambda width: too_big(width, tightest(width))) - 1)]
    steps = [step / 100 for step in range(round(tightest(width) * 100), round(loosest * 100) + 1, 2)]
    step = max([tightest(width), *steps[: bisect_left(steps, True, key=lambda step: too_big(width, step))]])
    lengths, height = [_length(row, width, step) for row in rows], height_of(width)
    lines = _lines(lengths, area.width, apart(width))
    top, boxes = area.centery - (len(lines) * (height + gap) - gap) // 2, []
    for line in lines:
        left = area.centerx - (sum(line) + apart(width) * (len(line) - 1)) // 2
        for length in line:
            boxes.append(Rect(left, top, length, height))
            left += length + apart(width)
        top += height + gap
    cards = [
        [Rect(box.left + x, box.top, width, height) for x in _lefts(row, row.count, width, step)]
        for row, box in zip(rows, boxes, strict=True)
    ]
    return Fitted(width, boxes, cards)


def fit_hand(
    count: int, area: Rect, widest: int, gap: int, tiles: bool, ends: frozenset[int] = frozenset()
) -> list[Rect]:
    """One long row, folded into more lines only when that makes the cards clearly larger."""

    def folded(lines: int) -> Fitted:
        each = max(1, -(-count // lines))
        rows = [
            Row(min(each, count - start), whole=frozenset(end - start for end in ends))
            for start in range(0, count, each)
        ]
        return fit(rows, area, widest, gap, tiles)

    best = max(range(1, 5), key=lambda lines: folded(lines).width / 1.15**lines)
    return [rect for row in folded(best).cards for rect in row]


def _lefts(row: Row, count: int, width: int, step: float) -> list[int]:
    lefts, left = [], 0
    for index in range(count):
        lefts.append(left)
        left += round(width * (max(step, 0.96) if index in row.whole else step))
    return lefts


def _length(row: Row, width: int, step: float) -> int:
    return max(row.least_width, _lefts(row, max(row.count, row.least, 1), width, step)[-1] + width)


def _lines(lengths: list[int], room: int, gap: int) -> list[list[int]]:
    lines: list[list[int]] = []
    for length in lengths:
        if lines and sum(lines[-1]) + gap * len(lines[-1]) + length <= room:
            lines[-1].append(length)
        else:
            lines.append([length])
    return lines
