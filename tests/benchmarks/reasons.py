"""Every reason in seeded rounds is checked against a slow calculation, with every house rule in the mix."""

import random
import sys
from collections import Counter
from itertools import count

from tests.coach.claims import check
from tests.coach.rounds import played, varied_start
from tests.coach.tile_claims import Undecided
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.games import GAMES

POSITIONS = {"kids": 30_000, "basic": 35_000, "gin": 15_000, "liverpool": 18_000, "rummikub": 2_000}
WITH_SLIPS = 12  # in one position of so many, other moves are tried too
WEAK_MOVES = 0.25  # the share of moves that are Gentle's, which lead where the coach would not go


def each_position(state, chance):
    while not state.over:
        yield state
        state = played(
            state, coach.move_for(state, Strength.GENTLE if chance.random() < WEAK_MOVES else None)
        )


def row(name, positions):
    kinds, options, false, undecided, checked = Counter(), set(), 0, 0, 0
    for seed in count():
        start = varied_start(name, seed)
        options.update(start.game.options.items())
        for state in each_position(start, random.Random(seed)):
            try:
                kinds.update(check(state, slips=checked % WITH_SLIPS == 0))
            except AssertionError as error:
                false += 1
                print(f"{name}, seed {seed}: {error}", file=sys.stderr)
            except Undecided:
                undecided += 1
                continue
            checked += 1
        if checked >= positions:
            break
    offered = sum(len(option.values) for option in GAMES[name].offered)
    measured = (
        f"{false} in {checked:,} positions ({kinds.total():,} reasons of {len(kinds)} kinds, "
        f"{seed + 1} rounds, {len(options)} of {offered} option values, {undecided} more undecided)"
    )
    return f"False reasons in {name}", "none", measured, not false and len(options) == offered


def run(quick: bool):
    return (row(name, POSITIONS[name] // (20 if quick else 1)) for name in GAMES)
