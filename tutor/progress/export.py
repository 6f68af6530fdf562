"""Every child's progress as a CSV file that a Norwegian spreadsheet opens correctly."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterator, Mapping

from tutor.progress.results import MOST_STARS
from tutor.progress.store import Store
from tutor.words.language import pgettext

Row = list[str | int]


def export(
    store: Store,
    lesson_titles: Mapping[str, str],
    name_mistake: Callable[[str], str],
    name_game: Callable[[str], str] = str,
) -> bytes:
    """`lesson_titles` maps ids to titles, in the order of the course."""
    text = io.StringIO()
    rows = _rows(store, lesson_titles, name_mistake, name_game)
    csv.writer(text, delimiter=";").writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _rows(
    store: Store,
    lesson_titles: Mapping[str, str],
    name_mistake: Callable[[str], str],
    name_game: Callable[[str], str],
) -> Iterator[Row]:
    """One fact a row, so that a teacher can filter by child or by kind."""
    yield [
        pgettext("spreadsheet", "Child"),
        pgettext("spreadsheet", "What"),
        pgettext("spreadsheet", "Topic"),
        pgettext("spreadsheet", "Number"),
        pgettext("spreadsheet", "Out of"),
    ]
    for child in store.children():
        name, progress = child.name or pgettext("spreadsheet", "No name"), store.progress_of(child)
        stars = progress.stars()
        # A lesson whose file is gone still has its stars.
        for lesson in dict.fromkeys([*lesson_titles, *stars]):
            title = lesson_titles.get(lesson, lesson)
            yield [name, pgettext("spreadsheet", "Stars"), title, stars.get(lesson, 0), MOST_STARS]
        for game, (played, won) in progress.rounds().items():
            yield [name, pgettext("spreadsheet", "Rounds won"), name_game(game), won, played]
        for code, times, weight in progress.mistakes():
            yield [
                name,
                pgettext("spreadsheet", "Mistakes since last drill"),
                name_mistake(code),
                weight,
                times,
            ]


def _as_text(cell: str | int) -> str | int:
    """An apostrophe in front keeps a spreadsheet from running the cell as a formula."""
    if isinstance(cell, int):
        return cell
    cell = "".join(filter(str.isprintable, " ".join(cell.split()))).strip()
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(tuple("=+-@")) else cell
