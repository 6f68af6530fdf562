"""A position saved as the start of a teacher's own lesson."""

from itertools import count
from pathlib import Path

from tutor.lessons.starter import write_lesson_start
from tutor.rules.state import State
from tutor.words.language import pgettext


def save_as_lesson(state: State, folder: Path) -> Path:
    """Returns the file, which is always a new one. Raises `OSError`, and then leaves no file."""
    text, path = write_lesson_start(state), _claim(folder)
    try:
        path.write_text(text, encoding="utf-8")
    except OSError:
        path.unlink()
        raise
    return path


def _claim(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    name, numbers = pgettext("file name", "our-table"), count(1)
    while True:
        path = folder / f"{name}-{next(numbers)}.yaml"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        return path
