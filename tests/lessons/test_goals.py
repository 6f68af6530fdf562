import pytest

from tests.lessons.playing import play, play_by_hints, start
from tutor.play.scene import Mood

HAND = "basic", "hands: [4H 5H 6H 7H 9C 9D 9S KS QD 2C 3C, AS AD], discard: JC, phase: play"
DRAW = "basic", "hands: [9C 9D KS, AS AD], discard: 9S, stock: 2H"
ADDING = "basic", "hands: [8H 9H 4S KS 2D, AS AD], table: [5H 6H 7H, 8C 8D 8S], discard: JC, phase: play"
OUT = "basic", "hands: [4H 5H 6H 7H KS, AS 8D], discard: JC, phase: play"
KIDS = "kids", "hands: [4H 5H 6H 9C 9D 9S KS, AS AD], discard: JC, phase: play"
GIN = "gin", "hands: [2H 3H 4H 5H 9C 9D 9S JC QC KC AS, 6H 7H 4C 4D 4S KD], discard: JD, phase: play"
LAY_OFF = "gin", "hands: [5H 6H KD 2C, 2H 3H 4H 9C 9D 9S AS QS], discard: JD, phase: play, turn: 2"
CONTRACT = "liverpool", "hands: [5H 5S 5D 8C 8D JO KS 2C, AS AD, 2S 3S], discard: JC, stock: 4D"
OFFER = "liverpool", "hands: [5H 5S, AS AD, 2S 3S], discard: 5D, turn: 3"
OPENING = "rummikub", "hands: [10R 11R 12R 1B 1R 1K 5Y, 2K 3K]"
TILES = "rummikub", "hands: [3R 7R 4B 4K 9Y, 2K], table: [4R 5R 6R], down: [1]"
JOKER = "rummikub", "hands: [5R 9B 9K 7R 1Y, 2K], table: [4R JO 6R], down: [1]"

# The position, the goal, right answers, a legal move that is taken back, and what is said to it.
CASES = [
    (DRAW, "drew", ["draw"], "take", "draw from the stock"),
    (DRAW, "took", ["take"], "draw", "goes with [9C] [9D]"),
    (DRAW, "{laid: set}", ["take, meld 9C 9D 9S"], "draw", "you need [9S]"),
    (DRAW, "[drew-or-took, turn-ended, {keeps: 9C 9D}]", ["draw, discard KS"], "draw, discard 9C", "[9C]"),
    (
        HAND,
        "{laid: run}",
        ["meld 4H 5H 6H", "meld 7H 5H 6H", "meld 9C 9D 9S, meld 4H 5H 6H 7H"],
        "discard KS",
        "end your turn",
    ),
    (HAND, "{laid: {at-least: 4}}", ["meld 4H 5H 6H 7H", "meld 4H 5H 6H, add 7H to 1"], "discard 7H", "[7H]"),
    (
        HAND,
        "{laid: {melds: 2}}",
        ["meld 9C 9D 9S, meld 4H 5H 6H"],
        "meld 9C 9D 9S, discard KS",
        "more to lay",
    ),
    (HAND, "{laid: 9C 9D 9S}", ["meld 9S 9C 9D"], "discard 9C", "[9C]"),
    (HAND, "{discarded: loose}", ["discard KS", "discard QD"], "discard 2C", "goes with [3C]"),
    (HAND, "{discarded: deadwood}", ["discard 2C"], "discard 9D", "goes with [9C] [9S]"),
    (HAND, "{discarded: highest-deadwood}", ["discard KS", "discard QD"], "discard 3C", "counts only 3"),
    (HAND, "{discarded: KS QD}", ["discard QD"], "discard 2C", "[2C] goes with [3C]"),
    (HAND, "{discarded: {not: KS}}", ["discard QD"], "discard KS", "another card is better"),
    (HAND, "{either: [{laid: set}, {discarded: KS}]}", ["meld 9C 9D 9S", "discard KS"], "discard QD", "[QD]"),
    (ADDING, "added", ["add 8H to 1", "add 8H to 2"], "discard KS", "fits a meld"),
    (ADDING, "{added: 2}", ["add 8H to 1, add 9H to 1"], "add 8H to 2", "need [8H] for something else"),
    (ADDING, "{added: {cards: 8H, to: 2}}", ["add 8H to 2"], "add 8H to 1", "another meld"),
    (OUT, "went-out", ["meld 4H 5H 6H 7H, discard KS"], "meld 4H 5H 6H, discard KS", "still hold [7H]"),
    (OUT, "[won, {scored: 9}]", ["meld 4H 5H 6H, add 7H to 1, discard KS"], "discard 5H", "can win"),
    (KIDS, "declared", ["declare KS", "discard KS"], "discard 9C", "need that card to win"),
    (GIN, "knocked", ["knock AS", "knock 2H"], "discard AS", "can knock"),
    (GIN, "gin", ["knock AS"], "knock 2H", "that leaves [AS]"),
    (GIN, "{deadwood: 1}", ["discard AS", "discard 5H"], "discard 9C", "deadwood is 19"),
    (GIN, "{deadwood: least}", ["discard AS", "knock AS"], "discard 5H", "down to 0"),
    (
        LAY_OFF,
        "{laid-off: all}, show: [knock QS]",
        ["add 5H to 1, add 6H to 1"],
        "add 5H to 1, done",
        "[6H] fits",
    ),
    (LAY_OFF, "[laid-off, done], show: [knock QS]", ["add 5H to 1, add 6H to 1, done"], "done", "[5H] fits"),
    (CONTRACT, "{laid: contract}", ["draw, meld 5H 5S 5D / 8C 8D JO"], "take, discard KS", "whole contract"),
    (OFFER, "bought, show: [draw]", ["buy"], "pass", "[5D] is worth buying"),
    (OFFER, "passed, show: [draw]", ["pass"], "buy", "do not need [5D]"),
    (OPENING, "opened", ["table 10R 11R 12R", "table 10R 11R 12R / 1B 1R 1K"], "draw", "30 or more"),
    (OPENING, "{laid: group}", ["table 10R 11R 12R / 1B 1R 1K"], "table 10R 11R 12R", "is a run"),
    (OPENING, "drew", ["draw"], "table 10R 11R 12R", "draw a tile"),
    (
        TILES,
        "{added: 7R}",
        ["table 4R 5R 6R 7R", "table 3R 4R 5R 6R 7R"],
        "table 3R 4R 5R 6R",
        "more that fits",
    ),
    (TILES, "{played: most}", ["table 5R 6R 7R / 4R 4B 4K"], "table 3R 4R 5R 6R 7R", "3 tiles in all"),
    (TILES, "{played: 4B}", ["table 5R 6R 7R / 4R 4B 4K"], "table 4R 5R 6R 7R", "use [4B]"),
    (TILES, "rearranged", ["table 5R 6R 7R / 4R 4B 4K"], "table 4R 5R 6R 7R", "move tiles"),
    (
        JOKER,
        "freed-joker",
        ["table 4R 5R 6R / 9B 9K JO", "table 4R 5R 6R 7R JO"],
        "table 4R JO 6R 7R",
        "joker’s place",
    ),
]


def task(table, goal):
    return start(table[0], f"task: Go, position: {{{table[1]}}}, goal: {goal}")


@pytest.mark.parametrize(("table", "goal", "rights", "wrong", "why"), CASES, ids=[case[1] for case in CASES])
@pytest.mark.sweep
def test_every_right_answer_passes_and_a_move_that_spoils_the_goal_is_explained(
    table, goal, rights, wrong, why
):
    for right in rights:
        scene = play(task(table, goal), right)
        assert (scene.mood, scene.go_on) == (Mood.HAPPY, "Continue"), scene.speech
    session = task(table, goal)
    earlier, _comma, last = wrong.rpartition(",")
    before = play(session, earlier) if earlier else session.scene()
    scene = play(session, last)
    assert (scene.mood, scene.state, scene.acting) == (Mood.OOPS, before.state, True)
    assert why in scene.speech
    play_by_hints(session)
