"""The exact search for tiles: lay out given tiles in melds, leaving the fewest on the rack.

It sweeps the numbers from 1 to 13. All that one number needs to know of those before it is the runs
still open in each colour and the jokers left (van Rijn, Takes and Vis, "The Complexity of Rummikub
Problems"). Each colour is also solved alone, as if the others would always help with its groups. That
gives a floor for what must be left over, which cuts off most of the search.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from tutor.cards.card import COLOURS, JOKER, RANKS, Card, Cards
from tutor.cards.meld import Kind, Meld
from tutor.cards.tile_choices import (
    NO_RUNS,
    Counts,
    GroupChoice,
    RunChoice,
    Runs,
    Seats,
    group_choices,
    lay_out,
    run_choices,
)

NEVER = 1000  # more tiles left over than there are


class _Stack(NamedTuple):
    """One tile's copies, and what lies round them."""

    held: int
    optional: int  # copies that may stay on the rack
    starts: int  # kept runs that start here
    ends: int  # kept runs that end here
    group_jokers: tuple[int, ...]  # the fewest jokers that let groups take 0, 1 and 2 copies


# The floor if it is taken, the jokers it uses, the copies it leaves, the runs then open, the choice.
_Option = tuple[int, int, int, Runs, RunChoice]


class _Lane:
    """One colour alone, from one number up."""

    def __init__(self, stack: _Stack, rest: "_Lane | None") -> None:
        self.stack, self.rest = stack, rest
        self._known: dict[tuple[Runs, int], tuple[int, list[_Option]]] = {}

    def options(self, runs: Runs, jokers: int) -> tuple[int, list[_Option]]:
        """The floor, and the choices that might work, most promising first."""
        known = self._known.get((runs, jokers))
        if known is not None:
            return known
        held, optional, starts, ends, group_jokers = self.stack
        options = []
        for used, left, after, choice in run_choices(runs, starts, ends, held, jokers):
            floor = NEVER
            for grouped in range(max(0, left - optional), left + 1):
                spare = jokers - used - group_jokers[grouped]
                if spare < 0:
                    break
                if self.rest is not None:
                    floor = min(floor, left - grouped + self.rest.options(after, spare)[0])
                elif not after[0] and not after[1]:
                    floor = left - grouped
            if floor < NEVER:
                options.append((floor, used, left, after, choice))
        options.sort()
        known = self._known[runs, jokers] = (options[0][0] if options else NEVER, options)
        return known


class _Plan(NamedTuple):
    runs: tuple[RunChoice, ...]
    groups: GroupChoice
    rest: "_Plan | None"


class _Column:
    """All colours from one number up."""

    def __init__(self, lanes: tuple[_Lane, ...], seats: Seats, rest: "_Column | _End") -> None:
        self.lanes, self.seats, self.rest = lanes, seats, rest
        self.optional = tuple(lane.stack.optional for lane in lanes)
        # With a plan the number is exact. Without, it is a floor.
        self._known: dict[tuple[tuple[Runs, ...], int], tuple[int, _Plan | None]] = {}

    def best(self, runs: tuple[Runs, ...], jokers: int, limit: int) -> tuple[int, _Plan | None]:
        """The fewest tiles left over and how, or some number above `limit`."""
        known = self._known.get((runs, jokers))
        if known is None:
            floor = sum([lane.options(own, jokers)[0] for lane, own in zip(self.lanes, runs, strict=True)])
            known = self._known[runs, jokers] = (floor, None)
        floor, plan = known
        if plan is not None or floor > limit:
            return known
        for bound, spare, left, after, choices in self._together(runs, jokers, limit):
            if bound > limit or floor > limit:
                break
            for used, over, groups in group_choices(left, self.optional, self.seats, spare):
                if over <= limit:
                    later, rest = self.rest.best(after, spare - used, limit - over)
                    if over + later <= limit:
                        plan, limit = _Plan(choices, groups, rest), over + later - 1
        known = self._known[runs, jokers] = (limit + 1, plan)
        return known

    def _together(
        self, runs: tuple[Runs, ...], jokers: int, limit: int
    ) -> list[tuple[int, int, Counts, tuple[Runs, ...], tuple[RunChoice, ...]]]:
        """A run choice for each colour, in every way that could stay within `limit`."""
        floors = [lane.options(own, jokers)[0] for lane, own in zip(self.lanes, runs, strict=True)]
        ways: list[tuple[int, int, Counts, tuple[Runs, ...], tuple[RunChoice, ...]]]
        ways = [(sum(floors), jokers, (), (), ())]
        for lane, own, counted in zip(self.lanes, runs, floors, strict=True):
            options = [lane.options(own, spare)[1] for spare in range(jokers + 1)]
            ways = [
                (raised, spare - used, (*lefts, left), (*afters, after), (*choices, choice))
                for bound, spare, lefts, afters, choices in ways
                for floor, used, left, after, choice in options[spare]
                if (raised := bound - counted + floor) <= limit
            ]
        ways.sort(key=itemgetter(0))
        return ways


class _End(NamedTuple):
    """Past 13. The lanes have seen to it that no short run is open."""

    rack_jokers: int

    def best(self, runs: tuple[Runs, ...], jokers: int, limit: int) -> tuple[int, None]:
        return (jokers if jokers <= self.rack_jokers else NEVER), None


class Sweep:
    """Solves positions. What it learns of the high numbers in one it uses again in the next."""

    def __init__(self) -> None:
        self._lane = cache(_Lane)
        self._column = cache(_Column)

    def solve(self, kept: Sequence[Meld], loose: Cards, rack: Cards, at_least: int = 1) -> list[Cards] | None:
        """Melds with all of `loose` and the most of `rack`, or None if that is under `at_least`.

        The `kept` melds come first, in their order. They may grow but are not taken apart.
        """
        optional, held = Counter(rack), Counter(loose + rack)
        runs = [meld for meld in kept if meld.kind is Kind.RUN]
        starts = Counter((run.rank, run.suit) for run in runs)
        ends = Counter((run.rank + len(run.cards) - 1, run.suit) for run in runs)
        seats = _free_seats(kept)
        column: _Column | _End = _End(optional[JOKER])
        lanes: Sequence[_Lane | None] = [None] * len(COLOURS)
        for rank in reversed(RANKS):
            tiles = _TILES[rank]
            counts = tuple([held.get(tile, 0) for tile in tiles])
            here = tuple(
                self._lane(
                    _Stack(count, optional.get(tile, 0), starts.get(tile, 0), ends.get(tile, 0), need), lane
                )
                for tile, count, need, lane in zip(
                    tiles, counts, _group_jokers(counts, seats[rank]), lanes, strict=True
                )
            )
            column, lanes = self._column(here, seats[rank], column), here
        limit = len(rack) - at_least
        over, plan = column.best((NO_RUNS,) * len(COLOURS), held[JOKER], limit)
        if over > limit:
            return None
        choices = []
        while plan is not None:
            choices.append((plan.runs, plan.groups))
            plan = plan.rest
        return lay_out(kept, choices)


_TILES = {rank: tuple(Card(rank, colour) for colour in COLOURS) for rank in RANKS}


def _free_seats(kept: Sequence[Meld]) -> dict[int, Seats]:
    seats: dict[int, Seats] = dict.fromkeys(RANKS, ())
    for meld in kept:
        if meld.kind is Kind.SET and len(meld.cards) < len(COLOURS):
            missing = tuple(at for at, tile in enumerate(_TILES[meld.rank]) if tile not in meld.cards)
            seats[meld.rank] += (missing,)
    return seats


@cache
def _group_jokers(counts: Counts, seats: Seats) -> list[tuple[int, ...]]:
    needs = []
    for colour in range(len(COLOURS)):
        others = counts[:colour] + counts[colour + 1 :]
        seated = sum(colour in seat for seat in seats)
        new_groups = [max(0, copies - seated) for copies in range(3)]
        needs.append(tuple(max(0, 2 * new - sum(min(new, n) for n in others)) for new in new_groups))
    return needs
