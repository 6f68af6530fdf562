"""A task on paper: its words, the cards that it shows, room for the answer, and the answer for the key."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.card import Cards
from tutor.words.language import _
from tutor.words.markup import chips
from tutor.words.names import either

_MOST_ANSWERS = 4  # that the key lists


class Mark(StrEnum):
    """What the pencil does. It is drawn beside the task, for a child who cannot read."""

    CIRCLE = "circle"
    CROSS = "cross"
    LINE = "line"
    TICK = "tick"
    WRITE = "write"


@dataclass(frozen=True, slots=True)
class Shown:
    """Rows of cards under one label. `gap` is the place of an empty card in the only row."""

    label: str
    rows: tuple[Cards, ...]
    gap: int | None = None


@dataclass(frozen=True, slots=True)
class Seating:
    """The players clockwise from the child, each with a few words. With `boxes`, each gets a number."""

    names: tuple[str, ...]
    captions: tuple[str, ...]
    boxes: bool = False


@dataclass(frozen=True, slots=True)
class Task:
    """All words are in the language that it was made in, and may have cards like `[7H]` in them."""

    words: str
    mark: Mark
    answer: str
    because: str = ""
    facts: tuple[str, ...] = ()  # what the cards do not tell: the contract, a house rule
    given: tuple[Shown, ...] = ()  # to look at
    hand: Shown | None = None  # to mark
    seating: Seating | None = None
    choices: tuple[str, ...] = ()  # each with a box, for a tick or a number
    number: bool = False  # a line for the working, and a box for the number
    blanks: tuple[int, ...] = ()  # rows of so many empty cards, to write on
    reminders: tuple[str, ...] = ()  # rules that stand once, at the top of the sheet
    tiles: bool = False

    @property
    def shown(self) -> tuple[Shown, ...]:
        return (*self.given, self.hand) if self.hand else self.given

    @property
    def cards(self) -> Cards:
        return tuple(card for shown in self.shown for row in shown.rows for card in row)


def any_of(answers: Iterable[Cards]) -> str:
    """Every right answer, or some of them if there are many."""
    written = list(dict.fromkeys(map(chips, answers)))
    if len(written) > _MOST_ANSWERS:
        return for_example(either(written[: _MOST_ANSWERS - 1]))
    return either(written)


def for_example(answer: str) -> str:
    return _("For example: {answer}").format(answer=answer)
