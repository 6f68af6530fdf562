"""Rummikub hints go on from what the child has begun, and each step says what it is for."""

import pytest

from tests.play.practice.table import forward_until, sit
from tutor.cards.notation import read_cards, write_cards
from tutor.cards.tile_steps import small_steps
from tutor.play.practice.setup import Help
from tutor.play.table.spots import HAND, Spot, Zone
from tutor.play.table.table_input import TableInput
from tutor.words.tile_steps import instruction

OTHER = "1Y 2Y 9Y 12Y 13Y 1B"


def seated(rack, *table, **keys):
    keys = {"down": [1, 2], "table": list(table)} | keys
    return TableInput(sit("rummikub", [rack, OTHER], help=Help.LEAD, **keys))


def put(table, tiles, row=None, source=None):
    spots = table.draft.find(read_cards(tiles), HAND if source is None else Spot(Zone.ROW, source))
    table.drop(spots, table.draft.free_row() if row is None else Spot(Zone.ROW, row))


def follow(table):
    """Presses Hint until there is an arrow, and follows it to the end of the turn. Returns the words."""
    while not table.scene().arrow:
        table.hint()
    said = []
    while (scene := table.scene()).acting and (gesture := table.gesture(scene)):
        said.append(scene.speech)
        if gesture.spots:
            table.drop(gesture.spots, gesture.target)
        else:
            table.press(gesture.target)
    assert not table.scene().question
    return " ".join(said)


def melds(table):
    return {write_cards(sorted(meld.cards)) for meld in table.session.scene().state.table}


def test_a_meld_that_is_begun_is_finished_although_another_play_is_shorter():
    table = seated("4R 7B 7K 13K 12R", "1R 2R 3R", "7Y 8Y 9Y 10Y")
    put(table, "7B 7K")
    said = follow(table)
    assert melds(table) == {"1R 2R 3R", "7B 7K 7Y", "8Y 9Y 10Y"} and "Put back" not in said


def test_a_run_that_is_split_gets_the_tile_that_it_was_split_for():
    table = seated("6B 4R 13K", "1R 2R 3R", "4B 5B 6B 7B 8B")
    put(table, "6B 7B 8B", source=1)
    follow(table)
    assert melds(table) == {"1R 2R 3R", "4B 5B 6B", "6B 7B 8B"}


def test_an_opening_that_is_begun_is_brought_up_to_thirty():
    table = seated("1R 2R 3R 9B 9K 9R 5K", down=[2])
    put(table, "1R 2R")
    follow(table)
    assert melds(table) == {"1R 2R 3R", "9B 9K 9R"}


def test_what_cannot_be_finished_is_put_back():
    table = seated("4R 13K 9B", "1R 2R 3R")
    put(table, "13K")
    assert follow(table).startswith("I see no way to finish this. Add [4R] to [1R] [2R] [3R]. Press Put back")
    assert melds(table) == {"1R 2R 3R 4R"}


@pytest.mark.parametrize("begun", ["", "4R", "7B 7K"])
def test_a_win_is_offered_at_once_and_is_never_questioned(begun):
    table = seated("4R 7B 7K", "1R 2R 3R", "7Y 8Y 9Y 10Y")
    if begun:
        put(table, begun, row=0 if begun == "4R" else None)
    assert "win" in follow(table)
    assert table.session.scene().state.outcome.winners == (0,)


def test_a_table_that_is_right_can_be_handed_in_or_given_more():
    table = seated("4R 5R 13K", "1R 2R 3R")
    put(table, "4R", row=0)
    table.hint()
    table.hint()
    assert table.scene().speech.startswith("Every meld on the table is right. Press Hint again")
    table.hint()
    assert follow(table).startswith("You can play [5R] too.")


def test_asking_again_halfway_keeps_the_plan():
    table = seated("6B 13K", "4B 5B 6B 7B 8B")
    while not (arrow := table.scene().arrow):
        table.hint()
    gesture = table.gesture(table.scene())
    table.drop(gesture.spots, gesture.target)
    table.hint()
    assert table.scene().arrow == arrow and table.scene().speech.startswith("You are on the right track.")


@pytest.mark.parametrize(
    ("before", "after", "aims"),
    [
        (
            "4B 5B 6B 7B 8B",
            "4B 5B 6B / 6B 7B 8B",
            ["makes a place for [6B] from", "That makes [6B] [7B] [8B]."],
        ),
        (
            "3R JO 5R",
            "3R 4R 5R / 9B 10B JO",
            ["building [9B] [10B] [JO]", "use [JO] somewhere else", "That makes"],
        ),
        (
            "7R 7K 7B / 8R 9R 10R / 8K 9K 10K",
            "7R 8R 9R 10R / 7K 8K 9K 10K / 7B 8B 9B",
            ["use [7B] in another meld", "makes a place for [8B] [9B]", "That makes [7B] [8B] [9B]."],
        ),
        (
            "1R 2R 3R 4R / 1B 2B 3B 4B",
            "1R 2R 3R / 1B 2B 3B / 4R 4B 4K",
            ["building [4R] [4B] [4K]", "makes a place for [4K]", "That makes"],
        ),
        ("1R 2R 3R", "1R 2R 3R / 5K 5B 5R", ["That is a whole group."]),
    ],
)
def test_each_step_says_what_it_is_for(before, after, aims):
    steps = small_steps(*([read_cards(row) for row in text.split("/")] for text in (before, after)))
    said = list(map(instruction, steps))
    assert all(aim in words for aim, words in zip(aims, said, strict=True)), said


def test_the_look_back_does_not_call_a_hint_the_childs_own_thinking():
    table = seated("4R 7B 7K", "1R 2R 3R", "7Y 8Y 9Y 10Y")
    follow(table)
    scene = forward_until(table.session, lambda scene: scene.title == "Well done")
    assert scene.speech.startswith("You used the hints well!")
