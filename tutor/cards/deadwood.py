"""Gin's least deadwood, exact and quick enough to ask thousands of times for one hint.

One deck, low aces. A holding is an int with a bit for each card and 15 bits for each suit, so a shift by
one steps along a run, and two suits fill one of CPython's 30-bit digits. Each suit's runs are looked up,
and the few choices of sets are tried on top.
"""

from collections.abc import Iterable
from itertools import combinations

from tutor.cards.card import RANKS, SUITS, Card, Cards, pack

BIT = {card: 1 << 15 * SUITS.index(card.suit) + card.rank - 1 for card in pack()}
_CARD = {bit: card for card, bit in BIT.items()}
_ONE_SUIT = (1 << len(RANKS)) - 1
_ALL_SUITS = 1 | 1 << 15 | 1 << 30 | 1 << 45
_DECK = _ONE_SUIT * _ALL_SUITS


class _Sets(dict[int, tuple[int, ...]]):
    """For three or four cards of one rank, the sets that they can make."""

    def __missing__(self, alike: int) -> tuple[int, ...]:
        cards = [BIT[card] for card in cards_in(alike)]
        self[alike] = sets = tuple(sum(some) for size in (4, 3) for some in combinations(cards, size))
        return sets


_SETS = _Sets()
# For each holding of one suit, the value of the cards in no run. A list is the quickest table that Python
# has, so an entry that is not worked out yet shows itself by making any sum negative.
_OUTSIDE_RUNS = [-1000] * (_ONE_SUIT + 1)
_bit_of = BIT.__getitem__


def holding(cards: Iterable[Card]) -> int:
    """`cards` must all be different."""
    return sum(map(_bit_of, cards))


def cards_in(held: int) -> Cards:
    """By suit, then rank."""
    cards = []
    while held:
        lowest = held & -held
        cards.append(_CARD[lowest])
        held ^= lowest
    return tuple(cards)


def least_deadwood(cards: Iterable[Card]) -> int:
    return least(sum(map(_bit_of, cards)))


def least(held: int, set_ranks: int = _ONE_SUIT) -> int:
    """The least deadwood of a holding, with sets only of `set_ranks`."""
    low, high = held & 0x3FFF_FFFF, held >> 30
    clubs, diamonds, hearts, spades = low & 0x7FFF, low >> 15, high & 0x7FFF, high >> 15
    best = _OUTSIDE_RUNS[clubs] + _OUTSIDE_RUNS[diamonds] + _OUTSIDE_RUNS[hearts] + _OUTSIDE_RUNS[spades]
    if best < 0:
        best = sum(map(_work_out, (clubs, diamonds, hearts, spades)))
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
    one, two, three = ((held << turn | held >> 60 - turn) for turn in (15, 30, 45))
    return (runs | one & two | one & three | two & three) & _DECK


def _work_out(suit: int) -> int:
    starts = suit & suit >> 1 & suit >> 2
    loose = suit & ~(starts | starts << 1 | starts << 2)
    _OUTSIDE_RUNS[suit] = sum(min(card.rank, 10) for card in cards_in(loose))
    return _OUTSIDE_RUNS[suit]
