"""The searches under Rummikub's house rules, against trying every table on the rules themselves."""

import random
from itertools import permutations

import pytest

from tutor.cards.card import JOKER, pack, shuffled, without
from tutor.cards.notation import write_cards
from tutor.cards.tile_plays import every_table, rack_melds
from tutor.cards.tile_steps import tiles_of
from tutor.rules.game import State
from tutor.rules.moves import Table
from tutor.rules.position import read_position
from tutor.rules.tile_turn import TileTurn

STRICT, ONTO_TABLE = {"table-jokers": "replace"}, {"opening": "then-table"}


def crowded_position(seed, options, opened):
    """A few melds and a rack from five numbers in three colours, with a joker on the table."""
    chance = random.Random(seed)
    tiles = shuffled([tile for tile in pack(("R", "B", "Y"), 2) if 8 <= tile.rank <= 12], seed)
    jokers, table = chance.choice([(1, 0, 0), (1, 0, 0), (1, 1, 0), (2, 0), (1, 0)]), []
    for wild in jokers:
        melds = [m for m in rack_melds(tiles + (JOKER,) * wild) if m.count(JOKER) == wild and len(m) <= 4]
        table.append(chance.choice(melds))
        tiles = without(tiles, table[-1])
    rack = tiles[: 3 if opened else 6] + (JOKER,) * (sum(jokers) == 1 and seed % 4 == 0)
    written = {"hands": [write_cards(rack), "1K"], "table": list(map(write_cards, table))}
    return read_position({"game": "rummikub", "options": options, "down": [1] * opened, **written})


def tiles_played(state, rows):
    after = state.game.play(state, Table(tuple(rows)))
    return len(state.hand) - len(after.hands[0]) if isinstance(after, State) else 0


def most_by_trying(state):
    table, most = [meld.cards for meld in state.table], 0
    for rows in every_table(table, state.hand):
        if len(tiles_of(rows)) - len(tiles_of(table)) > most:
            most = max(most, tiles_played(state, rows))
    return most


@pytest.mark.parametrize(
    ("options", "opened", "count"),
    [(STRICT, True, 40), (ONTO_TABLE, False, 8), (STRICT | ONTO_TABLE, False, 8)],
)
def test_the_best_play_is_legal_and_no_table_has_more_tiles(options, opened, count):
    differs = 0
    for seed in range(count):
        state = crowded_position(seed, options, opened)
        turn = TileTurn.of(state)
        best, simplest = turn.best(state.hand), turn.simplest(state.hand)
        assert (tiles_played(state, best.table) if best else 0) == most_by_trying(state), seed
        assert bool(simplest and tiles_played(state, simplest.table)) == bool(best), seed
        usual = TileTurn(turn.table, opened).best(state.hand)
        differs += usual is not None and (best is None or len(best.tiles) != len(usual.tiles))
    assert differs


def test_the_order_of_the_melds_never_decides_the_joker_rule():
    for seed in range(12):
        state = crowded_position(seed, STRICT, True)
        free = TileTurn(TileTurn.of(state).table).best(state.hand)
        rows = free.table if free else ()
        assert len({tiles_played(state, order) for order in list(permutations(rows))[::5]}) == 1
