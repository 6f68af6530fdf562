"""Finding plan files. A plan has an `Entry` as a lesson has, and `library.keep` copies either."""

import codecs
import re
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.entry import Entry

BUILT_IN = "plans"  # their folder among the courses, and the start of their ids
_LOOKED_AT = 50_000  # bytes
_TOP_KEY = re.compile(rb"""^[ {]?["']?(parts|deler|steps)["']? *:""", re.IGNORECASE | re.MULTILINE)


def built_in_plans() -> list[Entry]:
    return library.entries(BUILT_IN)


def all_plans(own_folder: Path) -> list[Entry]:
    return [*built_in_plans(), *library.own_entries(own_folder)]


def plan_entry(path: Path) -> Entry:
    return next((e for e in built_in_plans() if e.path.resolve() == path.resolve()), library.entry_of(path))


def find_plan(id_or_path: str, own_folder: Path) -> Entry:
    """Raises `Malformed` when there is no such plan."""
    known = {entry.id.lower(): entry for entry in all_plans(own_folder)}
    if entry := library.look_up(id_or_path, known, plan_entry):
        return entry
    raise Malformed(
        "There is no plan or file called “{name}”. The plans are: {known}.",
        name=id_or_path[:250],
        known=", ".join(known),
    ).suggest(id_or_path, known)


def is_plan(path: Path) -> bool:
    """Whether it has “parts” where a lesson has “steps”. It need not be sound YAML."""
    try:
        with path.open("rb") as file:
            start = file.read(_LOOKED_AT)
    except OSError:
        return False
    # Without its mark and its zeros, UTF-16 reads as UTF-8 does, as far as these keys go.
    start = start.translate(None, b"\0" + codecs.BOM_UTF8 + codecs.BOM_UTF16).replace(b"\r", b"\n")
    found = _TOP_KEY.search(start)
    return found is not None and found[1].lower() != b"steps"
