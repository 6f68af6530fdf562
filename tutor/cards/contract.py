"""The exact search for a Liverpool contract in a hand."""

from collections.abc import Iterator
from functools import cache

from tutor.cards.arrange import runs_in, sets_in
from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import Kind, Meld, MeldRules
from tutor.cards.shedding import shed
from tutor.cards.work_limit import spend


def contracts(
    hand: Cards, kinds: tuple[Kind, ...], rules: MeldRules, whole: bool
) -> Iterator[tuple[Meld, ...]]:
    """Every way to make melds of just these `kinds` from `hand`, lazily; all of it, if `whole`."""

    @cache
    def possible(left: Cards, done: int) -> bool:
        if done == len(kinds):
            return not (whole and left)
        if whole:
            return shed(left, (), rules, lambda card: 0, kinds[done:], most_left=0) is not None
        return any(possible(rest, done + 1) for _, rest in melds(left, done))

    def melds(left: Cards, done: int) -> Iterator[tuple[Meld, Cards]]:
        found = sets_in(left, rules) if kinds[done] is Kind.SET else runs_in(left, rules)
        return ((meld, without(left, meld.cards)) for meld in found)

    def fill(left: Cards, chosen: tuple[Meld, ...]) -> Iterator[tuple[Meld, ...]]:
        spend(10 + len(left))
        if not possible(left, len(chosen)):
            return
        if len(chosen) == len(kinds):
            yield chosen
            return
        for meld, rest in melds(left, len(chosen)):
            if not chosen or chosen[-1].kind is not meld.kind or _order(chosen[-1]) <= _order(meld):
                yield from fill(rest, (*chosen, meld))

    return fill(tuple(sorted(hand)), ())


def _order(meld: Meld) -> tuple[object, ...]:
    """The order in which melds of one kind are found, so that no contract is listed twice."""
    if meld.kind is Kind.SET:
        real = tuple(card for card in meld.cards if card != JOKER)
        return meld.rank, len(real), real, len(meld.cards)
    return meld.suit, meld.rank, len(meld.cards), [card == JOKER for card in reversed(meld.cards)]
