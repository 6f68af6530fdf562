"""The commands that write a page to print: `worksheet` and `paper`."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cards.malformed import Malformed
from tutor.cli.explained import explained
from tutor.cli.options import Callback, Options, common_options, rounds_option, rule_option, target_option
from tutor.cli.pictures import saved_card_style, start_pygame_unseen
from tutor.cli.practice import agreed
from tutor.cli.writing import writing
from tutor.files import overwrite
from tutor.lessons import library
from tutor.progress.store import data_folder
from tutor.rules.fields import number, one_of
from tutor.rules.games import GAMES
from tutor.rules.position import MAX_SEED
from tutor.words.language import N_, _

if TYPE_CHECKING:
    from tutor.play.practice.setup import Setup
    from tutor.ui.paper.printout import Printout

MOST_DIPLOMAS, LONGEST_NAME = 100, 40
_GOES_WITH = {
    "--players": ("rules", "scores"),
    "--rule": ("rules", "scores"),
    "--rounds": ("rules", "scores"),
    "--to": ("rules", "scores"),
    "--name": ("diploma",),
}


def _page_file(context: click.Context, option: click.Parameter, path: Path) -> Path:
    """So that no slip of the hand replaces a lesson, and a browser opens the file."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(_("The file’s name must end in .html. Open it in a browser to get a PDF."))
    return path


_out: Callable[[Callback], Callback] = click.option(
    "--out",
    metavar=N_("FILE.html"),
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_page_file,
    help=N_("Save the page in this file."),
)


@click.command(help=N_("Make a worksheet to print, with its answers, for a lesson or a game."))
@click.argument("name", metavar=N_("LESSON-OR-GAME"))
@_out
@click.option(
    "--seed",
    metavar=N_("N"),
    type=int,
    help=N_("The sheet’s number. Each gives a game new tasks, and mixes a lesson’s cards anew."),
)
@rule_option
@common_options
def worksheet(options: Options, name: str, out: Path, seed: int | None, rules: tuple[str, ...]) -> None:
    from tutor.ui.paper import making

    style = saved_card_style(options.data_dir)
    seed = None if seed is None else number(-MAX_SEED, MAX_SEED)(seed)
    if name.strip().lower() in GAMES:
        game = _setup(name, None, rules).rules
        work = making.for_game(game, random.randrange(1, making.SHEETS) if seed is None else seed, style)
    elif rules:
        raise click.UsageError(_("A lesson has its own rules. Leave out --rule."))
    else:
        with explained():
            work = making.for_lesson(library.load(_find_lesson(name, options)), style, seed)
    _write(making.finished(work), out)


@click.command(help=N_("Make a page to print: a game’s rules or score sheet, diplomas, or a plan’s notes."))
@click.argument("kind", type=click.Choice(["rules", "scores", "diploma", "plan"], case_sensitive=False))
@click.argument("subject", metavar=N_("GAME-COURSE-OR-PLAN"))
@_out
@click.option("--players", metavar=N_("N"), type=int, help=N_("How many play. Four, if the game allows."))
@rule_option
@rounds_option
@target_option
@click.option(
    "--name",
    "names",
    metavar=N_("NAME"),
    multiple=True,
    help=N_("Whose diploma. It can be given several times."),
)
@common_options
def paper(
    options: Options,
    kind: str,
    subject: str,
    out: Path,
    players: int | None,
    rules: tuple[str, ...],
    rounds: str | None,
    target: int | None,
    names: tuple[str, ...],
) -> None:
    from tutor.ui.paper.rules import rule_sheet
    from tutor.ui.paper.scores import score_sheet

    for (flag, kinds), value in zip(_GOES_WITH.items(), (players, rules, rounds, target, names), strict=True):
        if value not in (None, ()) and kind not in kinds:
            raise click.UsageError(_("{option} does not go with “{kind}”.").format(option=flag, kind=kind))
    if kind == "diploma":
        printout = _diplomas(subject, names)
    elif kind == "plan":
        printout = _plan(subject, options)
    else:
        setup, make = (
            _setup(subject, players, rules, rounds, target),
            rule_sheet if kind == "rules" else score_sheet,
        )
        style = saved_card_style(options.data_dir)
        printout = make(setup.rules, len(setup.seats), style, setup.first_round, setup.length)
    _write(printout, out)


def _setup(
    name: str,
    players: int | None,
    rules: tuple[str, ...],
    rounds: str | None = None,
    target: int | None = None,
) -> "Setup":
    from tutor.play.practice.setup import Setup

    usual = Setup.for_a_group(name)
    return agreed(usual if players is None else usual.with_players(players), rules, rounds, target)


def _find_lesson(name: str, options: Options) -> library.Entry:
    try:
        return library.find(name, data_folder(options.data_dir) / "lessons")
    except Malformed as error:
        raise (error if error.suggestion else error.suggest(name, GAMES)) from None


def _diplomas(course: str, names: tuple[str, ...]) -> "Printout":
    from tutor.play.players import PICTURES, Player

    course, names = one_of(*library.COURSES)(course), tuple(" ".join(name.split()) for name in names)
    if len(names) > MOST_DIPLOMAS or any(
        len(name) > LONGEST_NAME or not name.isprintable() for name in names
    ):
        message = _("Give at most {count} names, each of at most {letters} letters.")
        raise click.UsageError(message.format(count=MOST_DIPLOMAS, letters=LONGEST_NAME))
    start_pygame_unseen()
    from tutor.platform.desktop.text import DesktopText
    from tutor.ui import fonts
    from tutor.ui.album.diploma import Diploma, printout

    fonts.measure_with(DesktopText())
    children = [Player(name, PICTURES[at % len(PICTURES)]) for at, name in enumerate(names or ("",))]
    return printout([Diploma(course, child, 0) for child in children])


def _plan(name: str, options: Options) -> "Printout":
    from tutor.lessons.plans.files import find_plan
    from tutor.lessons.plans.loader import load_plan
    from tutor.ui.paper import making

    folder = data_folder(options.data_dir)
    with explained():
        plan = load_plan(find_plan(name, folder / "plans"), folder / "lessons")
        return making.finished(making.for_plan(plan, saved_card_style(options.data_dir)))


def _write(printout: "Printout", out: Path) -> None:
    with writing(out):
        overwrite(out, printout.html.encode())
    message = _("Saved “{title}” as {file}. Open it in a browser, and print it.")
    click.echo(message.format(title=printout.title, file=out))
