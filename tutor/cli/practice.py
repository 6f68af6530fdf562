"""`rummy-tutor practice`: a match against computer players."""

from contextlib import closing
from dataclasses import replace

import click

from tutor.cli.options import Options, common_options, window_options
from tutor.rules.fields import number
from tutor.rules.games import GAMES
from tutor.rules.position import MAX_SEED
from tutor.words.language import N_


@click.command(help=N_("Play a practice match, with the coach beside you."))
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option("--players", metavar=N_("N"), type=int, help=N_("How many play, you included."))
@click.option("--seed", metavar=N_("N"), type=int, help=N_("The same number gives the same deal."))
@click.option("--text", is_flag=True, help=N_("Play in the terminal, by typing moves."))
@window_options
@common_options
def practice(options: Options, game: str, players: int | None, seed: int | None, text: bool) -> None:
    from tutor.play.practice.setup import Setup

    setup = Setup.usual(game, players=players)
    if seed is not None:
        setup = replace(setup, seed=number(-MAX_SEED, MAX_SEED)(seed))
    if not text:
        from tutor.cli.window import open_window

        open_window(options, setup=setup)
        return

    from tutor.cli.text import play_in_text
    from tutor.play.practice.session import PracticeSession
    from tutor.progress.record import ChildRecord
    from tutor.progress.store import Store

    with closing(Store.open(options.data_dir)) as store:
        play_in_text(PracticeSession(setup, ChildRecord(store, store.child.id)))
