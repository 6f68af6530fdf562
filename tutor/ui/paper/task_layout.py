"""Which tasks go on which page, and beside each other. All sizes are millimetres, and follow paper.css.

Text is measured by its number of letters, generously. If a page still runs over, the browser adds another.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil
from typing import NamedTuple, TypeVar

from tutor.play.worksheet.task import Mark, Shown, Task
from tutor.words.markup import pieces

T = TypeVar("T")

_PAGE = 270 - 18 - 7 - 3  # less the header, the footer and a little to spare
_WIDE, _HALF = 178, 83  # inside a task's frame
_BETWEEN_ROWS = 3
_CARD_SIZES = (15, 13.5, 12.5, 11.2)  # a sheet takes the largest that needs no more pages
_SMALLEST_BESIDE, _SMALLEST = 11.2, 9.8
_LETTER = 0.178  # for each point of the font's size


class Room(Enum):
    """The parts of a task that are not cards to look at."""

    SEATING = auto()
    CHOICES_IN_A_ROW = auto()
    CHOICES_IN_A_COLUMN = auto()
    NUMBER = auto()
    BLANKS = auto()


class _Block(NamedTuple):
    part: Shown | Room
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Placed:
    """A task with the width of its cards, and its parts line by line."""

    task: Task
    card: float
    lines: tuple[tuple[Shown | Room, ...], ...]
    height: float


Row = tuple[Placed, ...]
Page = list[Row]


def pages(tasks: Sequence[Task]) -> list[Page]:
    """As few as there can be, and about equally full."""
    first = _PAGE - _reminder_height(tasks)
    rows = min(
        (_rows(tasks, card) for card in _CARD_SIZES), key=lambda rows: len(_filled(rows, first, _PAGE))
    )
    fewest = len(_filled(rows, first, _PAGE))
    tries = (_filled(rows, first - spare, _PAGE - spare) for spare in range(120, -1, -5))
    return next(filled for filled in tries if len(filled) == fewest)


def one_page_of(tasks: Iterable[Task]) -> list[Task]:
    """As many as fit, the first ones first. The small ones, which are the easier, come at the top."""
    kept: list[Task] = []
    for task in tasks:
        more = sorted([*kept, task], key=lambda each: _half(each, _SMALLEST_BESIDE) is None)
        if len(_filled(_rows(more, _CARD_SIZES[-1]), _PAGE - _reminder_height(more), _PAGE)) == 1:
            kept = more
    return kept


def reminders(tasks: Iterable[Task]) -> list[str]:
    return list(dict.fromkeys(reminder for task in tasks for reminder in task.reminders))


def _reminder_height(tasks: Sequence[Task]) -> float:
    told = reminders(tasks)
    lines = _lines("  ".join(told), 11, _WIDE - 24) + any(task.tiles for task in tasks)
    return lines and 5.2 * lines + 3.6 + _BETWEEN_ROWS


def _filled(rows: Sequence[Row], first: float, later: float) -> list[Page]:
    filled: list[Page] = [[]]
    left = first
    for row in rows:
        height = max(placed.height for placed in row)
        if height > left and filled[-1]:
            filled.append([])
            left = later
        filled[-1].append(row)
        left -= height + _BETWEEN_ROWS
    return filled


def _rows(tasks: Sequence[Task], card: float) -> list[Row]:
    """A small task takes the next small one up beside it."""
    left, rows = [(task, _half(task, card)) for task in tasks], []
    while left:
        task, half = left.pop(0)
        other = next((at for at, (_task, placed) in enumerate(left) if placed), None) if half else None
        pair = (half, left.pop(other)[1]) if other is not None else ()
        rows.append(tuple(filter(None, pair)) or (_wide(task, card),))
    return rows


def _half(task: Task, card: float) -> Placed | None:
    sizes = (size for size in _CARD_SIZES if size <= card and _fits(task, size, _HALF))
    size = next(sizes, None)
    if size is None or _lines(" ".join((task.words, *task.facts)), 12.5, _HALF - 19) > 4:
        return None
    return _placed(task, size, _HALF)


def _wide(task: Task, card: float) -> Placed:
    sizes = (size for size in (*_CARD_SIZES, 10.5) if size <= card and _fits(task, size, _WIDE))
    return _placed(task, next(sizes, _SMALLEST), _WIDE)


def _fits(task: Task, card: float, width: float) -> bool:
    """With no row of cards broken."""
    return all(block.width <= width for block in _blocks(task, card, 10_000))


def _placed(task: Task, card: float, width: float) -> Placed:
    blocks = _blocks(task, card, width)
    if task.mark is Mark.LINE:  # a line from the hand must not cross other cards
        lines, gap = [[block] for block in blocks], 7.0
    else:
        lines, gap = _packed([(block, block.width) for block in blocks], width, 6), 2.5
    if task.choices and len(lines[-1]) == 1 and (row := _choices_in_a_row(task)).width <= width:
        lines[-1] = [row]
    words = 5.7 * _lines(task.words, 12.5, width - 19) + 5.2 * _lines(" ".join(task.facts), 11, width - 19)
    work = sum(max(block.height for block in line) + gap for line in lines) - gap
    parts = tuple(tuple(block.part for block in line) for line in lines)
    return Placed(task, card, parts, max(7, words + 0.6) + work + 8.6)


def _blocks(task: Task, card: float, width: float) -> list[_Block]:
    blocks = []
    for shown in task.shown:
        counts = [len(row) + (shown.gap is not None) for row in shown.rows]
        gaps = (3, 8) if shown is task.hand else (1, 6)
        across, down = _cards_size(counts, card, *gaps, width)
        label = _width(shown.label, 9.5) + 5 if shown.label else 0
        blocks.append(_Block(shown, max(across, label), down + (4.8 if label else 0)))
    if task.seating:
        blocks.append(_Block(Room.SEATING, 82, 46))
    if task.blanks:
        blocks.append(_Block(Room.BLANKS, *_cards_size(task.blanks, card, 1, 6, width)))
    if task.choices:
        box = _box(task)
        longest = max(_width(choice, 12) for choice in task.choices) + box + 2
        blocks.append(_Block(Room.CHOICES_IN_A_COLUMN, longest, len(task.choices) * (box + 1.5) - 1.5))
    if task.number:
        blocks.append(_Block(Room.NUMBER, 66, 11))
    return blocks


def _box(task: Task) -> float:
    return 10 if task.mark is Mark.WRITE else 6


def _choices_in_a_row(task: Task) -> _Block:
    width = sum(_width(choice, 12) + _box(task) + 2 + 6 for choice in task.choices) - 6
    return _Block(Room.CHOICES_IN_A_ROW, width, _box(task))


def _cards_size(
    counts: Sequence[int], card: float, gap: int, between: int, width: float
) -> tuple[float, float]:
    widths = [count * (card + gap) - gap for count in counts]
    lines = _packed([(each, each) for each in widths], width, between)
    count = sum(ceil(max(line) / width) for line in lines)
    return min(width, max(sum(line) + between * (len(line) - 1) for line in lines)), count * (
        card * 1.4 + 3
    ) - 3


def _packed(items: Iterable[tuple[T, float]], width: float, gap: float) -> list[list[T]]:
    lines: list[list[T]] = []
    left = 0.0
    for item, needs in items:
        if needs > left or not lines:
            lines.append([])
            left = width
        lines[-1].append(item)
        left -= needs + gap
    return lines


def _width(text: str, points: float) -> float:
    """A card in a sentence is as wide as four letters."""
    return sum(len(piece) if isinstance(piece, str) else 4.4 for piece in pieces(text)) * points * _LETTER


def _lines(text: str, points: float, width: float) -> int:
    words = [(word, _width(word, points)) for word in text.split()]
    return len(_packed(words, width, points * _LETTER * 0.6))
