"""Each house rule, by dragging, by tapping and by keyboard."""

import pytest

from tests.ui.driver import Nowhere
from tests.ui.player import Hands
from tests.ui.table.crowds import Sandbox
from tutor.cards.notation import read_card, write_cards
from tutor.lessons import library
from tutor.play.scene import Mood
from tutor.play.table.goal import Points, goal_of
from tutor.play.table.spots import Spot, Zone
from tutor.rules.notation import read_move
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen

SWAP = {
    "game": "basic",
    "options": {"decks": 2, "table-jokers": "swap"},
    "hands": ["6H 8H 9S KS 2D", "2C"],
    "table": ["5H JO 7H", "9C 9D JO"],
    "phase": "play",
}
STRICT = {"game": "rummikub", "options": {"table-jokers": "replace"}, "down": [1, 2]}
every_way = pytest.mark.parametrize("way", ["drag", "click", "keys"])


@pytest.fixture
def sit(start):
    def sit(position, way="drag", **changes):
        driver = start(Nowhere)
        driver.draws = False
        driver.app.open(TableScreen(driver.app, Sandbox(position | changes)))
        return Hands(driver, way)

    return sit


def table(hands):
    return [write_cards(meld.cards) for meld in hands.scene.state.table]


def spot_of(hands, card):
    return hands.table_input.draft.find((read_card(card),))[0]


def drop_on(hands, card, row, at):
    """On the middle of the card that lies there."""
    start = hands.driver.spot(spot_of(hands, card))
    hands.driver.drag(start, hands.driver.screen.layout.placed[Spot(Zone.ROW, row, at)].rect.center)


@every_way
@pytest.mark.parametrize(
    ("move", "melds"),
    [
        ("swap 6H in 1", ["5H 6H 7H", "9C 9D JO"]),
        ("swap 9S in 2", ["5H JO 7H", "9C 9D 9S"]),
        ("add 9S to 2", ["5H JO 7H", "9C 9D JO 9S"]),
    ],
)
def test_a_card_is_swapped_on_the_joker_and_added_beside_it(sit, way, move, melds):
    hands = sit(SWAP, way)
    hands.move(read_move(move))
    assert table(hands) == melds
    assert hands.table_input.new_cards == (read_card("JO"),) * move.startswith("swap")


@pytest.mark.parametrize(("card", "at", "meld"), [("6H", 0, "5H 6H 7H"), ("8H", 1, "5H JO 7H 8H")])
def test_a_card_that_can_do_only_one_thing_does_it_wherever_it_lands(sit, card, at, meld):
    hands = sit(SWAP)
    drop_on(hands, card, 0, at)
    assert table(hands)[0] == meld


def test_the_wrong_card_on_a_joker_is_told_the_right_one(sit):
    hands = sit(SWAP)
    drop_on(hands, "KS", 0, 1)
    assert (hands.scene.mood, table(hands)) == (Mood.OOPS, SWAP["table"])
    assert "[6H]" in hands.scene.speech


def test_without_the_rule_the_joker_stays(sit):
    hands = sit(SWAP, options={"decks": 2})
    drop_on(hands, "6H", 0, 1)
    assert (table(hands), "It stays where it is" in hands.scene.speech) == (SWAP["table"], True)


@every_way
def test_a_new_meld_is_laid_after_the_contract(sit, way):
    position = {"game": "liverpool", "options": {"after-contract": "new-melds"}, "down": [1], "phase": "play"}
    hands = sit(position, way, hands=["4C 5C 6C 7C KS 2D", "2C", "3C"], table=["9C 9D 9H", "JC JD JH"])
    hands.move(read_move("meld 4C 5C 6C 7C"))
    assert table(hands)[2:] == ["4C 5C 6C 7C"]


@every_way
def test_the_table_is_used_in_the_opening_turn(sit, way):
    position = {"game": "rummikub", "options": {"opening": "then-table"}, "down": [2]}
    hands = sit(position, way, hands=["10R 11R 12R 4B 1K", "2K"], table=["1B 2B 3B"])
    hands.move(read_move("table 1B 2B 3B 4B"))
    assert (hands.scene.mood, goal_of(hands.scene, hands.table_input.draft)) == (Mood.OOPS, Points(0, 30))
    hands.move(read_move("table 1B 2B 3B 4B / 10R 11R 12R"))
    assert table(hands) == ["1B 2B 3B 4B", "10R 11R 12R"]


@every_way
def test_a_joker_is_replaced_and_used_in_a_new_meld(sit, way):
    hands = sit(STRICT, way, hands=["6R 3K 3Y 1K", "2K"], table=["5R JO 7R", "9B 10B 11B"])
    hands.move(read_move("table 5R 6R 7R / 9B 10B 11B JO"))
    assert "new meld" in hands.scene.speech
    hands.move(read_move("table 5R 6R 7R / 9B 10B 11B / 3K 3Y JO"))
    assert write_cards(hands.scene.state.hands[0]) == "1K"


def test_a_tile_at_the_wrong_end_does_not_move_the_joker(sit):
    hands = sit(STRICT, hands=["8R 1K", "2K"], table=["JO 6R 7R"])
    drop_on(hands, "8R", 0, 0)
    assert write_cards(hands.table_input.draft.built[0]) == "JO 6R 7R 8R"


def test_in_a_lesson_the_clock_puts_the_table_back_and_starts_again(start, tmp_path):
    driver = start(Nowhere)
    driver.draws = False
    driver.app.open(LessonScreen(driver.app, library.find("rummikub/scoring", tmp_path)))
    hands, screen = Hands(driver), driver.screen
    driver.frame()
    assert screen.controller.seconds_left is None
    step = next(at for at, step in enumerate(screen.session.lesson.steps) if step.clock)
    hands.table_input.do(lambda: screen.session.jump(step))
    driver.frame()
    drop_on(hands, "8B", 0, 2)
    for _ in range(124):
        driver.frame(0.5)
    assert "Time is up" in hands.scene.speech
    assert not hands.table_input.draft.changes(hands.scene.state)
    assert 55 < screen.controller.seconds_left <= 60
    hands.move(read_move("table 5B 6B 7B 8B / 11R 11Y 11K"))
    assert (hands.scene.mood, screen.session.stars) == (Mood.HAPPY, 3)
