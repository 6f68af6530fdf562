"""The cards of a hand that come nearest to a Liverpool contract. Jokers are left to fill the holes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, KING, SUITS, Card, Cards, without
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, card_at
from tutor.cards.work_limit import spend

MIN_RUN = 4
_CARD = 1000  # one more card in the plan outweighs any chances of filling it
_ACES = 1 << ACE | 1 << HIGH_ACE

_Layers = tuple[int, ...]  # the places of one suit that are held at least once, twice, and so on, as bits
_Options = dict[tuple[int, int], tuple[int, tuple[Meld, ...]]]  # by number of runs and their total length


class Plan(NamedTuple):
    parts: tuple[Meld, ...]  # two or more real cards each, with a joker in every hole
    spare: Cards  # the real cards that are in no part

    @property
    def progress(self) -> int:
        """How many cards are in place, less the first of each meld, which any card can be."""
        return sum(len(held(part)) - 1 for part in self.parts)

    def part_with(self, card: Card) -> Meld | None:
        return max((part for part in self.parts if card in part.cards), key=_fullness, default=None)


def held(part: Meld) -> Cards:
    return tuple(card for card in part.cards if not card.is_joker)


def holes(part: Meld) -> int:
    return part.cards.count(JOKER)


def missing(part: Meld) -> Cards:
    """The cards that the holes of a run stand for."""
    return without(part.meaning, part.cards)


def plan_for(hand: Cards, kinds: tuple[Kind, ...], live: Counter[Card]) -> Plan:
    """The best plan for a contract whose melds may all be as short as the rules allow."""
    sets, runs = kinds.count(Kind.SET), kinds.count(Kind.RUN)
    real = tuple(sorted(card for card in hand if not card.is_joker))

    @cache
    def worth(part: Meld) -> int:
        wanted = missing(part) if part.suit else (Card(part.rank, suit) for suit in SUITS)
        chance = 20 + 4 * sum(live[card] for card in wanted) // holes(part) if holes(part) else 60
        return (len(part.cards) - holes(part) - 1) * _CARD + chance

    def best_sets(left: Cards) -> tuple[Meld, ...]:
        return tuple(sorted(_sets(left), key=worth, reverse=True)[:sets]) if sets else ()

    most = -1
    best: tuple[Meld, ...] = ()
    ceiling = sum(map(worth, best_sets(real))) + 60 * sets

    def choose(left: Cards, chosen: tuple[Meld, ...], so_far: int) -> None:
        """Runs come first, the better before the worse. The sets make do with what is left."""
        nonlocal most, best
        spend(50 + len(left) // 2)
        for run in sorted(_short_runs(left), key=worth, reverse=True) if len(chosen) < runs else ():
            if so_far + worth(run) * (runs - len(chosen)) + ceiling <= most:
                break
            choose(without(left, run.cards), (*chosen, run), so_far + worth(run))
        if so_far + ceiling > most and so_far + sum(map(worth, parts := best_sets(left))) > most:
            most, best = so_far + sum(map(worth, parts)), parts + chosen

    choose(real, (), 0)
    return _plan(real, best)


def whole_hand_plan(hand: Cards, runs: int, size: int, live: Counter[Card]) -> Plan:
    """For `runs` runs that are `size` cards long together."""
    options: _Options = {(0, 0): (0, ())}
    for suit in SUITS:
        gone = sum(1 << place for place in range(ACE, HIGH_ACE + 1) if live[card_at(place, suit)] <= 0)
        joined: _Options = {}
        for (count, length), (worth, parts) in options.items():
            for (more, longer), (gain, added) in _long_runs(suit, _layers(hand, suit), gone, runs).items():
                if count + more <= runs and length + longer + MIN_RUN * (runs - count - more) <= size:
                    _offer(joined, count + more, length + longer, worth + gain, parts + added)
        options = joined
    parts = max(options.values(), key=lambda option: option[0])[1]
    return _plan(tuple(sorted(card for card in hand if not card.is_joker)), parts)


def _plan(real: Cards, parts: tuple[Meld, ...]) -> Plan:
    spare = without(real, (card for part in parts for card in part.cards))
    return Plan(tuple(sorted(parts, key=_fullness, reverse=True)), spare)


def _fullness(part: Meld) -> tuple[int, int]:
    return -holes(part), len(part.cards)


def _sets(cards: Cards) -> Iterator[Meld]:
    by_rank: dict[int, list[Card]] = {}
    for card in cards:
        by_rank.setdefault(card.rank, []).append(card)
    for rank, alike in by_rank.items():
        for start in range(0, len(alike) - 1, MIN_SET):
            yield Meld(Kind.SET, (*alike[start:], JOKER)[:MIN_SET], rank)


def _short_runs(cards: Cards) -> Iterator[Meld]:
    for suit in SUITS:
        yield from _windows(suit, _layers(cards, suit)[0])


@lru_cache(maxsize=1024)
def _windows(suit: str, places: int) -> list[Meld]:
    starts = range(ACE, HIGH_ACE - MIN_RUN + 2)
    return [
        _run(suit, places, low, MIN_RUN) for low in starts if (places & _span(low, MIN_RUN)).bit_count() > 1
    ]


@lru_cache(maxsize=256)
def _long_runs(suit: str, layers: _Layers, gone: int, most: int) -> _Options:
    """The best runs in one suit. `gone` are the places that no card is left to fill."""

    @cache
    def best(layers: _Layers, first: int, runs: int) -> _Options:
        options: _Options = {(0, 0): (0, ())}
        places = layers[0]
        for low in range(first, HIGH_ACE - MIN_RUN + 2) if runs and places.bit_count() > 1 else ():
            longest = min(KING, HIGH_ACE - low + 1) if places >> low & 1 else MIN_RUN
            for length in range(MIN_RUN, longest + 1):
                span = _span(low, length)
                count = (places & span).bit_count()
                if count < 2 or (length > MIN_RUN and not places >> (low + length - 1) & 1):
                    continue
                worth = (count - 1) * _CARD - 5 * (length - count) - 40 * (span & ~places & gone).bit_count()
                run, taken = _run(suit, places, low, length), span | _ACES if span & _ACES else span
                lower = zip(layers, (*layers[1:], 0), strict=True)
                left = tuple((this & ~taken | below & taken) >> low << low for this, below in lower)
                for (more, longer), (gain, parts) in best(left, low, runs - 1).items():
                    _offer(options, more + 1, length + longer, worth + gain, (run, *parts))
        return options

    return best(layers, ACE, most)


def _offer(options: _Options, count: int, length: int, worth: int, parts: tuple[Meld, ...]) -> None:
    spend(4)
    if worth > options.get((count, length), (-1,))[0]:
        options[count, length] = worth, parts


def _layers(cards: Cards, suit: str) -> _Layers:
    layers = [0, 0, 0]  # there are at most three decks
    for card in cards:
        if card.suit == suit:
            bit = _ACES if card.rank == ACE else 1 << card.rank
            layers[sum(bool(layer & bit) for layer in layers)] |= bit
    return tuple(layers)


def _span(low: int, length: int) -> int:
    return (1 << length) - 1 << low


def _run(suit: str, places: int, low: int, length: int) -> Meld:
    cards = tuple(
        card_at(place, suit) if places >> place & 1 else JOKER for place in range(low, low + length)
    )
    return Meld(Kind.RUN, cards, low, suit)
