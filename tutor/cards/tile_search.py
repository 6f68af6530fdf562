"""The exact search for tiles: lay out given tiles in melds, leaving the fewest on the rack.

It goes through the numbers from 1 to 13. All that one number needs to know of those before it is the runs
still open in each colour and the jokers left (the idea of van Rijn, Takes and Vis).
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from tutor.cards.card import COLOURS, JOKER, KING, RANKS, Card, Cards
from tutor.cards.meld import Kind, Meld
from tutor.cards.tile_bounds import ALL_LONG, NEVER, ColourBound, Memo, TileCopies, tile_copies
from tutor.cards.tile_choices import Counts, GroupChoice, RunChoice, Vacancies, group_choices, lay_out
from tutor.cards.work_limit import spend

_IDEAL = (ALL_LONG,) * len(COLOURS)
_MANY_STATES = 4  # states met at one number before it pays to solve the ideal one
# A joker that starts a run can go on top instead, or a long run can be split round it. So it is needed
# there only from this number up, or just below a kept run.
_JOKER_LEADS = 9

# How many there are of each colour, as the digits of one number in base 8, which is quick to add and look up.
_Tally = int
_ONE = {colour: 8**at for at, colour in enumerate(COLOURS)}
_ONE_OF_EACH = sum(_ONE.values())


# The choices for one number, and the plan for those above it.
_Plan = tuple[tuple[RunChoice, ...], GroupChoice, "_Plan | None"]
_GroupTable = Memo[tuple[int, ...], tuple[tuple[int, int, GroupChoice], ...]]

# A floor, the jokers used (fewest first), the tiles left over here, the next state, and the choices.
_Way = tuple[int, int, int, tuple[int, int, int, int, int], tuple[RunChoice, ...], GroupChoice]


class _OneNumber(NamedTuple):
    """What can be done with the tiles of one number, in runs and in groups."""

    copies: tuple[TileCopies, ...]
    vacancies: Vacancies
    groups: _GroupTable


class _FromNumber:
    """All colours from one number up."""

    __slots__ = ("_groups", "_known", "bounds", "rest")

    def __init__(
        self, bounds: Sequence[ColourBound], groups: _GroupTable, rest: "_FromNumber | _End"
    ) -> None:
        self.bounds, self._groups, self.rest = bounds, groups, rest
        # With a plan the number is exact. Without, it is a floor.
        self._known: dict[tuple[int, ...], tuple[int, _Plan | None]] = {}

    def best(self, state: tuple[int, ...], limit: int) -> tuple[int, _Plan | None]:
        """The fewest tiles left over and how, or a number above `limit`.

        `state` is each colour's open runs, and last the jokers left.
        """
        floor, plan = self._known.get(state) or (0, None)
        if plan is not None or floor > limit:
            return floor, plan
        if len(self._known) > _MANY_STATES and state[:-1] != _IDEAL:
            # No state does better than the one where any tile can go on a run, and none must.
            floor = max(floor, self.best((*_IDEAL, state[-1]), limit)[0])
            if floor > limit:
                return floor, None
        for bound, _, over, after, choices, groups in self._ways(state, limit):
            if bound > limit or floor > limit:
                break
            later, rest = self.rest.best(after, limit - over)
            if over + later <= limit:
                plan, limit = (choices, groups, rest), over + later - 1
        known = self._known[state] = (limit + 1, plan)
        return known

    def _ways(self, state: tuple[int, ...], limit: int) -> list[_Way]:
        """Every way through this number that could stay within `limit`; likeliest first."""
        r, b, y, k, jokers = state
        red, blue, yellow, black = self.bounds
        next_red, next_blue, next_yellow, next_black = red.rest, blue.rest, yellow.rest, black.rest
        table = self._groups
        ways: list[_Way] = []
        for floor1, spare1, left1, r2, choice1 in red.options[r + jokers]:
            if floor1 > limit:
                break
            for floor2, spare2, left2, b2, choice2 in blue.options[b + spare1]:
                if floor1 + floor2 + yellow[y + spare2] + black[k + spare2] > limit:
                    continue
                for floor3, spare3, left3, y2, choice3 in yellow.options[y + spare2]:
                    slack = limit - floor1 - floor2 - floor3
                    if slack < 0:
                        break
                    for floor4, spare4, left4, k2, choice4 in black.options[k + spare3]:
                        if floor4 > slack:
                            break
                        for spare, over, groups in table[left1, left2, left3, left4, spare4]:
                            if over > limit:
                                continue
                            bound = over + next_red[r2 + spare] + next_blue[b2 + spare]
                            if bound > limit:
                                continue
                            bound += next_yellow[y2 + spare] + next_black[k2 + spare]
                            if bound <= limit:
                                after, choices = (r2, b2, y2, k2, spare), (choice1, choice2, choice3, choice4)
                                ways.append((bound, -spare, over, after, choices, groups))
        spend(40 + 3 * len(ways))
        ways.sort()
        return ways


class _End(NamedTuple):
    """Past 13. The bounds have seen to it that no short run is open."""

    rack_jokers: int
    bounds: tuple[None, ...] = (None,) * len(COLOURS)

    def best(self, state: tuple[int, ...], limit: int) -> tuple[int, None]:
        return (state[-1] if state[-1] <= self.rack_jokers else NEVER), None


@lru_cache(maxsize=1000)
def _group_table(optional: _Tally, vacancies: Vacancies) -> _GroupTable:
    """The group choices for the copies left in each colour and, last, the jokers."""
    spare = _counts(optional)
    return Memo(lambda left: group_choices(left[:-1], tuple(map(min, spare, left)), vacancies, left[-1]))


@contextmanager
def without_gc() -> Iterator[None]:
    """Searches make many small objects and no cycles. Looking through them costs a third of a long search."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class TileSearch:
    """Solves positions. What it learns of the high numbers in one it uses again in the next."""

    def __init__(self) -> None:
        self._bounds: dict[tuple[TileCopies, int], ColourBound] = {}
        self._numbers: dict[tuple[tuple[TileCopies, ...], Vacancies, _FromNumber | _End], _FromNumber] = {}

    def solve(self, kept: Sequence[Meld], loose: Cards, rack: Cards, at_least: int = 1) -> list[Cards] | None:
        """Melds with all of `loose` and the most of `rack`, or None if that is under `at_least`.

        The `kept` melds come first, in their order. They may grow but are not taken apart.
        """
        spend(600)
        jokers, limit = (loose + rack).count(JOKER), len(rack) - at_least
        over, plan = self._from_one(kept, loose, rack).best((0, 0, 0, 0, jokers), limit)
        if over > limit:
            return None
        choices = []
        while plan is not None:
            runs, groups, plan = plan
            choices.append((runs, groups))
        return lay_out(kept, choices)

    def _from_one(self, kept: Sequence[Meld], loose: Cards, rack: Cards) -> _FromNumber:
        held, optional = _tallies(loose + rack), _tallies(rack)
        starts, ends = [0] * len(held), [0] * len(held)
        for meld in kept:
            if meld.kind is Kind.RUN:
                starts[meld.rank] += _ONE[meld.suit]
                ends[meld.rank + len(meld.cards) - 1] += _ONE[meld.suit]
        vacancies = _vacancies(kept)
        number: _FromNumber | _End = _End(rack.count(JOKER))
        for n in reversed(RANKS):
            room = held[n + 1] + starts[n + 1]
            leads = _ONE_OF_EACH if n >= _JOKER_LEADS else starts[n + 1] + starts[n + 2]
            tiles = _tiles_of_number(held[n], optional[n], starts[n], ends[n], room, leads, vacancies[n])
            number = self._number(tiles, number)
        assert isinstance(number, _FromNumber)
        return number

    def _number(self, tiles: _OneNumber, rest: _FromNumber | _End) -> _FromNumber:
        key = (tiles.copies, tiles.vacancies, rest)
        if (number := self._numbers.get(key)) is None:
            bounds = []
            for here, above in zip(tiles.copies, rest.bounds, strict=True):
                if (bound := self._bounds.get(link := (here, id(above)))) is None:
                    bound = self._bounds[link] = ColourBound(here, above)
                bounds.append(bound)
            number = self._numbers[key] = _FromNumber(bounds, tiles.groups, rest)
        return number


@lru_cache(maxsize=1000)
def _tiles_of_number(
    held: _Tally,
    optional: _Tally,
    starts: _Tally,
    ends: _Tally,
    room: _Tally,
    leads: _Tally,
    vacancies: Vacancies,
) -> _OneNumber:
    """The arguments are as for `TileCopies`, but for all colours."""
    counts = map(_counts, (held, optional, starts, ends))
    needs = _group_jokers(held, vacancies)
    copies = tuple(map(tile_copies, *counts, needs, _counts(room), map(bool, _counts(leads))))
    return _OneNumber(copies, vacancies, _group_table(optional, vacancies))


def _tallies(tiles: Cards) -> list[_Tally]:
    """The tiles of each number up to 15."""
    tallies = [0] * (KING + 3)
    for rank, colour in tiles:
        if rank:
            tallies[rank] += _ONE[colour]
    return tallies


@cache
def _counts(tally: _Tally) -> Counts:
    return tuple(tally // one % 8 for one in _ONE.values())


def _vacancies(kept: Sequence[Meld]) -> dict[int, Vacancies]:
    vacancies: dict[int, Vacancies] = dict.fromkeys(RANKS, ())
    for meld in kept:
        if meld.kind is Kind.SET and len(meld.cards) < len(COLOURS):
            vacancies[meld.rank] += (_missing(meld.rank, meld.cards),)
    return vacancies


@lru_cache(maxsize=1000)
def _missing(rank: int, group: Cards) -> tuple[int, ...]:
    return tuple(at for at, colour in enumerate(COLOURS) if Card(rank, colour) not in group)


@cache
def _group_jokers(held: _Tally, vacancies: Vacancies) -> list[tuple[int, ...]]:
    counts, needs = _counts(held), []
    for colour in range(len(COLOURS)):
        others = counts[:colour] + counts[colour + 1 :]
        places = sum(colour in vacancy for vacancy in vacancies)
        new_groups = [max(0, copies - places) for copies in range(3)]
        needs.append(tuple(max(0, 2 * new - sum(min(new, n) for n in others)) for new in new_groups))
    return needs
