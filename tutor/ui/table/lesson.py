"""A lesson at the table. When its file is saved, it is read again."""

from tutor.lessons import library
from tutor.lessons.problems import Broken, Problem
from tutor.play.lesson.session import LessonSession
from tutor.play.record import Record
from tutor.ui.adults.problems import ProblemsDialog
from tutor.ui.app import App
from tutor.ui.page import Action
from tutor.ui.table.screen import TableScreen

_LOOK_EVERY = 1.0


class _Faults(ProblemsDialog):
    """What is wrong with the file, until it is saved again."""

    def __init__(self, app: App, problems: list[Problem], follow_the_file: Action) -> None:
        super().__init__(app, problems)
        self._follow_the_file = follow_the_file

    def update(self) -> bool:
        self._follow_the_file()
        return False


class LessonScreen(TableScreen):
    """Raises `Broken`."""

    def __init__(
        self,
        app: App,
        entry: library.Entry,
        step: int = 0,
        then: Action | None = None,
        record: Record | None = None,
    ) -> None:
        self._entry, self._record = entry, record or app.record()
        self._saved, self._looked = self._saved_at(), app.clock()
        self._lesson = LessonSession(library.load(entry), self._record, app.learner, step)
        super().__init__(app, self._lesson, then)

    def update(self) -> bool:
        self._follow_the_file()
        return super().update()

    def tell_the_author(self) -> None:
        """What `check` says of an own lesson. Never when a child opens it from the map."""
        from tutor.lessons.checker import check

        if self._entry.course == library.OWN and (problems := check(self._entry)):
            self.app.open(_Faults(self.app, problems, self._follow_the_file))

    def _follow_the_file(self) -> None:
        if self.app.clock() > self._looked + _LOOK_EVERY:
            self._looked = self.app.clock()
            if (saved := self._saved_at()) not in (None, self._saved):
                self._saved = saved
                self._read_again()

    def _saved_at(self) -> int | None:
        try:
            return self._entry.path.stat().st_mtime_ns
        except OSError:
            return None

    def _read_again(self) -> None:
        if isinstance(self.app.screen, _Faults):
            self.app.close()
        self.app.pointer.cancel(self)
        try:
            lesson = library.load(self._entry)
        except Broken as error:
            self.app.open(_Faults(self.app, error.problems, self._follow_the_file))
        else:
            self._lesson = LessonSession(lesson, self._record, self.app.learner, self._lesson.step)
            self.play(self._lesson)
            self.tell_the_author()
