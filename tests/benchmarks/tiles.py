"""The tile search beside rummikub-solver, on the same seeded tables of 0-90 tiles."""

import random
import statistics
import time

from tests.cards.tile_positions import position
from tutor.cards.card import COLOURS, KING
from tutor.cards.tile_plays import best_play, most_tiles
from tutor.cards.tile_steps import tiles_of


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return (time.process_time() - start) * 1000, result


def positions(count):
    for seed in range(count):
        on_table = round(90 * seed / (count - 1))
        yield position(seed, on_table, random.Random(seed).randint(3, min(24, 106 - on_table)))


def beside_the_peer(count):
    from rummikub_solver import RuleSet, SolverMode

    rules = RuleSet()

    def theirs(tiles):
        return [rules.tiles[-1 if t.is_joker else COLOURS.index(t.suit) * KING + t.rank - 1] for t in tiles]

    whole, search, peer, margins = [], [], [], []
    for table, rack in positions(count):
        state = rules.new_game()
        state.initial = False
        state.add_table(*theirs(tiles_of(table)))
        state.add_rack(*theirs(rack))
        if not peer:
            rules.solve(state, SolverMode.TILE_COUNT)  # its first call compiles the problem
        spent, solution = timed(rules.solve, state, SolverMode.TILE_COUNT)
        peer.append(spent)
        # First, so that nothing has been remembered about this table.
        spent, play = timed(best_play, table, rack)
        whole.append(spent)
        search.append(timed(most_tiles, table, rack)[0])
        margins.append((len(play.tiles) if play else 0) - (len(solution.tiles) if solution else 0))
    fewer, more = sum(margin < 0 for margin in margins), sum(margin > 0 for margin in margins)
    middle, found, peer_middle = map(statistics.median, (whole, search, peer))
    slow = statistics.quantiles(whole, n=100, method="inclusive")[98]
    return [
        (
            "Tiles played, against rummikub-solver",
            "never fewer",
            f"fewer in {fewer}, more in {more} of {count}",
            not fewer,
        ),
        (
            "Any table with the most tiles, which is what the peer finds, median",
            "10 times as fast",
            f"{peer_middle / found:.1f} times ({found:.1f} ms against {peer_middle:.1f} ms)",
            peer_middle >= 10 * found,
        ),
        (
            "A whole play, tidied and with its steps, median",
            "10 times as fast",
            f"{peer_middle / middle:.1f} times ({middle:.1f} ms against {peer_middle:.1f} ms)",
            peer_middle >= 10 * middle,
        ),
        (
            "The same, worst case",
            "no slower",
            f"{max(whole):.0f} ms against {max(peer):.0f} ms",
            max(whole) <= max(peer),
        ),
        (
            "The same, 99th percentile",
            "under 50 ms",
            f"{slow:.0f} ms",
            slow < 50,
        ),
    ]


def run(quick: bool) -> list[tuple[str, str, str, bool]]:
    return beside_the_peer(91 if quick else 910)
