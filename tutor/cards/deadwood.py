"""Gin's least deadwood, exact and quick enough to ask thousands of times for one hint.

One deck, low aces. A holding is an int with a bit for each card and 16 bits for each suit, so a shift by
one steps along a run. Each suit's runs are looked up, and the few choices of sets are tried on top.
"""

from collections.abc import Iterable
from itertools import combinations

from tutor.cards.card import RANKS, SUITS, Card, Cards, pack

BIT = {card: 1 << 16 * SUITS.index(card.suit) + card.rank - 1 for card in pack()}
_CARD = {bit: card for card, bit in BIT.items()}
_ONE_SUIT = (1 << len(RANKS)) - 1
_ALL_SUITS = 0x0001_0001_0001_0001
_DECK = _ONE_SUIT * _ALL_SUITS


class _OutsideRuns(dict[int, int]):
    """For a holding of one suit, the value of the cards that are in no run."""

    def __missing__(self, suit: int) -> int:
        starts = suit & suit >> 1 & suit >> 2
        loose = suit & ~(starts | starts << 1 | starts << 2)
        self[suit] = value = sum(min(rank, 10) for rank in RANKS if loose >> rank - 1 & 1)
        return value


class _Sets(dict[int, tuple[int, ...]]):
    """For three or four cards of one rank, the sets that they can make."""

    def __missing__(self, alike: int) -> tuple[int, ...]:
        cards = [BIT[card] for card in cards_in(alike)]
        self[alike] = sets = tuple(sum(some) for size in (4, 3) for some in combinations(cards, size))
        return sets


_OUTSIDE_RUNS = _OutsideRuns()
_SETS = _Sets()


def holding(cards: Iterable[Card]) -> int:
    """`cards` must all be different."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(held: int) -> Cards:
    """By suit, then rank."""
    cards = []
    while held:
        lowest = held & -held
        cards.append(_CARD[lowest])
        held ^= lowest
    return tuple(cards)


def least_deadwood(cards: Iterable[Card]) -> int:
    return least(holding(cards))


def least(held: int, set_ranks: int = _ONE_SUIT) -> int:
    """The least deadwood of a holding, with sets only of `set_ranks`."""
    clubs, diamonds, hearts, spades = held & 0xFFFF, held >> 16 & 0xFFFF, held >> 32 & 0xFFFF, held >> 48
    best = _OUTSIDE_RUNS[clubs] + _OUTSIDE_RUNS[diamonds] + _OUTSIDE_RUNS[hearts] + _OUTSIDE_RUNS[spades]
    set_ranks &= clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    while set_ranks and best:
        rank = set_ranks & -set_ranks
        set_ranks ^= rank
        for meld in _SETS[held & rank * _ALL_SUITS]:
            rest = least(held ^ meld, set_ranks)
            if rest < best:
                best = rest
    return best


def completing(held: int) -> int:
    """Every card, held or not, that makes a meld with two other cards of the holding."""
    above, below = held << 1, held >> 1
    runs = above & held << 2 | above & below | below & held >> 2
    one, two, three = ((held << turn | held >> 64 - turn) for turn in (16, 32, 48))
    return (runs | one & two | one & three | two & three) & _DECK
