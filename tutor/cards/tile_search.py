"""The exact search for tiles: lay out given tiles in melds, leaving the fewest on the rack.

It goes through the numbers from 1 to 13. All that one number needs to know of those before it is the runs
still open in each colour and the jokers left (the idea of van Rijn, Takes and Vis).
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from tutor.cards.card import COLOURS, JOKER, KING, RANKS, Card, Cards
from tutor.cards.meld import Kind, Meld
from tutor.cards.tile_bounds import ALL_LONG, NEVER, ColourBound, Memo, TileCopies, tile_copies
from tutor.cards.tile_choices import Counts, GroupChoice, RunChoice, Vacancies, group_choices, lay_out
from tutor.cards.work_limit import spend

_TILES = {rank: tuple(Card(rank, colour) for colour in COLOURS) for rank in RANKS}
_IDEAL = (ALL_LONG,) * len(COLOURS)
_MANY_STATES = 4  # states met at one number before it pays to solve the ideal one
# A joker that starts a run can go on top instead, or a long run can be split round it. So it is needed
# there only from this number up, or just below a kept run.
_JOKER_LEADS = 9
_ALL = (True,) * len(COLOURS)


class _Plan(NamedTuple):
    runs: tuple[RunChoice, ...]
    groups: GroupChoice
    rest: "_Plan | None"


# A floor, the jokers used (fewest first), the tiles left over here, the next state, and the choices.
_Way = tuple[int, int, int, tuple[int, int, int, int, int], tuple[RunChoice, ...], GroupChoice]


class _FromNumber:
    """All colours from one number up."""

    def __init__(
        self,
        copies: Sequence[TileCopies],
        bounds: Sequence[ColourBound],
        vacancies: Vacancies,
        rest: "_FromNumber | _End",
    ) -> None:
        self.bounds, self.rest = bounds, rest
        self._groups = _group_table(tuple([each.optional for each in copies]), vacancies)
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
                plan, limit = _Plan(choices, groups, rest), over + later - 1
        known = self._known[state] = (limit + 1, plan)
        return known

    def _ways(self, state: tuple[int, ...], limit: int) -> list[_Way]:
        """Every way through this number that could stay within `limit`; likeliest first."""
        r, b, y, k, jokers = state
        red, blue, yellow, black = self.bounds
        next_red, next_blue, next_yellow, next_black = red.rest, blue.rest, yellow.rest, black.rest
        table = self._groups
        ways = []
        for floor1, spare1, left1, r2, choice1 in red.options[r + jokers]:
            for floor2, spare2, left2, b2, choice2 in blue.options[b + spare1]:
                if floor1 + floor2 + yellow[y + spare2] + black[k + spare2] > limit:
                    continue
                for floor3, spare3, left3, y2, choice3 in yellow.options[y + spare2]:
                    slack = limit - floor1 - floor2 - floor3
                    for floor4, spare4, left4, k2, choice4 in black.options[k + spare3]:
                        if floor4 > slack:
                            continue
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
        return sorted(ways)


class _End(NamedTuple):
    """Past 13. The bounds have seen to it that no short run is open."""

    rack_jokers: int

    def best(self, state: tuple[int, ...], limit: int) -> tuple[int, None]:
        return (state[-1] if state[-1] <= self.rack_jokers else NEVER), None


@lru_cache(maxsize=1000)
def _group_table(
    optional: Counts, vacancies: Vacancies
) -> Memo[tuple[int, ...], tuple[tuple[int, int, GroupChoice], ...]]:
    """The group choices for the copies left in each colour and, last, the jokers."""
    return Memo(lambda left: group_choices(left[:-1], optional, vacancies, left[-1]))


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
            choices.append((plan.runs, plan.groups))
            plan = plan.rest
        return lay_out(kept, choices)

    def _from_one(self, kept: Sequence[Meld], loose: Cards, rack: Cards) -> _FromNumber | _End:
        runs = [meld for meld in kept if meld.kind is Kind.RUN]
        held, optional = _counts(loose + rack), _counts(rack)
        starts = _counts([(run.rank, run.suit) for run in runs])
        ends = _counts([(run.rank + len(run.cards) - 1, run.suit) for run in runs])
        vacancies = _vacancies(kept)
        number: _FromNumber | _End = _End(rack.count(JOKER))
        for n in reversed(RANKS):
            room = map(add, held[n + 1], starts[n + 1])
            leads = _ALL if n >= _JOKER_LEADS else map(any, zip(starts[n + 1], starts[n + 2], strict=True))
            needs = _group_jokers(held[n], vacancies[n])
            copies = tuple(map(tile_copies, held[n], optional[n], starts[n], ends[n], needs, room, leads))
            key = (copies, vacancies[n], number)
            if key not in self._numbers:
                rests = number.bounds if isinstance(number, _FromNumber) else [None] * len(COLOURS)
                self._numbers[key] = _FromNumber(
                    copies, list(map(self._bound, copies, rests)), vacancies[n], number
                )
            number = self._numbers[key]
        return number

    def _bound(self, here: TileCopies, rest: ColourBound | None) -> ColourBound:
        key = (here, id(rest))
        if key not in self._bounds:
            self._bounds[key] = ColourBound(here, rest)
        return self._bounds[key]


def _counts(tiles: Sequence[tuple[int, str]]) -> list[Counts]:
    """How many there are of each colour, for each number up to 14."""
    counts = [[0] * len(COLOURS) for _ in range(KING + 2)]
    for rank, colour in tiles:
        if rank:
            counts[rank][COLOURS.index(colour)] += 1
    return list(map(tuple, counts))


def _vacancies(kept: Sequence[Meld]) -> dict[int, Vacancies]:
    vacancies: dict[int, Vacancies] = dict.fromkeys(RANKS, ())
    for meld in kept:
        if meld.kind is Kind.SET and len(meld.cards) < len(COLOURS):
            missing = tuple(at for at, tile in enumerate(_TILES[meld.rank]) if tile not in meld.cards)
            vacancies[meld.rank] += (missing,)
    return vacancies


@cache
def _group_jokers(counts: Counts, vacancies: Vacancies) -> list[tuple[int, ...]]:
    needs = []
    for colour in range(len(COLOURS)):
        others = counts[:colour] + counts[colour + 1 :]
        places = sum(colour in vacancy for vacancy in vacancies)
        new_groups = [max(0, copies - places) for copies in range(3)]
        needs.append(tuple(max(0, 2 * new - sum(min(new, n) for n in others)) for new in new_groups))
    return needs
