"""Saves what a lesson or a round reports."""

from tutor.play.ladder.record import Rung
from tutor.play.puzzle_results import Solved
from tutor.play.record import Record
from tutor.progress.store import Store, new_id


class ChildRecord(Record):
    """For one lesson or one match. `match_id` is that of the saved match that is resumed, if any."""

    def __init__(self, store: Store, child_id: int, match_id: int | None = None) -> None:
        store.identify(child_id)
        self._progress = store.progress_of(child_id)
        self._match_id = new_id() if match_id is None else match_id

    def reached(self, lesson: str, step: int) -> None:
        self._progress.save_place(lesson, step)

    def finished_lesson(self, lesson: str, stars: int) -> None:
        self._progress.save_place(lesson, 0)
        self._progress.finish_lesson(lesson, stars)

    def tried(self, lesson: str, task: int, right: bool) -> None:
        self._progress.save_first_try(lesson, task, right)

    def mistake(self, code: str) -> None:
        self._progress.count_mistake(code)

    def mastered(self, codes: tuple[str, ...]) -> None:
        self._progress.clear_tricky(*codes)
        self._progress.count_drill()

    def finished_round(self, game: str, won: bool) -> None:
        self._progress.count_round(game, won)

    def solved_puzzle(self, solved: Solved) -> None:
        self._progress.count_puzzle(solved)

    def puzzle_rating(self, game: str, rating: int) -> None:
        self._progress.rate_puzzles(game, rating)

    def finished_challenge(self, rung: Rung, won: bool) -> None:
        self._progress.count_challenge(rung, won)

    def save_match(self, text: str | None) -> None:
        if text is None:
            self._progress.clear_match(self._match_id)
        else:
            self._progress.save_match(self._match_id, text)
