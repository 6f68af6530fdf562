"""The lessons that a child's stars are counted in."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from tutor.lessons import library
from tutor.words.games import course_name
from tutor.words.language import _, ngettext
from tutor.words.names import plain

# Lesson ids with their titles, which are read only when they are shown.
Lessons = dict[str, Callable[[], str]]


class Courses:
    def __init__(self, own_folder: Path) -> None:
        self._entries = [*library.built_in_entries(), *library.own_entries(own_folder)]

    def of_child(self, begun: Iterable[str]) -> dict[str, Lessons]:
        """With results from a file that was dropped on the window, or is gone, among the own lessons."""
        courses: dict[str, Lessons] = {}
        for entry in self._entries:
            courses.setdefault(entry.course, {})[entry.id] = entry.title
        for lesson in sorted(set(begun) - {entry.id for entry in self._entries}):
            name = partial(lesson.removeprefix, f"{library.OWN}/")
            courses.setdefault(library.OWN, {})[lesson] = name
        return courses

    def entry(self, lesson: str | None) -> library.Entry | None:
        return next((entry for entry in self._entries if entry.id == lesson), None)

    def headings(self) -> dict[str, tuple[str, ...]]:
        """The course and the title of each lesson."""
        return {entry.id: (course_name(entry.course), plain(entry.title())) for entry in self._entries}

    def titles(self) -> dict[str, str]:
        """With the course in front, since several courses have a lesson of the same name."""
        return {
            lesson: _("{course}: {lesson}").format(course=course, lesson=title)
            for lesson, (course, title) in self.headings().items()
        }


def lessons_done(done: int, count: int) -> str:
    return ngettext("{done} of {count} lesson", "{done} of {count} lessons", count).format(
        done=done, count=count
    )
