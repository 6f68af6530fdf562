"""The clock for a turn, in a game that is played with one."""

import math
from collections.abc import Hashable

from tutor.play.scene import Scene

_LONGEST_TICK = 0.5  # time spent on another screen does not count


class TurnTimer:
    def __init__(self) -> None:
        self._left: float | None = None
        self._turn: Hashable = None
        self._looked = 0.0

    @property
    def seconds(self) -> int | None:
        return None if self._left is None else math.ceil(self._left)

    def runs_out(self, scene: Scene, now: float) -> bool:
        """Lets time pass until `now`."""
        state, passed, self._looked = scene.state, min(_LONGEST_TICK, now - self._looked), now
        if scene.question and state and self._turn == state.log:
            return False  # the clock stands while the guide asks something
        if not (state and scene.acting and scene.timed and state.game.seconds()):
            self._left = None
        elif self._left is None or self._turn != state.log:
            self._turn, self._left = state.log, state.game.seconds()
        else:
            self._left -= passed
        if ran_out := self._left is not None and self._left <= 0:
            self._left = None  # in a lesson the same turn begins again
        return ran_out
