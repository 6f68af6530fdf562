"""While a contract or a table of tiles is half built, the guide keeps up and no work is lost."""

import pytest

from tests.play.practice.table import sit as practice
from tests.ui.driver import Nowhere
from tests.ui.player import Hands
from tutor.cards.notation import read_cards, write_cards
from tutor.play.practice.setup import Help
from tutor.play.scene import Mood
from tutor.play.table.offers import CLOSE, HAND_IN, PUT_BACK, offers
from tutor.play.table.spots import HAND, STOCK, TABLE, Spot, Zone
from tutor.ui.table.screen import TableScreen

OTHERS = ["2C 2S 9C", "4D 4C 8S"]


@pytest.fixture
def sit(start):
    def sit(game, hands, **position):
        driver = start(Nowhere)
        driver.draws = False
        driver.app.open(TableScreen(driver.app, practice(game, hands, help=Help.LEAD, **position)))
        return Hands(driver, "click")

    return sit


def tiles(sit, rack):
    return sit("rummikub", [rack, "2B"], table=["4R 5R 6R 7R 8R"], down=[1, 2], stock="1Y 2Y")


def contract(sit, hand, round_):
    return sit("liverpool", [hand, *OTHERS], round=round_, phase="play")


def put(hands, cards, row, source=HAND):
    for spot in hands.table_input.draft.find(read_cards(cards), source):
        hands.press(spot)
    target = Spot(Zone.ROW, row)
    hands.press(target if hands.driver.page.find(target) else target.card(0))


def rows(hands):
    return [write_cards(row) for row in hands.table_input.draft.rows]


def hinted(hands):
    """What is said at each step, when the last hint is followed."""
    for _ in range(4):
        hands.press("hint")
    said = []
    while True:
        said.append(hands.scene.speech)
        gesture = hands.table_input.gesture(hands.scene)
        if not gesture.spots and gesture.target != PUT_BACK:
            return said
        hands._make(gesture)


def test_a_refusal_stays_until_the_meld_at_fault_is_changed(sit):
    hands = tiles(sit, "6R 1B 9K")
    put(hands, "7R 8R", 1, Spot(Zone.ROW, 0))
    hands.press(HAND_IN)
    put(hands, "1B", 2)
    assert (hands.scene.mood, hands.scene.faults) == (Mood.OOPS, read_cards("7R 8R"))
    put(hands, "6R", 1)
    assert (hands.scene.speech, hands.scene.faults) == (
        "Press Done when every meld on the table is right.",
        (),
    )
    hands.press(PUT_BACK)
    assert hands.scene.speech == "Your turn. Play some tiles, or draw a new one."


def test_a_hint_of_one_step_is_said_once_and_ends_at_done(sit):
    assert hinted(tiles(sit, "9R 1B")) == ["Add [9R] to [4R] [5R] [6R] [7R] [8R].", "Now press Done."]


def test_a_hint_gives_its_reason_also_when_tiles_have_been_moved(sit):
    hands = tiles(sit, "9R 1B")
    put(hands, "1B", 1)
    assert hinted(hands) == [
        "I see no way to finish this. Add [9R] to [4R] [5R] [6R] [7R] [8R]. Press Put back first.",
        "Put [9R] from your rack here. That makes a run from [4R] to [9R].",
        "Now press Done.",
    ]


def test_a_hint_to_draw_points_at_put_back_first(sit):
    hands = tiles(sit, "1B 9K")
    put(hands, "1B", 1)
    assert hinted(hands) == [
        "I see no way to finish this. None of your tiles fits this time. Draw a tile. Press Put back first.",
        "I see no way to finish this. None of your tiles fits this time. Draw a tile.",
    ]


def test_neither_the_pool_nor_less_help_sweeps_a_play_away(sit):
    hands = tiles(sit, "9R 1B 2B 3B 12K")
    put(hands, "9R", 0)
    hands.press(STOCK)
    assert "not both" in hands.scene.speech
    hands.table_input.do(lambda: hands.table_input.session.command("help"))
    assert (rows(hands), hands.scene.groups) == (["4R 5R 6R 7R 8R 9R"], ())


def test_cards_in_the_wrong_kind_of_slot_move_to_the_right_one(sit):
    hands = contract(sit, "5S 5H 5D 7H 8H 9H 10H KC 2D", 2)
    put(hands, "7H 8H 9H", 0)
    assert rows(hands) == ["", "7H 8H 9H"]
    assert "belong in a straight" in hands.scene.speech
    put(hands, "5S 5H 5D", 0)
    assert not offers(hands.scene, hands.table_input.draft)[0].lit
    put(hands, "10H", 1)
    assert offers(hands.scene, hands.table_input.draft)[0].lit


@pytest.mark.parametrize(("first", "other"), [("5D 5H 5S", "[9D] [9H] [9S]"), ("9D 9H 9S", "[5D] [5H] [5S]")])
def test_a_hint_builds_on_the_slot_that_the_child_has_filled(sit, first, other):
    hands = contract(sit, "5S 5H 5D 9S 9H 9D KC 2D 7C", 1)
    put(hands, first, 0)
    reason, last = hinted(hands)
    assert reason.endswith(f"add cards. Put {other} here.")
    assert last == "Now press Lay down."


def test_knocking_before_the_draw_blames_no_card(sit):
    hands = sit("gin", ["2S 3S 4S 9H", "2C 5D"])
    hands.press(CLOSE)
    assert hands.scene.speech.startswith("A turn starts with drawing.")
    assert not any(each.fault for each in hands.driver.screen.layout.placed.values())


def test_done_lights_up_only_when_the_opening_is_worth_enough(sit):
    hands = sit("rummikub", ["5B 5Y 5K 9K 10K 11K 1B", "2B"], stock="1Y 2Y")
    put(hands, "5B 5Y 5K", 0)
    assert not offers(hands.scene, hands.table_input.draft)[-1].lit
    put(hands, "9K 10K 11K", 1)
    assert offers(hands.scene, hands.table_input.draft)[-1].lit


def test_a_card_that_lands_beside_the_melds_is_still_held_and_is_no_mistake(sit):
    hands = sit("liverpool", ["9H KC 2D", *OTHERS], table=["5H 6H 7H 8H"], down=[1], phase="play")
    driver, (spot,) = hands.driver, hands.table_input.draft.find(read_cards("9H"))
    driver.drag(driver.spot(spot), driver.screen.layout.areas[TABLE].move(-3, 0).midright)
    assert hands.scene.speech == "Put the card right on the meld that it fits."
    hands.press(Spot(Zone.ROW, 0))
    assert rows(hands) == ["5H 6H 7H 8H 9H"]
