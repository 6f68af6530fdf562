"""Lower bounds on the tiles that must be left over, which prune most of the tile search.

Each colour is solved alone, as if the others would always help with its groups.
"""

from collections.abc import Callable
from functools import cache
from operator import le
from typing import TypeVar

from tutor.cards.tile_choices import RunChoice, run_choices

NEVER = 1000  # more tiles left over than there are

# A state is one small number, for speed. Its digits in base 8 are the open runs with one tile, those
# with two, those with enough, and last the jokers left.
_BASE = 8
ALL_LONG = 4 * _BASE  # as many long runs as two copies and two jokers could go on


# The floor if it is chosen, the jokers and the copies that it leaves, the next state less its jokers.
Option = tuple[int, int, int, int, RunChoice]
_Outcomes = tuple[tuple[int, int], ...]  # tiles left over, and the next state
_Ways = tuple[tuple[int, int, int, RunChoice, _Outcomes], ...]

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out a missing value. Looking one up costs far less than calling a cached function."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class TileCopies:
    """One tile's copies, and the ways through them from each state."""

    def __init__(
        self,
        held: int,
        optional: int,
        starts: int,
        ends: int,
        group_jokers: tuple[int, ...],
        room: int,
        joker_leads: bool,
    ) -> None:
        """`optional` copies may stay on the rack. `starts` and `ends` count kept runs. Groups can take
        n copies with `group_jokers[n]` jokers. The next number has `room` for so many runs.
        A run may start here with a joker if `joker_leads`.
        """
        self.held, self.optional, self.starts, self.ends = held, optional, starts, ends
        self.group_jokers, self.room, self.joker_leads = group_jokers, room, joker_leads
        self.ways = Memo(self._ways)
        self.best_ways = Memo(self._best_ways)

    def _ways(self, state: int) -> _Ways:
        """Each run choice, as in an `Option`, with what groups can make of it."""
        ones, twos, long, jokers = _digits(state)
        ways = []
        for choice, runs in run_choices((ones, twos, long), self.starts, self.ends, self.held, jokers):
            left, used = self.held - choice[0], choice[1]
            if used and runs[0] and not self.joker_leads:
                continue
            spare = jokers - used
            outcomes = [
                (left - grouped, after + still)
                for grouped in range(max(0, left - self.optional), left + 1)
                if (still := spare - self.group_jokers[grouped]) >= 0
                and (after := self._next(runs, still)) is not None
            ]
            if outcomes:
                ways.append((spare, left, self._next(runs, spare) or 0, choice, tuple(outcomes)))
        return tuple(ways)

    def _best_ways(self, state: int) -> _Outcomes:
        return _unbeaten(tuple([outcome for *_, outcomes in self.ways[state] for outcome in outcomes]))

    def _next(self, runs: tuple[int, int, int], jokers: int) -> int | None:
        """Forgets long runs that cannot go on. None if a short one cannot."""
        ones, twos, long = runs
        free = self.room + jokers - ones - twos
        return ((ones * _BASE + twos) * _BASE + min(long, free)) * _BASE if free >= 0 else None


tile_copies = cache(TileCopies)


@cache
def _unbeaten(outcomes: _Outcomes) -> _Outcomes:
    """The outcomes that no other is as good as in every respect, fewest left over first."""
    merits = []
    for over, after in set(outcomes):
        ones, twos, long, jokers = _digits(after)
        merits.append((over, -jokers, ones, ones + twos, -ones - twos - long, after))
    # In this order, an outcome can only be beaten by an earlier one.
    best: list[tuple[int, ...]] = []
    for own in sorted(merits):
        if not any(all(map(le, other[:-1], own)) for other in best):
            best.append(own)
    return tuple([(own[0], own[-1]) for own in best])


class ColourBound(dict[int, int]):
    """The floor for each state, from one number up. Worked out when first looked up."""

    __slots__ = ("_best_ways", "options", "rest")

    def __init__(self, here: TileCopies, rest: "ColourBound | None") -> None:
        self._best_ways = here.best_ways
        self.rest: dict[int, int] = _PAST_THIRTEEN if rest is None else rest
        self.options = options = _Options()
        options.ways, options.rest = here.ways, self.rest

    def __missing__(self, state: int) -> int:
        floor, rest = NEVER, self.rest
        for over, after in self._best_ways[state]:
            if over >= floor:
                break
            if (total := over + rest[after]) < floor:
                floor = total
        self[state] = floor
        return floor


class _Options(dict[int, list[Option]]):
    """The run choices that might work from each state, lowest floor first."""

    __slots__ = ("rest", "ways")
    rest: dict[int, int]
    ways: dict[int, _Ways]

    def __missing__(self, state: int) -> list[Option]:
        options, rest = [], self.rest
        for spare, left, after, choice, outcomes in self.ways[state]:
            floor = NEVER
            for over, then in outcomes:
                if over < floor and (total := over + rest[then]) < floor:
                    floor = total
            if floor < NEVER:
                options.append((floor, spare, left, after, choice))
        options.sort()
        self[state] = options
        return options


@cache
def _digits(state: int) -> tuple[int, int, int, int]:
    return state // _BASE**3, state // _BASE**2 % _BASE, state // _BASE % _BASE, state % _BASE


_PAST_THIRTEEN: Memo[int, int] = Memo(lambda state: NEVER if any(_digits(state)[:2]) else 0)
