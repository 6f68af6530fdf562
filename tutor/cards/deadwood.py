"""Gin's least deadwood, exact and quick enough to ask thousands of times for one hint.

One deck, low aces. A holding is an int with a bit for each card and 15 bits for each suit, so a shift by
one steps along a run, and two suits fill one of CPython's 30-bit digits. Each suit's runs are looked up,
and the few choices of sets are tried on top.
"""

from collections.abc import Iterable

from tutor.cards.card import RANKS, SUITS, Card, Cards, pack
from tutor.cards.work_limit import spend

BIT = {card: 1 << 15 * SUITS.index(card.suit) + card.rank - 1 for card in pack()}
_CARD = {bit: card for card, bit in BIT.items()}
_DECK = sum(_CARD)

# For each holding of one suit, the value of the cards in no run. A list is the quickest table that Python
# has, so an entry that is not worked out yet shows itself by making any sum negative.
_OUTSIDE_RUNS = [-1000] * 2 ** len(RANKS)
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


def least(held: int) -> int:
    """The least deadwood of a holding."""
    low, high = held & 0x3FFF_FFFF, held >> 30
    c, d, h, s = low & 0x7FFF, low >> 15, high & 0x7FFF, high >> 15
    if set_ranks := c & d & (h | s) | h & s & (c | d):
        return _with_sets(c, d, h, s, set_ranks)
    value = _OUTSIDE_RUNS[c] + _OUTSIDE_RUNS[d] + _OUTSIDE_RUNS[h] + _OUTSIDE_RUNS[s]
    return value if value >= 0 else _work_out(c, d, h, s)


def completing(held: int) -> int:
    """Every card, held or not, that makes a meld with two other cards of the holding."""
    above, below = held << 1, held >> 1
    runs = above & held << 2 | above & below | below & held >> 2
    one, two, three = ((held << turn | held >> 60 - turn) for turn in (15, 30, 45))
    return (runs | one & two | one & three | two & three) & _DECK


def _with_sets(c: int, d: int, h: int, s: int, set_ranks: int) -> int:
    """The least deadwood of four suits, with a set or none at each of `set_ranks`."""
    best = _OUTSIDE_RUNS[c] + _OUTSIDE_RUNS[d] + _OUTSIDE_RUNS[h] + _OUTSIDE_RUNS[s]
    if best < 0:
        best = _work_out(c, d, h, s)
    while set_ranks and best:
        rank = set_ranks & -set_ranks
        set_ranks ^= rank
        if set_ranks:
            spend(1)
        others = ~rank
        c2, d2, h2, s2 = c & others, d & others, h & others, s & others
        rest = _with_sets(c2, d2, h2, s2, set_ranks)
        if rest and c & d & h & s & rank:  # one of the four may be of more use in a run
            spend(4)
            three_of_four = ((c, d2, h2, s2), (c2, d, h2, s2), (c2, d2, h, s2), (c2, d2, h2, s))
            rest = min(rest, *[_with_sets(*suits, set_ranks) for suits in three_of_four])
        if rest < best:
            best = rest
    return best


def _work_out(*suits: int) -> int:
    value = 0
    for suit in suits:
        if _OUTSIDE_RUNS[suit] < 0:
            starts = suit & suit >> 1 & suit >> 2
            loose = suit & ~(starts | starts << 1 | starts << 2)
            _OUTSIDE_RUNS[suit] = sum(min(rank, 10) for rank in RANKS if loose >> rank - 1 & 1)
        value += _OUTSIDE_RUNS[suit]
    return value
