"""Checks own lessons in the background, and again when a file has changed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.lessons import library
from tutor.lessons.entry import Entry
from tutor.lessons.problems import Broken, Problem
from tutor.ui.app import App
from tutor.words import language


def what_stops(entry: Entry) -> list[Problem]:
    """Only the problems that keep it from being played."""
    try:
        library.load(entry)
    except Broken as broken:
        return broken.problems
    return []


class LessonChecks:
    def __init__(self, app: App, find: Callable[[Entry], list[Problem]]) -> None:
        self._app, self._find = app, find
        self._versions: dict[Path, object] = {}
        self._found: dict[Path, tuple[object, list[Problem]]] = {}
        self._has_news = False

    def problems(self, entry: Entry) -> list[Problem] | None:
        """None until they are known."""
        version = _stamp(entry.path), language.current()
        if self._versions.get(entry.path) != version:
            self._versions[entry.path] = version
            self._app.platform.submit(partial(self._check, entry, version))
        checked, problems = self._found.get(entry.path, (None, []))
        return problems if checked == version else None

    def update(self) -> None:
        """For every frame of the screen that shows the results."""
        if self._has_news:
            self._has_news = False
            self._app.refresh()

    def _check(self, entry: Entry, version: object) -> None:
        self._found[entry.path] = version, self._find(entry)
        self._has_news = True


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
