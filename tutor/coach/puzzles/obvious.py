"""How hard a win with cards is to see: how well a player does who makes obvious plays and never plans.

An obvious play is a meld with every card that goes with it, or a card added where it fits. The player picks
among them at random, or keeps to a habit, such as runs first, then sets, then adding. One with a habit also
adds to runs before sets. The chances are exact and count every way of winning, so a position
with an easy solution beside a hard one is easy.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import permutations
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, Card, Cards, without
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, MeldRules
from tutor.rules.game import Game

CERTAIN = 720_720  # whole numbers, since sums of floats differ between versions of Python
_NEARLY_CERTAIN, _UNLIKELY = CERTAIN * 3 // 4, CERTAIN // 4
_MANY_CARDS = 10
_PLAYS = _SET, _RUN, _ADDING = 0, 1, 2

_Row = tuple[str, int, int]  # a run's suit, lowest and highest rank; or "", a set's rank and its size
_Rows = tuple[_Row, ...]
_Kinds = tuple[Kind, ...] | None
_Habit = tuple[int, ...] | None  # the `_PLAYS` in the order that they are looked for


class Turn(NamedTuple):
    """The hand after drawing, with at most one joker. New melds are of `kinds`, or any if that is None."""

    hand: Cards
    table: tuple[Meld, ...] = ()
    taken: Card | None = None
    kinds: _Kinds = None


def level_of(game: Game, turn: Turn, one_step: bool, wanted: int = 1) -> int:
    """1 with `one_step` and else 2 if any obvious plays win, 3 if a habit nearly always does, and else 4.

    5 is a large hand where every chance is small. A level below the one that is `wanted` is not
    worked out exactly.
    """
    chance, best = _chances(game, turn), 0
    if wanted <= 3 and chance(None) == CERTAIN:
        return 1 if one_step else 2
    for habit in (*permutations(_PLAYS if game.has_table else _PLAYS[:_ADDING]), None):
        best = max(best, chance(habit))
        if best >= _NEARLY_CERTAIN or (wanted == 5 and best > _UNLIKELY):
            return 3
    return 5 if best <= _UNLIKELY and len(turn.hand) >= _MANY_CARDS else 4


def _chances(game: Game, turn: Turn) -> Callable[[_Habit], int]:
    rules = game.meld_rules

    @cache
    def melds(hand: Cards) -> list[tuple[Cards, _Row]]:
        return [(without(hand, cards), row) for cards, row in obvious_melds(hand, rules)]

    @cache
    def plays(hand: Cards, rows: _Rows, kinds: _Kinds) -> list[list[tuple[Cards, _Rows, _Kinds]]]:
        """What each leads to: laying a set, laying a run, adding to a run, and any other adding."""
        found: list[list[tuple[Cards, _Rows, _Kinds]]] = [[], [], [], []]
        for rest, row in melds(hand) if kinds != () else ():
            kind = Kind.RUN if row[0] else Kind.SET
            if kinds is None or kind in kinds:
                to_come = kinds and (*kinds[: kinds.index(kind)], *kinds[kinds.index(kind) + 1 :])
                laid = tuple(sorted((*rows, row))) if game.has_table else ()
                found[_RUN if row[0] else _SET].append((rest, laid, to_come))
        if not kinds:
            for rest, grown, to_a_run in _additions(hand, rows, rules):
                found[_ADDING + (not to_a_run)].append((rest, grown, kinds))
            if not any(found[_ADDING:]):
                found[-1] = [(*after, kinds) for after in _joker(hand, rows, rules)]
        return found

    @cache
    def chance(hand: Cards, rows: _Rows, kinds: _Kinds, habit: _Habit) -> int:
        if len(hand) <= 1 and hand != (turn.taken,) and not kinds:
            return CERTAIN
        sets, runs, to_runs, others = plays(hand, rows, kinds)
        seen = sets, runs, to_runs or others
        ways = (
            next((seen[play] for play in habit if seen[play]), [])
            if habit
            else sets + runs + to_runs + others
        )
        return sum([chance(*after, habit) for after in ways]) // len(ways) if ways else 0

    return partial(chance, tuple(sorted(turn.hand)), tuple(sorted(map(_row, turn.table))), turn.kinds)


def obvious_melds(hand: Cards, rules: MeldRules) -> Iterator[tuple[Cards, _Row]]:
    """The melds that no card of `hand` would lengthen. A joker is used only where one card is missing."""
    has_joker = JOKER in hand
    ranks: dict[int, list[Card]] = {}
    suits: dict[str, dict[int, Card]] = {}
    for card in hand:
        if card.rank:
            ranks.setdefault(card.rank, []).append(card)
            suits.setdefault(card.suit, {})[card.rank] = card
    for rank, alike in ranks.items():
        if len(alike) + has_joker >= MIN_SET:
            cards = (*alike, JOKER)[: max(len(alike), MIN_SET)]
            yield cards, ("", rank, len(cards))
    for suit, held in suits.items():
        if len(held) + has_joker >= rules.min_run:
            if rules.high_ace and ACE in held:
                held[HIGH_ACE] = held[ACE]
            for low, high in _stretches(held, has_joker, rules):
                yield tuple(held.get(place, JOKER) for place in range(low, high + 1)), (suit, low, high)


def _stretches(held: dict[int, Card], has_joker: bool, rules: MeldRules) -> Iterator[tuple[int, int]]:
    lows = sorted(place for place in held if place - 1 not in held)
    highs = dict(zip(lows, sorted(place for place in held if place + 1 not in held), strict=True))
    for low, high in highs.items():
        size = high - low + 1
        if rules.max_run < size < 2 * rules.min_run:  # too long for one meld, and too short for two
            yield from ((low, high - 1), (low + 1, high))
        elif size >= rules.min_run:
            yield low, high
        elif has_joker and size == rules.min_run - 1:
            yield from (run for run in ((low - 1, high), (low, high + 1)) if run[0] and run[1] <= rules.top)
        if has_joker and highs.get(high + 2, 0) - low + 1 >= rules.min_run:
            yield low, highs[high + 2]


def _row(meld: Meld) -> _Row:
    size = len(meld.cards)
    return meld.suit, meld.rank, meld.rank + size - 1 if meld.suit else size


def _additions(hand: Cards, rows: _Rows, rules: MeldRules) -> list[tuple[Cards, _Rows, bool]]:
    found = []
    row: _Row
    for index, (suit, low, high) in enumerate(rows):
        for at, (rank, its_suit) in enumerate(hand):
            if not suit:
                if rank != low or high >= rules.max_set:
                    continue
                row = suit, low, high + 1
            elif its_suit != suit:
                continue
            elif rank == high + 1 or (rank == ACE and high + 1 == HIGH_ACE == rules.top):
                row = suit, low, high + 1
            elif rank == low - 1:
                row = suit, rank, high
            else:
                continue
            found.append((hand[:at] + hand[at + 1 :], (*rows[:index], row, *rows[index + 1 :]), bool(suit)))
    return found


def _joker(hand: Cards, rows: _Rows, rules: MeldRules) -> list[tuple[Cards, _Rows]]:
    """It is added last, and where it lets another card follow if there is such a place."""
    if JOKER not in hand or not rows:
        return []
    rest, bridges = without(hand, (JOKER,)), []
    for index, (suit, low, high) in enumerate(rows):
        for row in ((suit, low - 1, high), (suit, low, high + 1)) if suit else ():
            if row[1] >= ACE and row[2] <= rules.top and _additions(rest, (row,), rules):
                bridges.append((rest, (*rows[:index], row, *rows[index + 1 :])))
    return bridges or [(rest, rows)]
