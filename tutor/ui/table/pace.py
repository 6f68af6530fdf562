"""When the next thing happens by itself: slowly enough to follow, and never while the coach is thinking."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tutor.play.scene import Scene
from tutor.rules.state import Phase

_THINKER = ThreadPoolExecutor(1, "coach")
_WHOLE_DEAL = 2.2
_READING = 0.035  # seconds a letter


class Pace:
    def __init__(self) -> None:
        self.hurried = False
        self._due = 0.0
        self._thinking: Future[object] | None = None
        self._speech = ""
        self._listens = True  # lets the voice finish first

    def start(self, scene: Scene, now: float, thought: Callable[[], object] | None) -> None:
        """Called whenever the scene has changed."""
        reading = min(3.0, len(scene.speech) * _READING) if scene.speech != self._speech else 0
        self._speech, self.hurried = scene.speech, False
        state = scene.state
        self._listens = not (state and state.phase is Phase.DEAL)
        if state and state.phase is Phase.DEAL:
            cards = len(state.hands) * state.game.hand_size(len(state.hands), state.round)
            # A deal in a lesson is there to be watched.
            self._due = now + (max(0.35, reading) if scene.progress else _WHOLE_DEAL / cards)
        else:
            self._due = now + max(1.0, 0.3 + reading)
        if self._thinking:
            self._thinking.cancel()
        self._thinking = _THINKER.submit(thought) if thought else None

    @property
    def thinking(self) -> bool:
        return self._thinking is not None and not self._thinking.done()

    def is_due(self, now: float, speaking: bool) -> bool:
        return not self.thinking and (self.hurried or (now >= self._due and not (speaking and self._listens)))

    def wait(self) -> None:
        """Until the coach has thought. Asking it meanwhile would do the same work twice."""
        if self._thinking:
            self._thinking.result()
