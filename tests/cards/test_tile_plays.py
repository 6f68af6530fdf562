from functools import cache
from itertools import combinations, permutations

import pytest

from tests.cards.tile_positions import position
from tutor.cards.card import COLOURS, JOKER, without
from tutor.cards.meld import Meld, extend, read_meld
from tutor.cards.notation import read_cards, write_cards
from tutor.cards.tile_plays import (
    TILE_RULES,
    as_meld,
    best_opening,
    best_play,
    plain_play,
    simplest_opening,
    simplest_play,
    worth,
)
from tutor.cards.tile_steps import tiles_of

CORNERS = [
    (range(1, 5), COLOURS),
    (range(8, 14), COLOURS[:1]),
    (range(9, 14), COLOURS[:3]),
    ((7, 8), COLOURS),
]
SMALL = [position(seed, seed % 9, 2 + seed % 3, *CORNERS[seed % 4]) for seed in range(240)]


def rows(text):
    return tuple(read_cards(row) for row in text.split("/") if row.strip())


def written(play):
    return " / ".join(map(write_cards, play.table))


@cache
def is_meld(tiles):
    return isinstance(read_meld(tiles, TILE_RULES), Meld)


@cache
def splits(tiles):
    """Every way to cut sorted `tiles` into melds, by trying all subsets."""
    if not tiles:
        return [()]
    subsets = {(*others, tiles[-1]) for n in range(2, len(tiles)) for others in combinations(tiles[:-1], n)}
    return [(meld, *rest) for meld in filter(is_meld, subsets) for rest in splits(without(tiles, meld))]


def most(rack, works):
    return max((n for n in range(1, len(rack) + 1) if any(map(works, combinations(rack, n)))), default=0)


def played(play, table, rack):
    if play is None:
        return 0
    assert all(map(is_meld, play.table))
    assert sorted(tiles_of(play.table)) == sorted(tiles_of(table) + play.tiles)
    assert not without(play.tiles, rack)
    return len(play.tiles)


def test_the_best_play_agrees_with_brute_force():
    for table, rack in SMALL:
        expected = most(rack, lambda tiles, table=table: splits(tuple(sorted(tiles_of(table) + tiles))))
        assert played(best_play(table, rack), table, rack) == expected, (table, rack)
        assert bool(played(simplest_play(table, rack), table, rack)) == bool(expected)


def test_the_plain_play_agrees_with_brute_force():
    def fits(melds, tiles):
        return splits(tuple(sorted(tiles))) or any(
            fits([*melds[:at], longer, *melds[at + 1 :]], without(tiles, [tile]))
            for tile in set(tiles)
            for at, meld in enumerate(melds)
            for low in (False, True)
            if isinstance(longer := extend(meld, tile, TILE_RULES, low), Meld)
        )

    for table, rack in SMALL:
        melds = [as_meld(row) for row in table]
        play = plain_play(table, rack)
        assert played(play, table, rack) == most(rack, lambda tiles, melds=melds: fits(melds, tiles))
        assert play is None or all(step.source is None for step in play.steps), (table, rack)


@pytest.mark.thorough
@pytest.mark.thorough
def test_the_opening_agrees_with_brute_force():
    @cache
    def richest(meld):
        orders = set(permutations(meld)) if JOKER in meld and len(meld) < 7 else [meld]
        return max(worth([order]) for order in orders)

    def opens(tiles):
        return any(sum(map(richest, melds)) >= 30 for melds in splits(tuple(sorted(tiles))))

    for seed in range(150):
        _, rack = position(seed, 0, 7, range(1 + seed % 9, 6 + seed % 9), COLOURS[: 1 + seed % 4])
        best, simplest = best_opening((), rack, 30), simplest_opening((), rack, 30)
        assert played(best, (), rack) == most(rack, opens), rack
        assert bool(played(simplest, (), rack)) == bool(best)
        assert best is None or min(worth(best.table), worth(simplest.table)) >= 30


@pytest.mark.parametrize(
    ("rack", "opening"),
    [
        ("13R 13B 13K 2Y", "13R 13B 13K"),
        ("9R 10R JO", "9R 10R JO"),
        ("10R JO JO", "10R JO JO"),
        ("1R 2R 3R JO 12B 13B", "1R 2R 3R / JO 12B 13B"),
        ("1R 2R 4R 5R JO 12B 13B", "JO 12B 13B"),
    ],
)
def test_an_opening_puts_the_joker_where_it_makes_thirty(rack, opening):
    assert set(best_opening((), read_cards(rack), 30).table) == set(rows(opening))


def test_an_opening_leaves_the_table_alone():
    play = best_opening(rows("7R 8R 9R"), read_cards("10R 11R 12R"), 30)
    assert written(play) == "7R 8R 9R / 10R 11R 12R"


@pytest.mark.parametrize(
    ("table", "rack", "after"),
    [
        ("1R 2R 3R / 4R 5R 6R", "7R", "1R 2R 3R / 4R 5R 6R 7R"),
        ("1R 2R 3R / 1B 2B 3B / 1K 2K 3K", "4B", "1R 2R 3R / 1B 2B 3B 4B / 1K 2K 3K"),
        ("9R 9B 9K / 4B 5B 6B 7B 8B", "6B", "9R 9B 9K / 4B 5B 6B / 6B 7B 8B"),
        ("3R JO 5R", "4R 9B 10B", "3R 4R 5R / 9B 10B JO"),
    ],
)
def test_the_best_play_leaves_alone_what_it_can(table, rack, after):
    assert written(best_play(rows(table), read_cards(rack))) == after


def test_a_spare_joker_turns_two_full_groups_into_three():
    assert len(best_play(rows("5R 5B 5Y 5K / 5R 5B 5Y 5K"), (JOKER,)).table) == 3


@pytest.mark.parametrize(
    ("rack", "tiles"),
    [("9B 1K 2K 3K 6B JO", "9B"), ("1K 2K 3K 4K 6B JO", "1K 2K 3K"), ("6B 13K", "6B")],
)
def test_the_simplest_play_is_one_tile_then_a_meld_then_a_split(rack, tiles):
    assert simplest_play(rows("4B 5B 6B 7B 8B"), read_cards(rack)).tiles == read_cards(tiles)


def test_plays_on_big_tables_are_valid_and_ignore_the_order_of_the_rack():
    for seed in range(10):
        table, rack = position(seed, 10 * seed, 14)
        play = best_play(table, rack)
        assert played(play, table, rack) >= played(plain_play(table, rack), table, rack)
        assert play == best_play(table, rack[::-1])
