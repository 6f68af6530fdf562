"""Runs a session in time: paces what happens by itself, times the turn, and urges a hint after a pause."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tutor.play.jobs import Job, Submit
from tutor.play.scene import Mood, Number, Scene
from tutor.play.session import Session
from tutor.play.table.offers import PUT_BACK
from tutor.play.table.pace import Pace
from tutor.play.table.spots import Spot
from tutor.play.table.table_input import TableInput
from tutor.play.table.turn_timer import TurnTimer
from tutor.rules.game import Phase

LONG_PAUSE = 20.0
QUIET_BEFORE_HELP = 15.0
_MOST_UNASKED_HINTS = 4  # in a row, so that an empty room is not talked to for ever
_AFTER_A_MISS = 2.5  # seconds for the correction, before a hint takes its place
_DOUBLE_TAP = 0.6
_BETWEEN_DEALT_CARDS = 0.45
MAX_DIGITS = 3


@dataclass(frozen=True, slots=True)
class Reply:
    """The session has answered, even if with the same scene again."""

    before: Scene
    scene: Scene


class Alert(Enum):
    HINT_URGED = auto()
    SECOND_PASSED = auto()
    TIME_UP = auto()


class TableController:
    """In a `stepped` one, as at a projector, only a deal goes on by itself."""

    def __init__(
        self, session: Session, clock: Callable[[], float], submit: Submit, stepped: bool = False
    ) -> None:
        self.session = session
        self.input = TableInput(session)
        self.stepped = stepped
        self.typed_number = ""
        self._clock, self._submit = clock, submit
        self._pace, self._timer = Pace(), TurnTimer()
        self._scene = self.input.scene()
        self._seen: object = None
        self._job: Job | None = None
        self._waiting: deque[Callable[[], None]] = deque()
        self._last_activity = self._replied_at = clock()
        self._unasked_hints = 0
        self._paused_long = False
        self._hands_shown: bool | None = None
        self._clicked_deal: Scene | None = None  # as the clicker began a task of dealing

    def scene(self) -> Scene:
        scene = self.input.scene()
        if scene.simple and scene.mood is Mood.OOPS and self.input.held:
            scene = scene._replace(mood=Mood.ASK, faults=(), stock_at_fault=False)  # she has moved on
        return scene._replace(
            open_hands=scene.open_hands if self._hands_shown is None else self._hands_shown,
            urge_hint=scene.can_hint and (scene.urge_hint or self._paused_long),
        )

    @property
    def seconds_left(self) -> int | None:
        return self._timer.seconds

    def update(self, speaking: bool = False, dragging: bool = False) -> list[Reply | Alert]:
        """Lets happen what is due, and returns what has changed since the last call."""
        now = self._clock()
        changes = self._follow(now)
        if self._is_dealing or not self._thinking:
            goes_by_itself = self.input.pending and not dragging and (not self.stepped or self._is_dealing)
            if self._waiting:
                self._waiting.popleft()()
            elif self._scene.loading:
                if not self.session.has_more_thought:
                    self.input.tick()
            elif self._deals_on:
                if now > self._replied_at + _BETWEEN_DEALT_CARDS and not dragging:
                    self._deal_one()
            elif goes_by_itself and self._pace.is_due(now, speaking):
                self.input.tick()
            elif not (self.stepped or dragging or self.input.pending):
                self._go_on_or_help(now, speaking)
            changes += self._follow(now)
        if self.session.has_more_thought and not self._thinking:
            self._think()
        changes += self._run_timer(now)
        is_stuck = self._scene.can_hint and now > self._last_activity + LONG_PAUSE and not self.stepped
        if is_stuck and not self._paused_long:
            self._paused_long = True
            changes.append(Alert.HINT_URGED)
        return changes

    def note_activity(self) -> None:
        self._last_activity, self._unasked_hints = self._clock(), 0

    def hint(self) -> None:
        self._after_thinking(self.input.hint)

    def go_on(self) -> None:
        self.input.do(self.session.go_on)

    def tap_to_go_on(self, pile: Spot | None = None) -> None:
        """For a tap on something that glows, or anywhere while the next step is on its way.

        If that step asks for a card from the `pile` that was tapped, the tap counts for it.
        """
        before = self.input.scene()
        if before.go_on and not self.stepped and self._clock() > self._replied_at + _DOUBLE_TAP:
            self.go_on()
            scene = self.input.scene()
            if pile and scene.acting and scene.state == before.state and not self.input.pending:
                gesture = self.input.gesture(scene)
                if gesture is None or gesture.spots == (pile,):
                    self.input.click(pile)

    def reach_for_card(self) -> bool:
        """A child who takes hold of a card while being praised has gone on.

        Returns whether the hand is still the one that she reached for.
        """
        before = self.input.scene()
        if not (before.goes_on_by_itself and before.state and not before.state.over):
            return True
        hand = self.input.draft.hand
        self.tap_to_go_on()
        return self.input.draft.hand == hand and not self.input.scene().question

    def skip_ahead(self) -> None:
        """Ends the pause before the next pending thing. A deal is finished at once."""
        self._pace.hurry()
        while self._is_dealing:
            self.input.tick()

    def forward(self) -> None:
        """A clicker's step. One press deals all the cards that a task asks for, and another hurries them."""

        def step() -> None:
            if self._is_dealing:
                self.skip_ahead()
            elif self._deals_on:
                while self._deals_on:
                    self._deal_one()
            elif self.input.replaying:
                self.input.tick()
            elif self._is_to_deal:
                self._clicked_deal = self.input.scene()
                self._deal_one()
            else:
                self.input.do(self.session.forward)

        self._after_thinking(step)

    def step_back(self) -> bool:
        """A deal runs on by itself, so it is stepped over whole. Returns whether there was a step before."""
        self._waiting.clear()
        self._clicked_deal, first = None, self.input.scene()
        before = None
        while before is None or (self._is_mid_deal and self.input.scene() != before):
            before = self.input.scene()
            self.input.do(self.session.back)
        return self.input.scene() != first and not self._is_dealing

    def toggle_hands(self) -> None:
        self._hands_shown = not self.scene().open_hands

    def type_number(self, number: str) -> None:
        self.typed_number = str(int(number[:MAX_DIGITS])) if number else ""

    def give_number(self) -> None:
        number, self.typed_number = int(self.typed_number), ""
        self.input.answer(number)

    @property
    def _thinking(self) -> bool:
        return self._job is not None and not self._job.done()

    @property
    def _is_dealing(self) -> bool:
        state = self.input.scene().state if self.input.pending else None
        return state is not None and state.phase is Phase.DEAL

    @property
    def _is_to_deal(self) -> bool:
        scene = self.input.scene()
        return scene.acting and scene.state is not None and scene.state.phase is Phase.DEAL

    @property
    def _is_mid_deal(self) -> bool:
        return self._is_dealing or (self._is_to_deal and bool(self.input.scene().task))

    @property
    def _deals_on(self) -> bool:
        began = self._clicked_deal
        return began is not None and self._is_to_deal and self.input.scene().progress == began.progress

    def _deal_one(self) -> None:
        before = self.input.scene().state
        self.input.do(self.session.forward)
        if not self._deals_on or self.input.scene().state == before:
            self._clicked_deal = None

    def _go_on_or_help(self, now: float, speaking: bool) -> None:
        scene = self._scene
        if scene.go_on and scene.goes_on_by_itself:
            if self._pace.is_due(now, speaking):
                self.go_on()
        elif scene.simple and scene.can_hint and not speaking and self._unasked_hints < _MOST_UNASKED_HINTS:
            wait = _AFTER_A_MISS if scene.urge_hint else QUIET_BEFORE_HELP
            if now > self._last_activity + wait:
                self._unasked_hints += 1
                self.input.hint(keep_held=True)

    def _after_thinking(self, action: Callable[[], None]) -> None:
        """Asking the coach while it thinks in the background would do the same work twice."""
        if self._thinking or self._waiting:
            self._waiting.append(action)
        else:
            action()

    def _follow(self, now: float) -> list[Reply | Alert]:
        seen = (self.input.replies, self.input.replaying and self.input.draft.rows)
        if seen == self._seen:
            return []
        before, scene = self._scene, self.input.scene()
        self._seen, self._scene, self._last_activity, self._paused_long = seen, scene, now, False
        if not isinstance(scene.question, Number):
            self.typed_number = ""
        self._replied_at = now
        self._pace.start(scene, now, self.input.pending)
        if self._job:
            self._job.cancel()
        self._think()
        missed_again = scene.urge_hint and scene.mood is Mood.OOPS
        return [Reply(before, scene), *([Alert.HINT_URGED] if missed_again else [])]

    def _think(self) -> None:
        work = self.session.thought()
        self._job = self._submit(work) if work else None

    def _run_timer(self, now: float) -> list[Alert]:
        shown = self._timer.seconds
        if self._timer.runs_out(self._scene, now):
            self.input.press(PUT_BACK)
            self.input.do(self.session.time_up)
            return [Alert.TIME_UP]
        return [Alert.SECOND_PASSED] if self._timer.seconds != shown else []
