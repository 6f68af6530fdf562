"""How long a new puzzle takes, with its proof, in processor time."""

from statistics import median
from time import process_time

from tutor.coach.puzzles.family import LEVELS
from tutor.coach.puzzles.puzzle import PuzzleId, PuzzleMaker
from tutor.rules.games import GAMES

SECONDS = 0.3


def pieces(wanted):
    """The seconds of each piece of work. A browser draws a frame between them."""
    maker, seconds = PuzzleMaker(wanted), []
    while maker.puzzle is None:
        start = process_time()
        maker.work()
        seconds.append(process_time() - start)
    return seconds


def run(quick):
    seeds = range(20 if quick else 200)
    for game in GAMES:
        made = {(level, seed): pieces(PuzzleId(game, level, seed)) for level in LEVELS for seed in seeds}
        whole = {key: sum(seconds) for key, seconds in made.items()}
        slowest = max(whole, key=whole.get)
        yield (
            f"A new puzzle, `{game}` ({len(whole)})",
            f"under {SECONDS * 1000:.0f} ms",
            f"median {median(whole.values()) * 1000:.0f} ms, worst {whole[slowest] * 1000:.0f} ms "
            f"(level {slowest[0]}), longest piece {max(map(max, made.values())) * 1000:.0f} ms",
            whole[slowest] < SECONDS,
        )
