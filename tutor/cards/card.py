"""Cards and tiles. Both are plain values, so twins from two decks are equal."""

import random
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

SUITS = ("C", "D", "H", "S")
COLOURS = ("R", "B", "Y", "K")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Card(NamedTuple):
    """A card, or a tile, whose colour is its suit. Sorts by rank, then suit."""

    rank: int
    suit: str

    @property
    def is_joker(self) -> bool:
        return self.rank == 0

    @property
    def is_tile(self) -> bool:
        """False for the joker, which is the same value among cards and tiles."""
        return self.suit in COLOURS

    def __str__(self) -> str:
        if self.is_joker:
            return "JO"
        return f"{self.rank if self.is_tile else LETTERS.get(self.rank, self.rank)}{self.suit}"

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]
JOKER = Card(0, "")


@cache
def pack(suits: str | tuple[str, ...] = SUITS, copies: int = 1, jokers: int = 0) -> Cards:
    return tuple(Card(rank, suit) for suit in suits for rank in RANKS) * copies + (JOKER,) * jokers


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """`cards` in order, less one copy for each card in `gone` that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def repeated(cards: Cards) -> Cards:
    if len(set(cards)) == len(cards):
        return ()
    return tuple(card for card, copies in Counter(cards).items() if copies > 1)


def shuffled(cards: Iterable[Card], seed: int | str) -> Cards:
    """The same order on every Python version, which saved rounds depend on.

    Python promises that of `random()`, but not of `shuffle()`.
    """
    chance = random.Random(str(seed))
    pile = list(cards)
    for top in range(len(pile) - 1, 0, -1):
        other = int(chance.random() * (top + 1))
        pile[top], pile[other] = pile[other], pile[top]
    return tuple(pile)
