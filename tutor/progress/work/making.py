"""Makes work from a plan or from lessons, and checks that it can be played."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tutor.cards.malformed import Malformed
from tutor.cards.work_limit import limited
from tutor.lessons import library
from tutor.lessons.document import read_document
from tutor.lessons.entry import OWN, Entry
from tutor.lessons.plans.loader import load_plan
from tutor.lessons.problems import Broken
from tutor.progress.text import one_line
from tutor.progress.work.model import MOST_TITLE, Work
from tutor.progress.work.received import write_own_lessons
from tutor.words import language


def from_plan(entry: Entry, lessons_folder: Path) -> Work:
    """Its lessons. The other parts are for the class together. Raises `Broken` or `Malformed`."""
    plan = load_plan(entry, lessons_folder)
    if not plan.lessons:
        raise Malformed("This plan has no lessons.")
    if entry.course == OWN:
        return from_lessons(plan.lessons, title=one_line(plan.title())[:MOST_TITLE])
    return from_lessons(plan.lessons, plan=entry.id)


def from_lessons(entries: Sequence[Entry], title: str = "", plan: str = "") -> Work:
    """Raises `Broken` or `Malformed`."""
    own = {entry.id: _for_pupils(entry) for entry in entries if entry.course == OWN}
    return Work(language.current(), tuple(dict.fromkeys(entry.id for entry in entries)), own, title, plan)


@limited()
def check_own_lessons(work: Work) -> None:
    """Plays them through, all within one limit of work. Raises `Malformed` or `OSError`."""
    with TemporaryDirectory() as folder:
        for entry in write_own_lessons(work, Path(folder)):
            try:
                library.load(entry)
            except Broken as broken:
                raise Malformed(
                    "The lesson “{name}” cannot be played. {why}",
                    name=one_line(entry.id.removeprefix(f"{OWN}/"))[:40],
                    why=broken.problems[0].error,
                ) from None


def _for_pupils(entry: Entry) -> str:
    """Without its comments and the teacher's note, which also makes the code smaller."""
    library.load(entry)
    data = read_document(entry.path).data
    assert isinstance(data, dict)
    data.pop("note", None)
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100_000)
