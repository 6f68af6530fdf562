"""Rows of cards set out in an area, as large as will fit. They close up before they shrink."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.ui.art.cards import CARD_ASPECT
from tutor.ui.geometry import Box, Rect

_NARROWEST = 12
_APART = 1.06
_CLEARLY_LARGER = 1.15  # for each line more
_BREAK = 0.22  # of a card's width


@dataclass(frozen=True, slots=True)
class Row:
    """Room is kept for `least` cards and `least_width` pixels. The cards at `whole` are never covered."""

    count: int
    least: int = 0
    least_width: int = 0
    whole: frozenset[int] = frozenset()
    breaks: frozenset[int] = frozenset()  # the cards that a clear gap follows


@dataclass(frozen=True, slots=True)
class Fitted:
    """Shared between callers, who must not move its rectangles."""

    width: int  # of a card
    boxes: list[Rect]  # one for each row
    cards: list[list[Rect]]
    step: float  # from one card to the next, in card widths

    def copied_cards(self) -> list[list[Rect]]:
        return [list(row) for row in self.cards]


def height_of(width: int) -> int:
    return round(width * CARD_ASPECT)


def tightest_step(width: int, tiles: bool) -> float:
    """From one card to the next, in card widths. A small card's rank and suit take up more of it."""
    return 1.02 if tiles else 0.46 if width < 60 else 0.36


def gap_between(width: int, gap: int, tiles: bool) -> int:
    """Tiles stand side by side within a row too, so their rows need a clear space between them."""
    return max(gap, width * 6 // 10) if tiles else gap


def fit(
    rows: Sequence[Row], area: Rect, widest: int, gap: int, tiles: bool, loosest: float = _APART
) -> Fitted:
    """Rows follow each other like words, centred, `gap` apart. Tiles never overlap."""
    return _fit(tuple(rows), area.box, widest, gap, tiles, loosest)


@lru_cache(maxsize=256)
def _fit(
    rows: tuple[Row, ...], box: tuple[int, int, int, int], widest: int, gap: int, tiles: bool, loosest: float
) -> Fitted:
    area = Rect(*box)

    def tightest(width: int) -> float:
        return tightest_step(width, tiles)

    def apart(width: int) -> int:
        return gap_between(width, gap, tiles)

    def too_big(width: int, step: float) -> bool:
        lengths = [length_of(row, width, step) for row in rows]
        lines = len(_lines(lengths, area.width, apart(width)))
        return max(lengths, default=0) > area.width or lines * (height_of(width) + gap) - gap > area.height

    widths = range(_NARROWEST, max(_NARROWEST, widest) + 1, 2)
    width = widths[max(0, bisect_left(widths, True, key=lambda width: too_big(width, tightest(width))) - 1)]
    steps = [step / 100 for step in range(round(tightest(width) * 100), round(loosest * 100) + 1, 2)]
    step = max([tightest(width), *steps[: bisect_left(steps, True, key=lambda step: too_big(width, step))]])
    lengths, height = [length_of(row, width, step) for row in rows], height_of(width)
    lines = _lines(lengths, area.width, apart(width))
    top, boxes = area.centery - (len(lines) * (height + gap) - gap) // 2, []
    for line in lines:
        left = area.centerx - (sum(line) + apart(width) * (len(line) - 1)) // 2
        for length in line:
            boxes.append(Rect(left, top, length, height))
            left += length + apart(width)
        top += height + gap
    cards = [
        [Rect(box.left + x, box.top, width, height) for x in card_lefts(row, row.count, width, step)]
        for row, box in zip(rows, boxes, strict=True)
    ]
    return Fitted(width, boxes, cards, step)


def fit_hand(
    count: int, area: Rect, widest: int, gap: int, tiles: bool, breaks: frozenset[int] = frozenset()
) -> list[Rect]:
    """One long row, folded into more lines only when that makes the cards clearly larger."""
    return list(_fit_hand(count, area.box, widest, gap, tiles, breaks))


@lru_cache(maxsize=64)
def _fit_hand(count: int, box: Box, widest: int, gap: int, tiles: bool, breaks: frozenset[int]) -> list[Rect]:
    def folded(lines: int) -> Fitted:
        each = max(1, -(-count // lines))
        rows = [
            Row(min(each, count - start), breaks=frozenset(at - start for at in breaks))
            for start in range(0, count, each)
        ]
        return _fit(tuple(rows), box, widest, gap, tiles, _APART)

    best, best_lines = folded(1), 1
    for lines in range(2, 5):
        needed = best.width * _CLEARLY_LARGER ** (lines - best_lines)
        if needed >= widest:
            break
        if (fitted := folded(lines)).width > needed:
            best, best_lines = fitted, lines
    return [rect for row in best.cards for rect in row]


def card_lefts(row: Row, count: int, width: int, step: float) -> list[int]:
    lefts, left = [], 0
    for index in range(count):
        lefts.append(left)
        reach = max(step, 0.96) if index in row.whole else step
        left += round(width * (max(step, 1) + _BREAK if index in row.breaks else reach))
    return lefts


def length_of(row: Row, width: int, step: float) -> int:
    count = max(row.count, row.least, 1)
    if row.whole or row.breaks:
        return max(row.least_width, card_lefts(row, count, width, step)[-1] + width)
    return max(row.least_width, (count - 1) * round(width * step) + width)


def _lines(lengths: list[int], room: int, gap: int) -> list[list[int]]:
    lines: list[list[int]] = []
    for length in lengths:
        if lines and sum(lines[-1]) + gap * len(lines[-1]) + length <= room:
            lines[-1].append(length)
        else:
            lines.append([length])
    return lines
