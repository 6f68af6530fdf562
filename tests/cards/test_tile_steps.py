import pytest

from tests.cards.tile_positions import position
from tutor.cards.card import shuffled, without
from tutor.cards.notation import read_cards, write_cards
from tutor.cards.tile_plays import as_meld, most_tiles
from tutor.cards.tile_steps import small_steps, tiles_of


def rows(text):
    return tuple(read_cards(row) for row in text.split("/"))


@pytest.mark.parametrize(
    ("before", "after", "steps"),
    [
        ("1R 2R 3R / 7R 7B 7K", "7K 7B 7R / 1R 2R 3R", []),
        ("1R 2R 3R", "9R 9B 9K / 1R 2R 3R", ["lay 9R 9B 9K"]),
        ("4B 5B 6B 7B 8B", "4B 5B 6B / 6B 7B 8B", ["split 7B 8B", "add 6B"]),
        ("4R 4B 4Y 4K", "4R 4B 4Y / 4K 5K 6K", ["take 4K", "add 5K 6K"]),
        (
            "1R 2R 3R 4R 5R 6R 7R",
            "1R 2R 3R / 5R 6R 7R / 4R 4B 4K",
            ["split 5R 6R 7R", "take 4R", "add 4B 4K"],
        ),
        ("3R JO 5R", "3R 4R 5R / 9B 10B JO", ["lay 9B 10B", "add 4R", "move JO"]),
        (
            "7R 7K 7B / 8R 9R 10R / 8K 9K 10K",
            "7R 8R 9R 10R / 7K 8K 9K 10K / 7B 8B 9B",
            ["move 7R", "move 7K", "add 8B 9B"],
        ),
        ("1R 2R / 3R 4R", "1R 2R 3R 4R", ["join 3R 4R"]),
        ("1R 2R 3R 9K", "1R 2R 3R", ["back 9K"]),
        ("JO 9R 10R", "9R 10R JO", ["move JO"]),
    ],
)
def test_steps_are_those_that_a_person_would_take(before, after, steps):
    assert [f"{s.action} {write_cards(s.tiles)}" for s in small_steps(rows(before), rows(after))] == steps


def meanings(melds):
    return sorted((sorted(as_meld(row).meaning), sorted(row)) for row in melds if row)


@pytest.mark.parametrize("messy", [False, True])
def test_each_step_moves_only_its_own_tiles_and_the_last_one_arrives(messy):
    for seed in range(60):
        table, rack = position(seed, 6 + seed // 2, 8)
        goal = most_tiles(table, rack) or table
        if messy:
            heap = shuffled(tiles_of(table[1:]) + rack[:3], seed)
            table = (table[0], (), *(heap[at : at + 5] for at in range(0, len(heap), 5)))
        for step in small_steps(table, goal):
            expected = [*table, ()] if step.target == len(table) else list(table)
            if step.source is not None:
                assert not without(step.tiles, table[step.source])
                expected[step.source] = without(table[step.source], step.tiles)
            if step.target is not None:
                expected[step.target] += step.tiles
            assert list(map(sorted, step.rows)) == list(map(sorted, expected))
            table = step.rows
        assert meanings(table) == meanings(goal), seed
