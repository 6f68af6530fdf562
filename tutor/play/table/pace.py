"""Decides when the next pending thing happens: slowly enough to follow, and after the voice has finished."""

from tutor.play.scene import Scene
from tutor.rules.game import Phase

_WHOLE_DEAL = 2.2
_SLOW_DEAL = 0.35  # for each card
_LEAST_PAUSE = 1.0
_READING = 0.035  # seconds a letter
_LONGEST_READING = 3.0
# Before a lesson goes on, a child who reads slowly must have had time.
_CHEERING, _SLOW_READING, _LONGEST_SLOW_READING = 1.4, 0.075, 12.0
_LOOKING = 0.03  # seconds a letter, for a child who is not expected to read


class Pace:
    def __init__(self) -> None:
        self._hurried = False
        self._due = 0.0
        self._speech = ""
        self._waits_for_voice = True

    def start(self, scene: Scene, now: float, pending: bool) -> None:
        """Called whenever the scene has changed."""
        reading = min(_LONGEST_READING, len(scene.speech) * _READING) if scene.speech != self._speech else 0
        self._speech, self._hurried = scene.speech, False
        state = scene.state
        self._waits_for_voice = not (pending and state and state.phase is Phase.DEAL)
        if pending and state and state.phase is Phase.DEAL:
            cards = len(state.hands) * state.game.hand_size(len(state.hands), state.round)
            self._due = now + (max(_SLOW_DEAL, reading) if scene.slow_deal else _WHOLE_DEAL / cards)
        elif not pending:
            letters = len(scene.speech) * (_LOOKING if scene.simple else _SLOW_READING)
            self._due = now + _CHEERING + min(_LONGEST_SLOW_READING, letters)
        else:
            self._due = now + max(_LEAST_PAUSE, 0.3 + reading)

    def hurry(self) -> None:
        self._hurried = True

    def is_due(self, now: float, speaking: bool) -> bool:
        return self._hurried or (now >= self._due and not (speaking and self._waits_for_voice))
