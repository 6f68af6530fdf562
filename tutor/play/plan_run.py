"""A plan in progress: where the class is, and how the time is going."""

import math
from collections.abc import Callable

from tutor.lessons.plans.model import Part, Plan

Clock = Callable[[], float]
OPENING = -1  # the page before the first part


class Countdown:
    def __init__(self, clock: Clock, minutes: int) -> None:
        self._clock = clock
        self.whole = 60.0 * minutes
        self._ends = clock() + self.whole
        self._paused_at: float | None = None

    @property
    def seconds(self) -> int:
        """That are left."""
        return max(0, math.ceil(self._ends - self._now))

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def toggle_pause(self) -> None:
        self._ends += self._clock() - self._now
        self._paused_at = None if self.paused else self._clock()

    def add_a_minute(self) -> None:
        self._ends = max(self._ends, self._now) + 60
        self.whole = max(self.whole, self.seconds)

    @property
    def _now(self) -> float:
        return self._clock() if self._paused_at is None else self._paused_at


class PlanRun:
    """`at` is the part that is next or under way. After the last, it is their number."""

    def __init__(self, plan: Plan, clock: Clock) -> None:
        self.plan, self._clock = plan, clock
        self.at = OPENING
        self.done: set[int] = set()
        self.steps: dict[int, int] = {}  # at which a part's lesson was left
        self._countdowns: dict[int, Countdown] = {}
        self._began: float | None = None

    @property
    def part(self) -> Part | None:
        return self.plan.parts[self.at] if 0 <= self.at < len(self.plan.parts) else None

    @property
    def over(self) -> bool:
        return self.at == len(self.plan.parts)

    @property
    def under_way(self) -> bool:
        return self._began is not None and not self.over

    @property
    def minutes_used(self) -> int:
        """Since the first part was begun."""
        return 0 if self._began is None else int(self._clock() - self._began) // 60

    def go_to(self, index: int) -> None:
        self.at = min(max(OPENING, index), len(self.plan.parts))

    def begin_part(self) -> None:
        if self._began is None:
            self._began = self._clock()

    def finish_part(self) -> None:
        self.done.add(self.at)
        self.steps.pop(self.at, None)
        self.go_to(self.at + 1)

    def countdown(self) -> Countdown:
        """It runs on when the part is left, so that a press too many costs the groups nothing."""
        assert self.part
        kept = self._countdowns.get(self.at)
        if kept is None or not kept.seconds:
            kept = self._countdowns[self.at] = Countdown(self._clock, self.part.minutes)
        return kept
