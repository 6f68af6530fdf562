import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.player import Hands
from tests.ui.table.crowds import Sandbox
from tutor.cards.notation import read_card, read_cards, write_cards
from tutor.cards.refusal import Code
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.table.offers import CLOSE, HAND_IN, PUT_BACK
from tutor.play.table.spots import DISCARD, STOCK, Spot, Zone
from tutor.rules.notation import read_move
from tutor.ui import overlays
from tutor.ui.buttons import Tone
from tutor.ui.table import toolbar
from tutor.ui.table.screen import TableScreen

RUMMY = {
    "game": "basic",
    "hands": ["KS 5H 4H 6H 5D 9C", "2C 9D"],
    "discard": "QC",
    "stock": "2S",
    "phase": "play",
}
TILES = {"game": "rummikub", "hands": ["6R 5Y", "2B"], "table": ["4R 5R 6R 7R 8R"], "down": [1, 2]}
GIN = {"game": "gin", "hands": ["AS 2S 3S AH AD 9H 10H JH KC", "2C 5D"], "phase": "play"}
every_way = pytest.mark.parametrize("way", ["drag", "click", "keys"])


@pytest.fixture
def sit(start):
    def sit(position, way="drag", **changes):
        driver = start(Nowhere)
        driver.draws = False
        driver.app.open(TableScreen(driver.app, Sandbox(position | changes)))
        return Hands(driver, way)

    return sit


def spot_of(hands, card):
    return hands.table_input.draft.find((read_card(card),))[0]


def hand(hands):
    return write_cards(hands.table_input.draft.hand)


def table(hands):
    return [write_cards(meld.cards) for meld in hands.scene.state.table]


@every_way
def test_a_wrong_meld_springs_back_with_the_card_at_fault_marked(sit, way):
    hands = sit(RUMMY, way)
    hands.move(read_move("meld 4H 5D 6H"))
    assert hands.driver.page.find(spot_of(hands, "5D"))
    marked = [each.card for each in hands.driver.screen.layout.placed.values() if each.fault]
    assert (hand(hands), marked) == ("KS 5H 4H 6H 5D 9C", [read_card("5D")])


def test_a_meld_is_built_one_card_at_a_time_and_undo_takes_one_back(sit):
    hands = sit(RUMMY, "click")
    for card in ("6H", "4H", "5H", "KS"):
        hands.press(spot_of(hands, card))
        hands.press(Spot(Zone.ROW, 0))
    hands.press("undo")
    hands.press(HAND_IN)
    assert table(hands) == ["4H 5H 6H"]


@every_way
@pytest.mark.parametrize(
    ("move", "meld"), [("add JO to 1 low", "JO 7C 8C 9C"), ("add JO to 1", "7C 8C 9C JO")]
)
def test_a_joker_goes_on_the_end_that_it_is_put_at(sit, way, move, meld):
    hands = sit(RUMMY, way, options={"decks": 2}, hands=["JO KS", "2C"], table=["7C 8C 9C"])
    hands.move(read_move(move))
    assert table(hands) == [meld]


def test_several_cards_are_added_in_the_order_that_they_fit(sit):
    hands = sit(RUMMY, "click", table=["7H 8H 9H"])
    for card in ("4H", "5H", "6H"):
        hands.press(spot_of(hands, card))
    hands.press(Spot(Zone.ROW, 0))
    assert table(hands) == ["4H 5H 6H 7H 8H 9H"]


def test_two_cards_are_not_discarded(sit):
    hands = sit(RUMMY, "click")
    hands.press(spot_of(hands, "KS"))
    hands.press(spot_of(hands, "9C"))
    hands.press(DISCARD)
    assert hands.scene.acting
    assert "Only one card" in hands.scene.speech


def test_a_hand_that_the_child_has_arranged_keeps_its_order(sit):
    hands = sit(RUMMY, phase="draw")
    driver = hands.driver
    driver.drag(driver.spot(spot_of(hands, "9C")), driver.page.find(spot_of(hands, "KS")).rect.midleft)
    driver.click(STOCK)
    assert hand(hands) == "9C KS 5H 4H 6H 5D 2S"


def test_shift_and_an_arrow_move_the_card_in_focus(sit):
    hands = sit(RUMMY, "keys")
    hands.press(spot_of(hands, "KS"))
    for _ in range(2):
        hands.driver.press(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    assert hand(hands) == "5H 4H KS 6H 5D 9C"


def test_sorting_goes_by_suit_and_then_by_number(sit):
    hands = sit(RUMMY)
    hands.press("sort")
    assert hand(hands) == "9C 5D KS 4H 5H 6H"
    hands.press("sort")
    assert hand(hands) == "4H 5D 5H 6H 9C KS"


def test_a_card_dropped_outside_the_window_goes_back(sit):
    hands = sit(RUMMY)
    hands.driver.drag(hands.driver.spot(spot_of(hands, "KS")), (-300, -300))
    assert hand(hands) == "KS 5H 4H 6H 5D 9C"
    assert hands.table_input.session.refusal is None


def test_a_click_is_not_lost_while_cards_are_in_the_air(sit):
    hands = sit(RUMMY, "click", phase="draw")
    hands.press(STOCK)
    hands.press(spot_of(hands, "2S"))
    hands.press(DISCARD)
    assert hands.scene.state.discard == read_cards("2S QC")


def test_a_drawn_card_travels_and_then_nothing_is_redrawn(sit):
    hands = sit(RUMMY, phase="draw")
    driver = hands.driver
    driver.draws = True
    for _ in range(3):
        driver.frame(1)
    driver.click(STOCK)
    places = set()
    while driver.frame():
        places.add(driver.screen.above()[-1][1])
    assert len(places) > 10
    assert not driver.frame(5)


def test_knock_lights_up_only_when_it_is_allowed(sit):
    def tone(hands):
        return toolbar.actions(hands.driver.screen.controller, hands.scene)[2].tone

    assert tone(sit(GIN)) is Tone.PRIMARY
    assert tone(sit(GIN, hands=["KC QD JS", "2C"])) is Tone.PLAIN


def test_the_knocker_chooses_between_equally_good_melds(sit):
    hands = sit(GIN, "click", hands=["2S 3S 4S 3H 3D KC", "2C 5D"])
    hands.press(CLOSE)
    hands.press(spot_of(hands, "KC"))
    labels = hands.scene.question.labels
    hands.press(("choice", labels.index("[3D] [3H] [3S]")))
    assert table(hands) == ["3D 3H 3S"]


@every_way
def test_a_run_of_tiles_is_split(sit, way):
    hands = sit(TILES, way)
    hands.move(read_move("table 4R 5R 6R / 6R 7R 8R"))
    assert sorted(table(hands)) == ["4R 5R 6R", "6R 7R 8R"]


def test_an_unfinished_table_is_refused_only_at_done_and_can_be_put_back(sit):
    hands = sit(TILES, "click")
    hands.press(Spot(Zone.ROW, 0, 4))
    hands.press(Spot(Zone.ROW, 1))
    assert hands.table_input.session.refusal is None
    hands.press(HAND_IN)
    assert hands.table_input.session.refusal.code is Code.TOO_FEW
    hands.press(PUT_BACK)
    assert hands.table_input.draft.built == (read_cards("4R 5R 6R 7R 8R"),)


def test_a_tile_from_the_table_may_not_go_to_the_rack(sit):
    hands = sit(TILES, "click")
    hands.press(Spot(Zone.ROW, 0, 4))
    hands.press(spot_of(hands, "5Y"))
    assert (hand(hands), hands.table_input.session.refusal.code) == ("6R 5Y", Code.TILE_OFF_TABLE)


def test_a_play_of_tiles_that_was_not_made_by_hand_is_shown_step_by_step(sit):
    hands = sit(TILES)
    table_input, seen = hands.table_input, []
    table_input.do(lambda: table_input.session.move(read_move("table 4R 5R 6R / 6R 7R 8R")))
    while table_input.pending:
        seen.append(sum(map(len, table_input.draft.rows)))
        table_input.tick()
    assert seen == [5, 6]


def test_when_time_is_up_the_table_is_put_back_and_a_tile_is_drawn(start):
    driver = start(Nowhere)
    driver.draws = False
    setup = Setup.usual("rummikub", players=2).with_option("seconds", "60")
    driver.app.open(TableScreen(driver.app, PracticeSession(setup, driver.app.record())))
    hands = Hands(driver, "click")
    hands.wait()
    hands.press(Spot(Zone.HAND, 0, 0))
    hands.press(Spot(Zone.ROW, len(hands.table_input.draft.rows)))
    for _ in range(118):
        driver.frame(0.5)
    assert hands.scene.acting
    for _ in range(3):
        driver.frame(0.5)
    assert (len(hands.table_input.draft.hand), hands.table_input.draft.built) == (15, ())


def test_the_language_changes_without_losing_the_place(sit):
    hands = sit(RUMMY, "click")
    hands.move(read_move("draw"))
    english = hands.scene.speech
    hands.press(spot_of(hands, "KS"))
    hands.press("language")
    assert hands.scene.speech != english
    assert hands.driver.store.settings.language == "nb"
    hands.press(DISCARD)
    assert hands.scene.state.discard[0] == read_card("KS")


def test_a_card_is_marked_under_the_finger_until_the_finger_is_lifted(sit):
    driver = sit(RUMMY).driver
    at = driver.spot(Spot(Zone.HAND, 0, 0))
    mark = overlays.press_mark(at, driver.page.metrics)
    for kind, is_marked in ((pygame.MOUSEBUTTONDOWN, True), (pygame.MOUSEBUTTONUP, False)):
        driver.send(kind, button=1, pos=at)
        driver.frame()
        assert (mark in driver.runner.layers()) == is_marked


@pytest.mark.parametrize(("position", "card", "meld"), [(TILES, "7R", "4R 5R 6R"), (RUMMY, "7H", "4H 5H 6H")])
@pytest.mark.parametrize("way", ["drag", "click"])
def test_a_card_that_is_put_down_next_to_a_meld_joins_it(sit, position, card, meld, way):
    other = position["hands"][1]
    hands = sit(position, hands=[f"{card} {position['hands'][0].split()[0]}", other], table=[meld], down=[1])
    start, layout = hands.driver.spot(spot_of(hands, card)), hands.driver.screen.layout
    last = layout.placed[Spot(Zone.ROW, 0, 2)].rect
    end = last.move(last.width * 3 // 4, 0).center
    if way == "drag":
        hands.driver.drag(start, end)
    else:
        hands.driver.click_at(start)
        hands.driver.click_at(end)
    assert write_cards(hands.table_input.draft.rows[0]) == f"{meld} {card}"
