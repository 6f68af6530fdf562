"""How a round ended, and its points as sums that a child can follow."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.card import ACE, Card


class Ending(StrEnum):
    DECLARED = "declared"
    WENT_OUT = "went-out"
    KNOCK = "knock"
    GIN = "gin"
    UNDERCUT = "undercut"
    ALL_PASSED = "all-passed"
    NO_WINNER = "no-winner"


class Part(StrEnum):
    """What a sum, or a term that is not a card, stands for."""

    HAND = "hand"
    DEADWOOD = "deadwood"
    OPENING = "opening"
    POINTS = "points"
    TOTAL = "total"
    SCORE = "score"
    GIN_BONUS = "gin-bonus"
    UNDERCUT_BONUS = "undercut-bonus"
    MATCH_BONUS = "match-bonus"
    ROUND_BONUS = "round-bonus"


@dataclass(frozen=True, slots=True)
class Term:
    value: int
    of: Card | Part
    seat: int | None = None  # whose, where the terms are several players'


@dataclass(frozen=True, slots=True)
class Sum:
    part: Part
    seat: int
    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a round. `sums` are the working behind `points` and `totals`, in the order shown."""

    ending: Ending
    winners: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    sums: tuple[Sum, ...] = ()


def count(part: Part, seat: int, cards: Iterable[Card], value: Callable[[Card], int]) -> Sum:
    """The sum of the cards' values, highest first."""
    ordered = sorted(cards, key=lambda card: (value(card), card), reverse=True)
    return Sum(part, seat, tuple(Term(value(card), card) for card in ordered))


def face_value(card: Card) -> int:
    """Ace 1, picture cards 10, joker 15, the others their number."""
    return 15 if card.rank < ACE else min(card.rank, 10)
