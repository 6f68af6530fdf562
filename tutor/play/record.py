"""The interface through which a lesson or a match saves a child's progress."""

from tutor.play.ladder.record import Rung
from tutor.play.puzzle_results import Solved


class Record:
    """This base class saves nothing. The projector and demonstrations use it as it is."""

    def reached(self, lesson: str, step: int) -> None: ...

    def finished_lesson(self, lesson: str, stars: int) -> None: ...

    def tried(self, lesson: str, task: int, right: bool) -> None:
        """The first try at a task since the lesson was opened. Tasks and questions count from 0."""

    def mistake(self, code: str) -> None:
        """`code` is a refusal's, or the name of a skill that a question asked for."""

    def mastered(self, codes: tuple[str, ...]) -> None:
        """A drill for these was finished."""

    def finished_round(self, game: str, won: bool) -> None: ...

    def solved_puzzle(self, solved: Solved) -> None: ...

    def puzzle_rating(self, game: str, rating: int) -> None: ...
    def finished_challenge(self, rung: Rung, won: bool) -> None:
        """A match on the ladder was won or lost."""

    def save_match(self, text: str | None) -> None:
        """None when there is no longer a match to resume."""
