"""Something in progress at the table: a lesson, a drill, a match. It has no clock and draws nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tutor.cards.card import Cards
from tutor.play.scene import Answer, Scene
from tutor.rules.moves import Move


class Session(ABC):
    """Every method may be called at any time. One that does not apply does nothing."""

    finished = False  # the child has pressed the last `go_on`

    @abstractmethod
    def scene(self) -> Scene:
        """Cheap, and without effects: it is called again when the language changes."""

    @abstractmethod
    def move(self, move: Move) -> None:
        """Tries a move. One that is not accepted leaves the table as it was, and is explained."""

    @abstractmethod
    def answer(self, answer: Answer) -> None: ...

    @abstractmethod
    def go_on(self) -> None: ...

    @abstractmethod
    def hint(self) -> None:
        """Climbs one rung: a question, then the cards lit, then the move shown."""

    def hint_from(self, rows: tuple[Cards, ...]) -> None:
        """A hint, when the child has begun to rearrange the table and it lies as `rows`."""
        self.hint()

    @abstractmethod
    def undo(self) -> None: ...

    @property
    @abstractmethod
    def pending(self) -> bool:
        """Whether something is waiting to happen by itself: a dealt card, another player's move."""

    @abstractmethod
    def tick(self) -> None:
        """Lets one pending thing happen. The caller sets the pace."""

    def command(self, name: str) -> None:
        """Carries out one of the scene's commands."""
        return

    def drop_correction(self) -> None:
        """The child has picked another card since the mistake, so what was said of it is out of date."""
        return

    def time_up(self) -> None:
        """The turn has taken longer than the game's `seconds`."""
        return

    def thought(self) -> Callable[[], object] | None:
        """Slow work that the next `tick` or `hint` will need. Safe to run on another thread."""
        return None

    @property
    def has_more_thought(self) -> bool:
        """Whether `thought` is a piece of longer work, to be asked for again as soon as it is done."""
        return False

    # A presentation clicker.

    def forward(self) -> None:
        """One step on, playing the answer if one is awaited."""
        if self.pending:
            self.tick()
        else:
            self.go_on()

    def back(self) -> None:
        """One step back, across moves too."""
        self.undo()

    def outline(self) -> tuple[str, ...]:
        """A line for each step that `jump` can go to."""
        return ()

    def jump(self, step: int) -> None:
        return

    def note(self) -> tuple[tuple[str, str], ...]:
        """What is for the teacher alone, as headings and texts."""
        return ()

    def question_for_the_class(self) -> str:
        return ""
