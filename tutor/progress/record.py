"""Saves what a lesson or a round reports."""

from tutor.play.record import Record
from tutor.progress.store import Store


class ChildRecord(Record):
    def __init__(self, store: Store, child_id: int) -> None:
        self._progress = store.progress_of(child_id)

    def reached(self, lesson: str, step: int) -> None:
        self._progress.save_place(lesson, step)

    def finished_lesson(self, lesson: str, stars: int) -> None:
        self._progress.finish_lesson(lesson, stars)
        self._progress.save_place(lesson, 0)

    def mistake(self, code: str) -> None:
        self._progress.count_mistake(code)

    def mastered(self, codes: tuple[str, ...]) -> None:
        self._progress.clear_tricky(*codes)

    def finished_round(self, game: str, won: bool) -> None:
        self._progress.count_round(game, won)

    def save_match(self, text: str | None) -> None:
        if text is None:
            self._progress.clear_match()
        else:
            self._progress.save_match(text)
