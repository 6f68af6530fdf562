"""The exact search for a Liverpool contract in a hand."""

from collections.abc import Iterator

from tutor.cards.arrange import all_melds
from tutor.cards.card import Cards, without
from tutor.cards.meld import Kind, Meld, MeldRules


def contracts(
    hand: Cards, kinds: tuple[Kind, ...], rules: MeldRules, whole: bool
) -> Iterator[tuple[Meld, ...]]:
    """Every way to make melds of just these `kinds` from `hand`, lazily; all of it, if `whole`."""
    melds = all_melds(hand, rules)

    def fill(left: Cards, chosen: tuple[Meld, ...], start: int) -> Iterator[tuple[Meld, ...]]:
        if len(chosen) == len(kinds):
            if not (whole and left):
                yield chosen
            return
        kind = kinds[len(chosen)]
        for index in range(start if chosen and chosen[-1].kind is kind else 0, len(melds)):
            meld = melds[index]
            if meld.kind is kind and len(rest := without(left, meld.cards)) + len(meld.cards) == len(left):
                yield from fill(rest, (*chosen, meld), index)

    return fill(hand, (), 0)
