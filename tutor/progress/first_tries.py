"""Which of a lesson's tasks a child got right the very first time."""

from typing import NamedTuple

from tutor.progress.database import Statement

MOST_TASKS = 50  # so that the bits fit in a number that JavaScript reads exactly


class FirstTries(NamedTuple):
    """Two sets of tasks, as bits, with the lesson's first task lowest. All that are `right` are `tried`."""

    tried: int = 0
    right: int = 0

    @property
    def tried_count(self) -> int:
        return self.tried.bit_count()

    @property
    def right_count(self) -> int:
        return self.right.bit_count()

    @property
    def is_possible(self) -> bool:
        return 0 < self.tried < 2**MOST_TASKS and self.right & self.tried == self.right

    def merged(self, other: "FirstTries") -> "FirstTries":
        """A task that was tried on two devices keeps the better result."""
        return FirstTries(self.tried | other.tried, self.right | other.right)


def saving(child: int, lesson: str, task: int, right: bool) -> Statement:
    """Changes nothing if the task has been tried before."""
    save = """INSERT INTO first_try VALUES (?, ?, ?, ?) ON CONFLICT (child, lesson) DO UPDATE
        SET tried = tried | excluded.tried, correct = correct | (excluded.correct & ~tried)"""
    return save, (child, lesson, 1 << task, right << task)


def merging(child: int, lesson: str, tries: FirstTries) -> Statement:
    merge = """INSERT INTO first_try VALUES (?, ?, ?, ?) ON CONFLICT (child, lesson) DO UPDATE
        SET tried = tried | excluded.tried, correct = correct | excluded.correct"""
    return merge, (child, lesson, *tries)
