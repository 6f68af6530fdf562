"""A lesson at the table. When its file is saved, it is read again."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.lessons import library
from tutor.lessons.problems import Broken
from tutor.play.lesson.session import LessonSession
from tutor.ui.dialogs import tell
from tutor.ui.page import Action
from tutor.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from tutor.ui.app import App

_LOOK_EVERY = 1.0


class LessonScreen(TableScreen):
    """Raises `Broken`."""

    def __init__(self, app: "App", entry: library.Entry, step: int = 0, then: Action | None = None) -> None:
        self._entry, self._record = entry, app.record()
        self._saved, self._looked = self._saved_at(), app.clock()
        self._lesson = LessonSession(library.load(entry), self._record, app.learner, step)
        super().__init__(app, self._lesson, then)

    def update(self) -> bool:
        if self.app.clock() > self._looked + _LOOK_EVERY:
            self._looked = self.app.clock()
            if (saved := self._saved_at()) not in (None, self._saved):
                self._saved = saved
                self._read_again()
        return super().update()

    def _saved_at(self) -> int | None:
        try:
            return self._entry.path.stat().st_mtime_ns
        except OSError:
            return None

    def _read_again(self) -> None:
        self.app.pointer.cancel(self)
        try:
            lesson = library.load(self._entry)
        except Broken as error:
            tell(self.app, partial(str, error), "oops")
        else:
            self._lesson = LessonSession(lesson, self._record, self.app.learner, self._lesson.step)
            self.play(self._lesson)
