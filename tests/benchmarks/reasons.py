"""Every reason in seeded rounds is checked against a slow calculation, with every house rule in the mix."""

import sys
from collections import Counter
from itertools import count

from tests.coach.claims import check
from tests.coach.rounds import varied_round
from tests.coach.tile_claims import Undecided
from tutor.rules.games import GAMES

POSITIONS = {"kids": 25_000, "basic": 30_000, "gin": 17_000, "liverpool": 25_000, "rummikub": 3_000}
WITH_SLIPS = 12  # in one position of so many, other moves are tried too
MOST_FROM_A_ROUND = 120


def row(name, positions):
    kinds, options, false, undecided, checked = Counter(), set(), 0, 0, 0
    for seed in count():
        states = varied_round(name, seed)[:-1]
        options.update(states[0].game.options.items())
        for state in states[:: 1 + len(states) // MOST_FROM_A_ROUND]:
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
