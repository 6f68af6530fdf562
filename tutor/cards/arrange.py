"""The melds in a hand, and the exact best way to split it. Jokers and duplicates included."""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, KING, Card, Cards, repeated, without
from tutor.cards.least_loose import LeastLoose, jokers_last
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, MeldRules
from tutor.cards.work_limit import limited_or_skipped, spend

_LARGE_HAND = 32
_PART = 20


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    loose: Cards


def all_melds(hand: Cards, rules: MeldRules) -> list[Meld]:
    """Every different meld that can be made from `hand`."""
    spend(20 + 2 * len(hand))
    return [*sets_in(hand, rules), *runs_in(hand, rules)]


def short_melds(hand: Cards, rules: MeldRules) -> list[Meld]:
    """Those that cannot be cut into two melds. With jokers they are far fewer, and hold the same cards."""
    spend(10 + 3 * len(hand))
    return [*sets_in(hand, rules, short_only=True), *runs_in(hand, rules, short_only=True)]


def best_arrangements(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Iterator[Arrangement]:
    """Every split of `hand` whose loose cards are worth least, lazily. There is always one."""
    least = LeastLoose(hand, short_melds(hand, rules), value)
    in_no_meld = tuple(card for card in hand if card not in least.in_melds)

    def splits(left: int, total: int, melds: tuple[Meld, ...], loose: Cards) -> Iterator[Arrangement]:
        held = least.unpacked(left)
        if not held:
            spend(20)
            yield Arrangement(melds, tuple(sorted(loose, key=jokers_last)))
            return
        card = held[0]
        for meld in () if card.is_joker else _longest_first(held, rules):
            rest = left - least.packed(meld.cards)
            if least.within(rest, total) <= total:
                yield from splits(rest, total, (*melds, meld), loose)
        rest, total = left - least.packed((card,)), total - least.value[card]
        if total >= 0 and least.within(rest, total) <= total:
            yield from splits(rest, total, melds, (*loose, card))

    whole = least.packed(hand) - least.packed(in_no_meld)
    return splits(whole, least.exactly(whole), (), in_no_meld)


def best_arrangement(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Arrangement:
    """One best split. Up to `_LARGE_HAND` cards it is the first of `best_arrangements`, with long melds."""
    if len(hand) <= _LARGE_HAND:
        return next(best_arrangements(hand, rules, value))
    least = LeastLoose(hand, short_melds(hand, rules), value)
    melds = tuple(least.melds(least.packed(card for card in hand if card in least.in_melds)))
    loose = without(hand, (card for meld in melds for card in meld.cards))
    return Arrangement(melds, tuple(sorted(loose, key=jokers_last)))


def good_arrangement(hand: Cards, rules: MeldRules, value: Callable[[Card], int]) -> Arrangement:
    """The best split. In practice a huge hand past the work limit gets a good one, a part at a time."""
    with limited_or_skipped():
        return best_arrangement(hand, rules, value)
    waiting = sorted(hand, key=jokers_last)
    melds: tuple[Meld, ...] = ()
    loose: Cards = ()
    for start in range(0, len(waiting), _PART):
        found, loose = best_arrangement((*loose, *waiting[start : start + _PART]), rules, value)
        melds += found
    return Arrangement(melds, loose)


def sets_in(hand: Cards, rules: MeldRules, short_only: bool = False) -> Iterator[Meld]:
    """`short_only` leaves out those that can be cut into two melds."""
    by_rank: dict[int, list[Card]] = {}
    for card in sorted(hand):
        by_rank.setdefault(card.rank, []).append(card)
    jokers = len(by_rank.pop(JOKER.rank, ()))
    for rank, alike in by_rank.items():
        if len(alike) + jokers < MIN_SET:
            continue
        for size in range(
            rules.min_real,
            min(len(alike), 2 * MIN_SET - 1 if short_only else rules.max_set, rules.max_set) + 1,
        ):
            spend(comb(len(alike), size) // 5)
            for real in dict.fromkeys(combinations(alike, size)):
                spend(2)
                if rules.suits_repeat or not repeated(real):
                    for wild in range(max(0, MIN_SET - size), min(jokers, rules.max_set - size) + 1):
                        if short_only and size + wild >= 2 * MIN_SET and size >= 2 * rules.min_real:
                            break
                        spend(4)
                        yield Meld(Kind.SET, real + (JOKER,) * wild, rank)


def runs_in(hand: Cards, rules: MeldRules, short_only: bool = False) -> Iterator[Meld]:
    """`short_only` leaves out those that can be cut into two melds."""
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
                spend(1 + 5 * len(growing))
                length = place - lowest + 1
                if short_only and length >= 2 * shortest:
                    growing = [run for run in growing if not _can_be_cut(run[0], rules)]
                if not growing:
                    break
                for cards, wild in growing if length >= shortest else ():
                    if length - wild >= rules.min_real and not _goes_low(place, length, wild):
                        yield Meld(Kind.RUN, cards, lowest, suit)


def _longest_first(hand: Cards, rules: MeldRules) -> Iterator[Meld]:
    """The melds with the first and lowest card of `hand`, lazily. Equally long ones as in `all_melds`."""
    card, jokers = hand[0], hand.count(JOKER)
    alike = tuple(other for other in hand if other.rank in (card.rank, JOKER.rank))
    sets = [meld for meld in sets_in(alike, rules) if card in meld.cards] if len(alike) >= MIN_SET else []
    held = {other.rank: other for other in hand if other.suit == card.suit}
    if card.rank == ACE and rules.high_ace:
        held[HIGH_ACE] = card
    # An ace can be at either end, and any other card has only jokers below it.
    starts = range(ACE, rules.top) if HIGH_ACE in held else range(max(ACE, card.rank - jokers), card.rank + 1)

    def fillings(lowest: int, place: int, wild: int) -> Iterator[Cards]:
        """The cards from `lowest` to `place`, with at most `wild` jokers where a real card is held."""
        if place < lowest:
            yield ()
            return
        spend(1)
        if place not in held:
            yield from ((*below, JOKER) for below in fillings(lowest, place - 1, wild))
            return
        yield from ((*below, held[place]) for below in fillings(lowest, place - 1, wild))
        if wild and held[place] != card:
            yield from ((*below, JOKER) for below in fillings(lowest, place - 1, wild - 1))

    longest_run = min(rules.max_run, len(held) + jokers)
    for length in range(max(longest_run, len(alike)), MIN_SET - 1, -1):
        yield from (meld for meld in sets if len(meld.cards) == length)
        for lowest in starts if rules.min_run <= length <= longest_run else ():
            highest = lowest + length - 1
            if highest > rules.top or not (
                lowest <= card.rank <= highest or (highest in held and highest == HIGH_ACE)
            ):
                continue
            spend(2)
            spare = jokers - sum(place not in held for place in range(lowest, highest + 1))
            for cards in fillings(lowest, highest, spare) if spare >= 0 else ():
                spend(6)
                wild = cards.count(JOKER)
                if length - wild >= rules.min_real and not _goes_low(highest, length, wild):
                    yield Meld(Kind.RUN, cards, lowest, card.suit)


def _goes_low(highest: int, length: int, jokers: int) -> bool:
    """An ace laid with 2 to K goes low, so that run is not listed with the ace on top too."""
    return highest == HIGH_ACE and length == KING and not jokers


def _can_be_cut(cards: Cards, rules: MeldRules) -> bool:
    real = len(cards) - cards.count(JOKER)
    for cut in range(rules.min_run, len(cards) - rules.min_run + 1):
        if rules.min_real <= cut - cards[:cut].count(JOKER) <= real - rules.min_real:
            return True
    return False
