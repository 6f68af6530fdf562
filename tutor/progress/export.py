"""Every child's progress as CSV files that a Norwegian spreadsheet opens correctly."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from tutor.play.ladder.record import animal_at
from tutor.progress.class_results import percent_right, pupils_of
from tutor.progress.results import MOST_STARS
from tutor.progress.store import Store
from tutor.progress.text import one_line
from tutor.words.language import pgettext

Cell = str | int | tuple[str, ...] | None  # a tuple is the lines of a heading
Row = Sequence[Cell]


def export(
    store: Store,
    lesson_titles: Mapping[str, str],
    name_mistake: Callable[[str], str],
    name_game: Callable[[str], str] = str,
) -> bytes:
    """One fact a row. `lesson_titles` maps ids to titles, in the order of the course."""
    return _csv(_facts(store, lesson_titles, name_mistake, name_game))


def export_by_pupil(
    store: Store, lesson_headings: Mapping[str, tuple[str, ...]], name_mistake: Callable[[str], str]
) -> bytes:
    """One row for each pupil, with columns for the lessons that somebody has begun."""
    return _csv(_pupils(store, lesson_headings, name_mistake))


def _facts(
    store: Store,
    lesson_titles: Mapping[str, str],
    name_mistake: Callable[[str], str],
    name_game: Callable[[str], str],
) -> Iterator[Row]:
    yield [
        pgettext("spreadsheet", "Child"),
        pgettext("spreadsheet", "What"),
        pgettext("spreadsheet", "Topic"),
        pgettext("spreadsheet", "Number"),
        pgettext("spreadsheet", "Out of"),
    ]
    for pupil in pupils_of(store):
        progress = store.progress_of(pupil.child)
        facts: list[Row] = []
        for lesson in _in_order(pupil.lessons, lesson_titles):
            title = lesson_titles.get(lesson, lesson)
            facts.append([pgettext("spreadsheet", "Stars"), title, pupil.stars.get(lesson, 0), MOST_STARS])
            if tries := pupil.first_tries.get(lesson):
                what = pgettext("spreadsheet", "Right at the first try")
                facts.append([what, title, tries.right_count, tries.tried_count])
        for game, (played, won) in progress.rounds().items():
            facts.append([pgettext("spreadsheet", "Rounds won"), name_game(game), won, played])
        for rung, (won, lost) in progress.ladder().scores.items():
            topic = f"{name_game(rung.game)}: {animal_at(rung).name}"
            facts.append([pgettext("spreadsheet", "Ladder matches won"), topic, won, won + lost])
        for code, times, weight in progress.mistakes():
            what = pgettext("spreadsheet", "Mistakes since last drill")
            facts.append([what, name_mistake(code), weight, times])
        for fact in facts or [[pgettext("spreadsheet", "Has not begun"), None, None, None]]:
            yield [pupil.name, *fact]


def _pupils(
    store: Store, headings: Mapping[str, tuple[str, ...]], name_mistake: Callable[[str], str]
) -> Iterator[Row]:
    pupils = pupils_of(store)
    tried = _in_order({lesson for pupil in pupils for lesson in pupil.first_tries}, headings)
    finished = _in_order({lesson for pupil in pupils for lesson in pupil.stars}, headings)
    percent, stars = pgettext("spreadsheet", "% right at first try"), pgettext("spreadsheet", "Stars")
    yield [
        pgettext("spreadsheet", "Pupil"),
        pgettext("spreadsheet", "Lessons finished"),
        stars,
        pgettext("spreadsheet", "Tasks tried"),
        percent,
        pgettext("spreadsheet", "Rounds played"),
        pgettext("spreadsheet", "Rounds won"),
        pgettext("spreadsheet", "Finds hardest"),
        *((*headings.get(lesson, (lesson,)), percent) for lesson in tried),
        *((*headings.get(lesson, (lesson,)), stars) for lesson in finished),
    ]
    for pupil in pupils:
        tries, rounds = pupil.first_tries, store.progress_of(pupil.child).rounds().values()
        yield [
            pupil.name,
            len(pupil.stars),
            sum(pupil.stars.values()),
            sum(each.tried_count for each in tries.values()),
            percent_right(tries.values()),
            sum(each.played for each in rounds),
            sum(each.won for each in rounds),
            next(map(name_mistake, pupil.mistakes), None),
            *(percent_right([tries[lesson]]) if lesson in tries else None for lesson in tried),
            *map(pupil.stars.get, finished),
        ]


def _in_order(lessons: set[str], known: Iterable[str]) -> list[str]:
    """A lesson whose file is gone still has its results, and comes last."""
    return [lesson for lesson in dict.fromkeys([*known, *sorted(lessons)]) if lesson in lessons]


def _csv(rows: Iterable[Row]) -> bytes:
    return "".join(";".join(map(_field, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def _field(cell: Cell) -> str:
    if cell is None or isinstance(cell, int):
        return "" if cell is None else str(cell)
    text = "\n".join(map(_as_text, (cell,) if isinstance(cell, str) else cell))
    # LibreOffice splits at commas too, which Python's `csv` would leave unquoted.
    return '"{}"'.format(text.replace('"', '""')) if re.search('[;,"\n]', text) else text


def _as_text(line: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the cell as a formula."""
    line = one_line(line)
    return f"'{line}" if unicodedata.normalize("NFKC", line).startswith(tuple("=+-@")) else line
