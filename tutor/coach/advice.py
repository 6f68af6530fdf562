"""Advice is a legal move and a reason. A reason is data, which `words` turns into a sentence."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from tutor.cards.card import Cards
from tutor.rules.moves import Move


class Strength(IntEnum):
    GENTLE = 1
    STEADY = 2
    SHARP = 3


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact about a position. Each family of reasons is a subclass, which has its own `ReasonWords`."""

    why: StrEnum
    cards: Cards = ()  # what the reason is about, which a hint lights up
    among: Cards = ()  # the cards that they go with
    seat: int = 0
    number: int = 0


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that was clearly worse than `better`, by what the player could know."""

    reason: Reason  # what is wrong with the move
    better: Advice
    cost: float  # only to rank the slips of one round
    blunder: bool  # bad enough to ask "are you sure?"


@dataclass(frozen=True, slots=True)
class Group:
    """Cards of a hand that are a meld, or one card short of it."""

    cards: Cards
    complete: bool
