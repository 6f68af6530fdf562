"""The melds in a hand, and the exact best way to split it. Jokers and twins included."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, KING, Card, Cards, repeated, without
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, MeldRules, card_at


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    loose: Cards


def all_melds(hand: Cards, rules: MeldRules) -> list[Meld]:
    """Every different meld that can be made from `hand`."""
    return [*_sets(hand, rules), *_runs(hand, rules)]


def best_arrangements(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Iterator[Arrangement]:
    """Every split of `hand` whose loose cards are worth least, lazily. There is always one."""
    cards = sorted(hand, key=lambda card: (card.is_joker, card))
    melds_from: dict[Card, list[Meld]] = {}
    for meld in sorted(all_melds(hand, rules), key=lambda meld: -len(meld.cards)):
        melds_from.setdefault(min(card for card in meld.cards if not card.is_joker), []).append(meld)

    def choices(left: Cards) -> Iterator[tuple[Meld | None, int, Cards]]:
        for meld in melds_from.get(left[0], ()):
            rest = without(left, meld.cards)
            if len(rest) + len(meld.cards) == len(left):
                yield meld, 0, rest
        yield None, value(left[0]), left[1:]

    @cache
    def least(left: Cards) -> int:
        return min(cost + least(rest) for _, cost, rest in choices(left)) if left else 0

    def splits(left: Cards, melds: tuple[Meld, ...], loose: Cards) -> Iterator[Arrangement]:
        if not left:
            yield Arrangement(melds, loose)
            return
        for meld, cost, rest in choices(left):
            if cost + least(rest) == least(left):
                yield from (
                    splits(rest, (*melds, meld), loose) if meld else splits(rest, melds, loose + left[:1])
                )

    return splits(tuple(cards), (), ())


def best_arrangement(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Arrangement:
    return next(best_arrangements(hand, rules, value))


def _sets(hand: Cards, rules: MeldRules) -> Iterator[Meld]:
    jokers = hand.count(JOKER)
    for rank, held in sorted(Counter(card.rank for card in hand if not card.is_joker).items()):
        if held + jokers < MIN_SET:
            continue
        alike = sorted(card for card in hand if card.rank == rank)
        for size in range(rules.min_real, min(held, rules.max_set) + 1):
            for real in dict.fromkeys(combinations(alike, size)):
                if rules.suits_repeat or not repeated(real):
                    for wild in range(max(0, MIN_SET - size), min(jokers, rules.max_set - size) + 1):
                        yield Meld(Kind.SET, real + (JOKER,) * wild, rank)


def _runs(hand: Cards, rules: MeldRules) -> Iterator[Meld]:
    jokers = hand.count(JOKER)
    for suit in rules.suits:
        held = {card.rank for card in hand if card.suit == suit}
        if len(held) + jokers < rules.min_run:
            continue
        for lowest in range(ACE, rules.top - rules.min_run + 2):
            growing: list[tuple[Cards, int]] = [((), 0)]
            for place in range(lowest, min(rules.top, lowest + rules.max_run - 1) + 1):
                card = card_at(place, suit)
                longer = [((*cards, card), wild) for cards, wild in growing] if card.rank in held else []
                growing = longer + [((*cards, JOKER), wild + 1) for cards, wild in growing if wild < jokers]
                if not growing:
                    break
                for cards, wild in growing:
                    # An ace laid with 2 to K goes low, and that run is listed already.
                    goes_low = place == HIGH_ACE and len(cards) == KING and not wild
                    if len(cards) >= rules.min_run and len(cards) - wild >= rules.min_real and not goes_low:
                        yield Meld(Kind.RUN, cards, lowest, suit)
