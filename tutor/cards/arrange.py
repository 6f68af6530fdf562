"""The melds in a hand, and the exact best way to split it. Jokers and twins included."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, KING, Card, Cards, repeated
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, MeldRules

# A hand is one number, with a field for the copies of each card. A field's top bit shows a borrow.
_FIELD = 6


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    loose: Cards


def all_melds(hand: Cards, rules: MeldRules) -> list[Meld]:
    """Every different meld that can be made from `hand`."""
    return [*sets_in(hand, rules), *runs_in(hand, rules)]


def best_arrangements(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Iterator[Arrangement]:
    """Every split of `hand` whose loose cards are worth least, lazily. There is always one."""
    cards = sorted(set(hand), key=lambda card: (card.is_joker, card))
    one = {card: 1 << _FIELD * index for index, card in enumerate(cards)}
    borrows = sum(one.values()) << _FIELD - 1
    choices: list[list[tuple[Meld | None, int, int]]] = [[] for _ in cards]
    for meld in sorted(all_melds(hand, rules), key=lambda meld: -len(meld.cards)):
        used = sum(map(one.__getitem__, meld.cards))
        choices[_first(used)].append((meld, 0, used))
    for card, options in zip(cards, choices, strict=True):
        options.append((None, value(card), one[card]))
    known = {0: 0}

    def least(left: int) -> int:
        if left not in known:
            known[left] = min(
                cost + least(left - used)
                for _, cost, used in choices[_first(left)]
                if (left + borrows - used) & borrows == borrows
            )
        return known[left]

    def splits(left: int, melds: tuple[Meld, ...], loose: Cards) -> Iterator[Arrangement]:
        if not left:
            yield Arrangement(melds, loose)
            return
        for meld, cost, used in choices[_first(left)]:
            if (left + borrows - used) & borrows == borrows and cost + least(left - used) == least(left):
                if meld:
                    yield from splits(left - used, (*melds, meld), loose)
                else:
                    yield from splits(left - used, melds, (*loose, cards[_first(left)]))

    return splits(sum(map(one.__getitem__, hand)), (), ())


def best_arrangement(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Arrangement:
    return next(best_arrangements(hand, rules, value))


def sets_in(hand: Cards, rules: MeldRules) -> Iterator[Meld]:
    by_rank: dict[int, list[Card]] = {}
    for card in sorted(hand):
        by_rank.setdefault(card.rank, []).append(card)
    jokers = len(by_rank.pop(JOKER.rank, ()))
    for rank, alike in by_rank.items():
        if len(alike) + jokers < MIN_SET:
            continue
        for size in range(rules.min_real, min(len(alike), rules.max_set) + 1):
            for real in dict.fromkeys(combinations(alike, size)):
                if rules.suits_repeat or not repeated(real):
                    for wild in range(max(0, MIN_SET - size), min(jokers, rules.max_set - size) + 1):
                        yield Meld(Kind.SET, real + (JOKER,) * wild, rank)


def runs_in(hand: Cards, rules: MeldRules) -> Iterator[Meld]:
    jokers, top, shortest = hand.count(JOKER), rules.top, rules.min_run
    for suit in rules.suits:
        held = {card.rank: card for card in hand if card.suit == suit}
        if len(held) + jokers < shortest or len(held) < rules.min_real:
            continue
        if ACE in held:
            held[HIGH_ACE] = held[ACE]
        for lowest in range(ACE, top - shortest + 2):
            if not (jokers or (lowest in held and lowest + 1 in held)):
                continue
            growing: list[tuple[Cards, int]] = [((), 0)]
            for place in range(lowest, min(top, lowest + rules.max_run - 1) + 1):
                longer = [((*cards, held[place]), wild) for cards, wild in growing] if place in held else []
                growing = longer + [((*cards, JOKER), wild + 1) for cards, wild in growing if wild < jokers]
                if not growing:
                    break
                length = place - lowest + 1
                for cards, wild in growing if length >= shortest else ():
                    # An ace laid with 2 to K goes low, and that run is listed already.
                    goes_low = place == HIGH_ACE and length == KING and not wild
                    if length - wild >= rules.min_real and not goes_low:
                        yield Meld(Kind.RUN, cards, lowest, suit)


def _first(cards: int) -> int:
    """The lowest field that is not empty."""
    return ((cards & -cards).bit_length() - 1) // _FIELD
