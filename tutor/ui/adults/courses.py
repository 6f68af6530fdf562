"""The lessons that a child's stars are counted in."""

from collections.abc import Callable, Mapping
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

    def of_child(self, stars: Mapping[str, int]) -> dict[str, Lessons]:
        """With stars from a file that was dropped on the window, or is gone, among the own lessons."""
        courses: dict[str, Lessons] = {}
        for entry in self._entries:
            courses.setdefault(entry.course, {})[entry.id] = entry.title
        for lesson in sorted(stars.keys() - {entry.id for entry in self._entries}):
            name = partial(lesson.removeprefix, f"{library.OWN}/")
            courses.setdefault(library.OWN, {})[lesson] = name
        return courses

    def titles(self) -> dict[str, str]:
        """With the course in front, since several courses have a lesson of the same name."""
        return {
            entry.id: _("{course}: {lesson}").format(
                course=course_name(entry.course), lesson=plain(entry.title())
            )
            for entry in self._entries
        }


def lessons_done(done: int, count: int) -> str:
    return ngettext("{done} of {count} lesson", "{done} of {count} lessons", count).format(
        done=done, count=count
    )
