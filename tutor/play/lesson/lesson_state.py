"""The state of a lesson between two actions: its step, its board, and how far the task has come."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.coach.review import Played
from tutor.lessons.attempt import Attempt
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.model import Step
from tutor.play.scene import Answer
from tutor.rules.game import Event, State


@dataclass(frozen=True, slots=True)
class LessonState:
    """`step` is None when the lesson is finished. `news` is what others did since the learner's move."""

    index: int
    step: Step | None
    board: Board
    attempt: Attempt | None = None
    answer: Answer | None = None  # once it is right
    revealed: bool = False  # the answer came from the clicker, not from a child
    news: tuple[Event, ...] = ()
    plays: tuple[Played, ...] = ()  # of a free round

    @property
    def pending(self) -> bool:
        return self.attempt is not None and self.attempt.pending

    @property
    def acting(self) -> bool:
        return self.attempt is not None and self.attempt.acting

    @property
    def asking(self) -> bool:
        return bool(self.step and self.step.ask) and self.answer is None and not self.pending

    @property
    def solved(self) -> bool:
        if self.step and self.step.play:
            outcome = self.board.table.outcome
            return outcome is not None and LEARNER_SEAT in outcome.winners
        return self.answer is not None or (self.attempt is not None and self.attempt.solved)

    @property
    def done(self) -> bool:
        return not self.pending and (self.step is None or self.step.say is not None or self.solved)

    @property
    def state(self) -> State | None:
        return self.attempt.state if self.attempt else None

    def with_attempt(self, attempt: Attempt, news: tuple[Event, ...] = ()) -> Self:
        return replace(self, attempt=attempt, board=replace(self.board, state=attempt.state), news=news)
