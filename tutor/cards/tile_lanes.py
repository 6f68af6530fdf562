"""One colour solved alone, as if the others would always help with its groups.

That gives a floor for the tiles that must be left over, which cuts off most of the sweep.
"""

from functools import cache

from tutor.cards.tile_choices import RunChoice, run_choices

NEVER = 1000  # more tiles left over than there are

# A state is one small number, for speed. Its digits in base 8 are the open runs with one tile, those
# with two, those with enough, and last the jokers left.
_BASE = 8
ALL_LONG = 4 * _BASE  # as many long runs as two copies and two jokers could go on


# The floor if it is chosen, the jokers it uses, the copies it leaves, the next state less its jokers.
Option = tuple[int, int, int, int, RunChoice]


class Stack:
    """One tile's copies, and the ways through them from each state."""

    def __init__(
        self, held: int, optional: int, starts: int, ends: int, group_jokers: tuple[int, ...], room: int
    ) -> None:
        """`optional` copies may stay on the rack. `starts` and `ends` count kept runs. Groups can take
        n copies with `group_jokers[n]` jokers. The next number has `room` for so many runs.
        """
        self.held, self.optional, self.starts, self.ends = held, optional, starts, ends
        self.group_jokers, self.room = group_jokers, room
        self.ways = cache(self._ways)
        self.best_ways = cache(self._best_ways)

    def _ways(self, state: int) -> list[tuple[int, int, int, RunChoice, list[tuple[int, int]]]]:
        """Each run choice, and with it each (tiles left over, next state) that groups can make of it."""
        ones, twos, long, jokers = _digits(state)
        ways = []
        for choice, runs in run_choices((ones, twos, long), self.starts, self.ends, self.held, jokers):
            left, spare = self.held - choice.real, jokers - choice.jokers
            outcomes = [
                (left - grouped, after + still)
                for grouped in range(max(0, left - self.optional), left + 1)
                if (still := spare - self.group_jokers[grouped]) >= 0
                and (after := self._next(runs, still)) is not None
            ]
            if outcomes:
                ways.append((choice.jokers, left, self._next(runs, spare) or 0, choice, outcomes))
        return ways

    def _best_ways(self, state: int) -> list[tuple[int, int]]:
        """The outcomes that no other is as good as in every respect."""
        merits = {}
        for *_, outcomes in self.ways(state):
            for over, after in outcomes:
                ones, twos, long, jokers = _digits(after)
                merits[over, after] = (-over, jokers, -ones, -ones - twos, ones + twos + long)
        return [
            outcome
            for outcome, own in merits.items()
            if not any(other != own and all(map(int.__ge__, other, own)) for other in merits.values())
        ]

    def _next(self, runs: tuple[int, int, int], jokers: int) -> int | None:
        """Forgets long runs that cannot go on. None if a short one cannot."""
        ones, twos, long = runs
        free = self.room + jokers - ones - twos
        return ((ones * _BASE + twos) * _BASE + min(long, free)) * _BASE if free >= 0 else None


stack = cache(Stack)


class Lane(dict[int, int]):
    """The floor for each state, from one number up. Worked out when first looked up."""

    def __init__(self, here: Stack, rest: "Lane | None") -> None:
        self.stack, self.rest = here, _PAST_THIRTEEN if rest is None else rest
        self._options: dict[int, list[Option]] = {}

    def __missing__(self, state: int) -> int:
        floor, rest = NEVER, self.rest
        for over, after in self.stack.best_ways(state):
            if over < floor and (total := over + rest[after]) < floor:
                floor = total
        self[state] = floor
        return floor

    def options(self, state: int) -> list[Option]:
        """The run choices that might work."""
        options = self._options.get(state)
        if options is None:
            options = self._options[state] = []
            for jokers, left, after, choice, outcomes in self.stack.ways(state):
                floor = NEVER
                for over, then in outcomes:
                    if (total := over + self.rest[then]) < floor:
                        floor = total
                if floor < NEVER:
                    options.append((floor, jokers, left, after, choice))
        return options


def _digits(state: int) -> tuple[int, int, int, int]:
    return state // _BASE**3, state // _BASE**2 % _BASE, state // _BASE % _BASE, state % _BASE


_PAST_THIRTEEN = {state: 0 if state < _BASE**2 else NEVER for state in range(_BASE**4)}
