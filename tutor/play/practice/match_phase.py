"""A part of a practice match: the play of a round, or the talk after it."""

from tutor.play.scene import Answer
from tutor.play.session import Session
from tutor.rules.moves import Move


class MatchPhase(Session):
    """A session whose actions do nothing unless a subclass overrides them."""

    def move(self, move: Move) -> None: ...

    def answer(self, answer: Answer) -> None: ...

    def go_on(self) -> None: ...

    def hint(self) -> None: ...

    def undo(self) -> None: ...

    @property
    def pending(self) -> bool:
        return False

    def tick(self) -> None: ...
