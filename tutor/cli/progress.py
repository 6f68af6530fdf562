"""`rummy-tutor progress`: each child's stars, rounds and unfinished matches."""

import re
from collections.abc import Iterator
from pathlib import Path

import click

from tutor.cli.options import Options, common_options
from tutor.cli.storage import open_store
from tutor.cli.streams import echo_json
from tutor.lessons import library
from tutor.play.ladder.record import animal_at
from tutor.play.puzzle.summary import puzzles_solved
from tutor.play.rewards import RewardKind
from tutor.progress.child import Child
from tutor.progress.names import distinct_names
from tutor.progress.results import MOST_STARS, Progress
from tutor.words.games import course_name
from tutor.words.language import N_, _, ngettext
from tutor.words.names import listed, plain

_KEYS = {
    RewardKind.HAT: "hats",
    RewardKind.BACK: "backs",
    RewardKind.DIPLOMA: "diplomas",
    RewardKind.TROPHY: "trophies",
}


@click.command(help=N_("Show each child's stars, practice rounds and unfinished matches, or move them."))
@click.option("--json", "as_json", is_flag=True, help=N_("Write the list as JSON."))
@click.option(
    "--export",
    "out",
    metavar=N_("FILE"),
    type=click.Path(path_type=Path),
    help=N_("Write everybody's progress to this file."),
)
@click.option(
    "--import",
    "files",
    metavar=N_("FILE..."),
    multiple=True,
    type=click.Path(path_type=Path),
    help=N_("Merge these exported files into the progress here. No result is lowered."),
)
# An option of click's cannot take any number of values, so the files after the first are arguments.
@click.argument("more_files", nargs=-1, metavar="", type=click.Path(path_type=Path))
@common_options
def progress(
    options: Options, as_json: bool, out: Path | None, files: tuple[Path, ...], more_files: tuple[Path, ...]
) -> None:
    if more_files and not files:
        raise click.UsageError(_("Put --import or --export before the name of the file."))
    if files or out:
        from tutor.cli.transfer import export_to, import_from

        said = [
            *(import_from(options, (*files, *more_files)) if files else ()),
            *(export_to(options, out) if out else ()),
        ]
        click.echo("\n".join(said), err=as_json)
        if not as_json:
            return
    with open_store(options) as store:
        children = [(child, store.progress_of(child)) for child in store.children()]
        if as_json:
            rows = [_row(child, results) for child, results in children]
            echo_json(rows, indent=2)
            return
        entries = (*library.built_in_entries(), *library.own_entries(store.lessons_folder))
        lessons = {entry.id: entry for entry in entries}
        names = distinct_names(child for child, _results in children)
        reports = (map(_printable, _lines(names[child.id], results, lessons)) for child, results in children)
        click.echo("\n\n".join(map("\n  ".join, reports)))


def _row(child: Child, results: Progress) -> dict[str, object]:
    puzzles = results.puzzles()
    return {
        "name": child.name,
        "picture": child.picture,
        "stars": results.stars(),
        "rounds": {game: rounds._asdict() for game, rounds in results.rounds().items()},
        "unfinished": _unfinished(results),
        "ladder": {rung.name: score._asdict() for rung, score in results.ladder().scores.items()},
        "puzzles": {
            game: {"solved": count, "level": puzzles.level(game)} for game, count in puzzles.solved.items()
        },
        "album": _album(results),
    }


def _album(results: Progress) -> dict[str, object]:
    earnings = results.earnings()
    earned = earnings.earned()
    return {
        "stars": earnings.stars,
        "drills": earnings.drills,
        **{key: [reward.name for reward in earned if reward.kind is kind] for kind, key in _KEYS.items()},
    }


def _lines(name: str, results: Progress, lessons: dict[str, library.Entry]) -> Iterator[str]:
    stars, rounds, unfinished = results.stars(), results.rounds(), _unfinished(results)
    puzzles = results.puzzles()
    yield name
    if not (stars or rounds or unfinished or puzzles.solved):
        yield _("No finished lessons or rounds yet.")
    # In the order of the courses. A lesson whose file is gone still has its stars.
    for lesson in dict.fromkeys([*lessons, *stars]):
        if lesson in stars:
            entry = lessons.get(lesson)
            title = f"{course_name(entry.course)}: {plain(entry.title())}" if entry else lesson
            line = _("{stars} of {most} stars: {lesson}")
            yield line.format(stars=stars[lesson], most=MOST_STARS, lesson=title)
    for game, (played, won) in rounds.items():
        line = ngettext("Won {won} of {count} round", "Won {won} of {count} rounds", played)
        yield f"{line.format(won=won, count=played)}: {course_name(game)}"
    for rung, score in results.ladder().scores.items():
        line = _("Ladder, {game}: won {won} and lost {lost} against {name}")
        yield line.format(game=course_name(rung.game), name=animal_at(rung).name, **score._asdict())
    for game, count in puzzles.solved.items():
        yield f"{puzzles_solved(count, puzzles.level(game))}: {course_name(game)}"
    if unfinished:
        yield _("Unfinished matches: {games}").format(games=listed(map(course_name, unfinished)))


def _printable(line: str) -> str:
    """The name of a lesson or a game may come from an imported file."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", " ", line)


def _unfinished(results: Progress) -> list[str]:
    return [match.game for match in results.matches() if match.game]
