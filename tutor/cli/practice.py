"""`rummy-tutor practice`: a match against computer players."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from tutor.cli.options import (
    Options,
    common_options,
    rounds_option,
    rule_option,
    target_option,
    window_options,
)
from tutor.cli.storage import open_store
from tutor.rules.fields import number
from tutor.rules.games import GAMES
from tutor.rules.position import MAX_SEED
from tutor.words.language import N_, _

if TYPE_CHECKING:
    from tutor.play.practice.setup import Setup


@click.command(help=N_("Play a practice match, with the coach beside you."))
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), required=False)
@click.option("--players", metavar=N_("N"), type=int, help=N_("How many play, you included."))
@click.option("--seed", metavar=N_("N"), type=int, help=N_("The same number gives the same deal."))
@rule_option
@rounds_option
@target_option
@click.option(
    "--resume", is_flag=True, help=N_("Go on with the latest unfinished match. The game may be left out.")
)
@click.option("--text", is_flag=True, help=N_("Play in the terminal, by typing moves."))
@window_options
@common_options
def practice(
    options: Options,
    game: str | None,
    players: int | None,
    seed: int | None,
    rules: tuple[str, ...],
    rounds: str | None,
    target: int | None,
    resume: bool,
    text: bool,
) -> None:
    if resume:
        if players is not None or seed is not None:
            raise click.UsageError(
                _("A saved match has its players and deal. Leave out --players and --seed.")
            )
        if rules or rounds is not None or target is not None:
            raise click.UsageError(_("A saved match has its rules. Leave out --rule, --rounds and --to."))
        _resume(options, game, text)
    elif game:
        _start(options, agreed(_usual(game, players, seed), rules, rounds, target), text)
    else:
        raise click.UsageError(_("Name a game ({games}), or add --resume.").format(games=", ".join(GAMES)))


def _usual(game: str, players: int | None, seed: int | None) -> "Setup":
    from tutor.play.practice.setup import Setup

    setup = Setup.usual(game, players=players)
    return setup if seed is None else replace(setup, seed=number(-MAX_SEED, MAX_SEED)(seed))


def agreed(setup: "Setup", rules: tuple[str, ...], rounds: str | None, target: int | None) -> "Setup":
    for rule in rules:
        name, equals, value = rule.partition("=")
        if not equals:
            raise click.UsageError(_("Write a house rule as its name and value, like --rule aces=low."))
        setup = setup.with_option(name, value)
    if rounds is None:
        return setup if target is None else setup.with_target(target)
    if target is not None:
        raise click.UsageError(_("Give either --rounds or --to."))
    stretch = re.fullmatch(r"(?:([0-9]{1,6})[-–])?([0-9]{1,6})", rounds.strip())
    if stretch is None:
        raise click.UsageError(_("Write the rounds as a number, or as a stretch like 3-5."))
    return setup.with_rounds(int(stretch[1] or 1), int(stretch[2]))


def _start(options: Options, setup: "Setup", text: bool) -> None:
    if not text:
        from tutor.cli.window import open_window

        open_window(options, setup=setup)
        return

    from tutor.cli.text import play_in_text
    from tutor.play.practice.session import PracticeSession
    from tutor.progress.record import ChildRecord

    with open_store(options) as store:
        play_in_text(PracticeSession(setup, ChildRecord(store, store.child.id)))


def _resume(options: Options, game: str | None, text: bool) -> None:
    from tutor.play.practice.session import resume
    from tutor.progress.record import ChildRecord

    with open_store(options) as store:
        saved = next((match for match in store.progress.matches() if game in (None, match.game)), None)
        if saved is None:
            raise click.ClickException(_("There is no unfinished match to go on with."))
        if text:
            from tutor.cli.text import play_in_text

            play_in_text(resume(saved.text, ChildRecord(store, store.child.id, saved.id)))
            return

    from tutor.cli.window import open_window

    open_window(options, saved=saved)
