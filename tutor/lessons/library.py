"""Finding lesson files, built in and a teacher's own, and loading one."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tutor import folders
from tutor.cards.malformed import Malformed
from tutor.files import overwrite
from tutor.lessons.entry import OWN as OWN
from tutor.lessons.entry import Entry as Entry

if TYPE_CHECKING:
    from tutor.lessons.model import Lesson


COURSES = ("kids", "basic", "tactics", "gin", "liverpool", "rummikub")
# Arithmetic teaches no game, so no course leads on to it, and it has no diploma.
BUILT_IN = (*COURSES, "arithmetic")
SUFFIXES = (".yaml", ".yml")
_NOTEPAD = ".txt"  # which it adds to the name, and Windows hides


def entries(course: str) -> list[Entry]:
    return [_built_in(path) for path in sorted((folders.LESSONS / course).glob("*.yaml"))]


def built_in_entries() -> list[Entry]:
    return [entry for course in BUILT_IN for entry in entries(course)]


def own_entries(folder: Path) -> list[Entry]:
    return [_own(path) for path in lesson_files(folder)]


def lesson_files(folder: Path) -> list[Path]:
    return sorted(_files_in(folder), key=lambda path: str(path).lower())


def has_lessons(folder: Path) -> bool:
    return any(_files_in(folder))


def entry_of(path: Path) -> Entry:
    built_in = path.resolve().parent in [folders.LESSONS.resolve() / course for course in BUILT_IN]
    return _built_in(path.resolve()) if built_in else _own(path)


def look_up(id_or_path: str, known: Mapping[str, Entry], of_file: Callable[[Path], Entry]) -> Entry | None:
    """`known` is by ids in lower case. An id goes before a file of that name."""
    if entry := known.get(id_or_path.strip().lower()):
        return entry
    return of_file(Path(id_or_path)) if len(id_or_path) < 250 and Path(id_or_path).is_file() else None


def find(id_or_path: str, own_folder: Path) -> Entry:
    """Raises `Malformed` when there is no such lesson."""
    known = {entry.id.lower(): entry for entry in (*built_in_entries(), *own_entries(own_folder))}
    if entry := look_up(id_or_path, known, entry_of):
        return entry
    raise Malformed(
        "There is no lesson or file called “{name}”. “rummy-tutor list” shows the lessons.",
        name=id_or_path[:250],
    ).suggest(id_or_path, known)


def load(entry: Entry) -> "Lesson":
    """Raises `Broken`."""
    # Imported here so that the home screen is up without pydantic.
    from tutor.lessons.loader import load_lesson

    return load_lesson(entry)


def keep(entry: Entry, folder: Path) -> Entry:
    """Copies a lesson into `folder`, in place of the one with the same id. Raises `OSError`."""
    name = entry.id.removeprefix(f"{OWN}/").lstrip(".")
    same = (each.path for each in own_entries(folder) if each.id == f"{OWN}/{name}")
    overwrite(path := next(same, folder / f"{name}.yaml"), entry.path.read_bytes())
    return _own(path)


def is_lesson_name(path: Path) -> bool:
    return _as_named(path).suffix.lower() in SUFFIXES and not path.name.startswith(".")


def _files_in(folder: Path) -> Iterator[Path]:
    return filter(is_lesson_name, folder.rglob("*"))


def _as_named(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == _NOTEPAD else path


def _built_in(path: Path) -> Entry:
    name = re.sub(r"^\d+-", "", path.stem)
    return Entry(f"{path.parent.name}/{name}", path.parent.name, path)


def _own(path: Path) -> Entry:
    return Entry(f"{OWN}/{_as_named(path).stem}", OWN, path)
