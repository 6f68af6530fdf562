"""Finds the changes to the database that another tab has overwritten.

localStorage has no lock, and one tab hears of another's write a moment late. So the stored database
carries the marks of its latest changes, and a tab that misses its own among them makes those again.
"""

import os
from collections import deque
from dataclasses import dataclass

from tutor.progress.database import Statement

REMEMBERED = 100


@dataclass(slots=True)
class _Change:
    mark: str
    statements: list[Statement]
    number: int = 0  # among all that the database has had


class History:
    def __init__(self) -> None:
        self._count = 0
        self._marks: deque[str] = deque(maxlen=REMEMBERED)
        self._own: deque[_Change] = deque(maxlen=REMEMBERED)

    @property
    def note(self) -> str:
        """To be stored with the database."""
        return ",".join((str(self._count), *self._marks))

    def add(self, statements: list[Statement]) -> None:
        self._own.append(change := _Change(os.urandom(4).hex(), statements))
        self._append(change)

    def take_up(self, note: str) -> list[list[Statement]]:
        """Continues from another tab's note. Returns this tab's changes that its database lacks."""
        count, *marks = note.split(",")
        self._count, self._marks = int(count), deque(marks, REMEMBERED)
        forgotten = self._count - REMEMBERED
        lost = [change for change in self._own if change.number > forgotten and change.mark not in marks]
        for change in lost:
            self._append(change)
        return [change.statements for change in lost]

    def _append(self, change: _Change) -> None:
        self._count += 1
        change.number = self._count
        self._marks.append(change.mark)
