"""What to add to the knocker's melds in gin, chosen together with the melds that stay in the hand."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tutor.cards.card import Card, Cards
from tutor.cards.deadwood import holding, least
from tutor.cards.meld import Kind, Meld
from tutor.cards.work_limit import spend


class LayOff(NamedTuple):
    card: Card
    meld: int


class LayOffs(NamedTuple):
    steps: tuple[LayOff, ...]  # in an order that can be played
    deadwood: int


def best_lay_offs(hand: Cards, table: Sequence[Meld]) -> LayOffs:
    """The fewest lay-offs that leave the least deadwood."""
    ways: dict[int, tuple[LayOff, ...]] = {holding(hand): ()}
    for index, meld in enumerate(table):
        for chain in _chains(hand, meld):
            spend(5 + len(ways))
            gone = holding(chain)
            steps = tuple(LayOff(card, index) for card in chain)
            for left, before in list(ways.items()):
                if left & gone == gone:
                    ways.setdefault(left ^ gone, before + steps)
    best = min(ways, key=lambda left: (least(left), len(ways[left])))
    return LayOffs(ways[best], least(best))


def _chains(hand: Cards, meld: Meld) -> Iterator[Cards]:
    """The cards that can go on one end of `meld`, one after another, stopping anywhere."""
    if meld.kind is Kind.SET:
        yield from ((card,) for card in hand if card.rank == meld.rank)
        return
    for ranks in (range(meld.rank - 1, 0, -1), range(meld.rank + len(meld.cards), 14)):
        chain = tuple(takewhile(hand.__contains__, (Card(rank, meld.suit) for rank in ranks)))
        yield from (chain[:length] for length in range(1, len(chain) + 1))
