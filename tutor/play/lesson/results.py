"""How the learner is doing in a lesson: the stars, and what was right at the first try."""

from tutor.lessons.model import Lesson
from tutor.play.record import Record


class LessonResults:
    def __init__(self, lesson: Lesson, record: Record, for_the_youngest: bool) -> None:
        self._lesson, self._record, self._for_the_youngest = lesson, record, for_the_youngest
        self._slipped: set[int] = set()  # the steps with a mistake in them
        self._tried: set[int] = set()  # the steps whose first try has been recorded

    @property
    def stars(self) -> int:
        # The youngest learn by trying, and every wrong card is caught at once.
        slips = len(self._slipped) - (2 if self._for_the_youngest else 0)
        return 3 if slips <= 1 else 2 if slips <= 3 else 1

    def tried(self, index: int, right: bool) -> None:
        """Only the first try at a task or question is recorded."""
        steps = self._lesson.steps
        if index not in self._tried and (steps[index].task or steps[index].ask):
            self._tried.add(index)
            task = sum(bool(step.task or step.ask) for step in steps[:index])
            self._record.tried(self._lesson.id, task, right)

    def slipped(self, index: int, code: str | None) -> None:
        self._slipped.add(index)
        self.tried(index, right=False)
        if code:
            self._record.mistake(code)
