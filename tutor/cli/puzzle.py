"""`rummy-tutor puzzle`: win in this turn."""

import random

import click

from tutor.cli.options import Options, common_options, window_options
from tutor.cli.streams import echo_json
from tutor.rules.fields import number
from tutor.rules.games import GAMES
from tutor.rules.position import MAX_SEED, write_position
from tutor.words.language import N_


@click.command(help=N_("Solve a puzzle: win the round in this turn."))
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--level",
    metavar="1-5",
    type=click.IntRange(1, 5),
    help=N_("How hard it is. If left out: the child’s own level, or 1 with --json."),
)
@click.option("--seed", metavar=N_("N"), type=int, help=N_("The same number gives the same puzzle."))
@click.option("--json", "as_json", is_flag=True, help=N_("Write the position and a solution as JSON."))
@window_options
@common_options
def puzzle(options: Options, game: str, level: int | None, seed: int | None, as_json: bool) -> None:
    seed = random.getrandbits(32) if seed is None else number(-MAX_SEED, MAX_SEED)(seed)
    if as_json:
        from tutor.coach.puzzles.puzzle import PuzzleId, make_puzzle

        made = make_puzzle(PuzzleId(game, level or 1, seed))
        echo_json({"position": write_position(made.state), "solution": list(map(str, made.solution))})
        return

    from tutor.cli.window import open_window

    open_window(options, puzzle=(game, seed, level))
