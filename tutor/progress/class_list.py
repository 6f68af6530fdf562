"""Reads a class list as it comes from a spreadsheet, a document or an e-mail, and keeps only first names."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tutor.cards.malformed import Malformed
from tutor.files import decoded
from tutor.progress.child import NAME_LIMIT, tidy_name

MOST_PUPILS = 100
MOST_LETTERS = 50_000
_MOST_BYTES = 4 * MOST_LETTERS

_FIRST = {"fornavn", "førenamn", "fornamn", "first name", "firstname", "given name"}
_LAST = {"etternavn", "etternamn", "last name", "lastname", "surname", "family name"}
_WHOLE = {"navn", "namn", "elev", "elever", "elevar", "elevnavn", "name", "names", "pupil", "student"}
_TITLE = re.compile(r"(klasse|klasseliste|elevliste|class|trinn)\b.*|.*(\btrinn|:)", re.IGNORECASE)
_BULLET = re.compile(r"^[\W\d_]+")
_NOT_A_NAME = re.compile(r"@|^[\W\d_]*$|^\d+\s?\w$")  # an address, a date or number, or a class: 3B
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u3000\ufeff]")  # as copied from a web page or an e-mail
_QUOTED_CELL = re.compile(r'(?<![^\r\n\t;,])"(?:[^"]|"")*+"(?![^\r\n\t;,])')  # which may have several lines
_AND = re.compile(r",|;| og | and ")


class _Name(NamedTuple):
    first: str
    last: str = ""


def read_class_list(text: str) -> list[str]:
    """Namesakes keep as much of their surnames as tells them apart: "Emma H.". Raises `Malformed`."""
    if len(text) > MOST_LETTERS:
        raise _too_much()
    rows = _rows(unicodedata.normalize("NFC", text).replace("\0", ""))
    names = _under_headings(rows) or _without_headings(rows)
    if not names:
        raise Malformed("There are no names in that. Write one name on each line.")
    check_size(len(names))
    names = [_Name(*map(_in_usual_case, name)) for name in names]
    return [_shown(name, names) for name in names]


def text_in(path: Path) -> str:
    """Raises `Malformed` or `OSError`. Excel's plain CSV has an encoding that cannot be known."""
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise _too_much()
    try:
        return decoded(data)
    except UnicodeDecodeError:
        raise Malformed("The file is not UTF-8. Open it, copy the names, and paste them here.") from None


def check_size(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        raise Malformed("A class list can have at most {limit} names.", limit=MOST_PUPILS)


def are_new(names: Iterable[str], known: Iterable[str]) -> list[bool]:
    """For each name. A list with two Emmas has one new, if one Emma is `known`."""
    here, new = Counter(map(str.casefold, known)), []
    for name in names:
        here[name.casefold()] -= 1
        new.append(here[name.casefold()] < 0)
    return new


def _too_much() -> Malformed:
    return Malformed("That is too much text for a class list.")


def _rows(text: str) -> list[list[str]]:
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), _ODD_SPACE.sub(" ", text))
    lines = [line.strip(" ") for line in text.splitlines() if line.strip()]
    delimiter = "\t" if "\t" in text else ";"
    if any(_headings(line.split(",")) for line in lines if "," in line and delimiter not in line):
        delimiter = ","
    # Line by line, so that a stray quotation mark swallows no more than its own.
    return [[cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])] for line in lines]


def _headings(row: list[str]) -> dict[str, int]:
    """The columns of first, last and whole names."""
    kinds = {"first": _FIRST, "last": _LAST, "whole": _WHOLE}
    cells = [cell.strip('": ').casefold() for cell in row]
    return {kind: at for kind, words in kinds.items() for at, cell in enumerate(cells) if cell in words}


def _under_headings(rows: list[list[str]]) -> list[_Name]:
    for at, row in enumerate(rows):
        if (columns := _headings(row)).keys() & {"first", "whole"}:
            below = [{kind: _cell(each, i) for kind, i in columns.items()} for each in rows[at + 1 :]]
            if "first" in columns:
                return [_Name(each["first"], each.get("last", "")) for each in below if each["first"]]
            return _split([each["whole"] for each in below if each["whole"]])
    return []


def _without_headings(rows: list[list[str]]) -> list[_Name]:
    cells = ([cell for at in range(len(row)) if (cell := _cell(row, at))] for row in rows)
    rows = [row for row in cells if row and not (_headings(row) or _TITLE.fullmatch(row[0]))]
    if len(rows) > 1 and all(len(row) > 1 for row in rows):
        if not all(" " in row[0] for row in rows):
            return [_Name(*row[:2]) for row in rows]
        rows = [row[:1] for row in rows]
    written = [cell for row in rows for cell in row]
    if len(written) < 2 or not all(cell.count(",") == 1 for cell in written):
        parts = [part.strip() for cell in written for part in _AND.split(cell)]
        written = [part for part in parts if not _NOT_A_NAME.search(part)]
    return _split(written)


def _cell(row: list[str], at: int) -> str:
    cell = re.sub(r"<[^<>]*>", "", row[at]).strip() if at < len(row) else ""
    return "" if _NOT_A_NAME.search(cell) else _BULLET.sub("", cell)


def _split(written: list[str]) -> list[_Name]:
    """A last word is a surname only if most have one, so that Anne Marie stays whole among first names."""
    has_surnames = len(written) > 1 and 3 * sum(" " in name or "," in name for name in written) > 2 * len(
        written
    )
    names = []
    for name in written:
        last, comma, first = name.partition(",")
        if not (comma and first.strip()):
            first, _space, last = name.rpartition(" ") if has_surnames and " " in name else (last, "", "")
        names.append(_Name(first.strip() or last.strip(), last.strip()))
    return names


def _in_usual_case(name: str) -> str:
    return name.title() if name.isupper() or name.islower() else name


def _shown(name: _Name, names: list[_Name]) -> str:
    others = {each.last for each in names if each.first == name.first} - {name.last}
    ending = ""
    if name.last and others:
        starts = (name.last[:length] for length in (1, 2, 3))
        start = next((s for s in starts if not any(other.startswith(s) for other in others)), name.last[:3])
        ending = f" {start}" if start == name.last else f" {start}."
    first = name.first if len(name.first + ending) <= NAME_LIMIT else name.first.split()[0]
    return tidy_name(first[: NAME_LIMIT - len(ending)] + ending)
