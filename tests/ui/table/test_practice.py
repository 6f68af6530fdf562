"""The table during a match: what its buttons do, and what it does not give away."""

import pytest

from tests.play.practice.table import sit as practice
from tests.ui.driver import Nowhere
from tests.ui.player import Hands
from tutor.cards.notation import read_cards
from tutor.lessons import library
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Help, Setup
from tutor.play.record import Record
from tutor.play.table.offers import HAND_IN, current_steps
from tutor.play.table.spots import STOCK
from tutor.rules.game import TurnStep
from tutor.ui.page import Text
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen

HAND = ["9C 4H KS 5H 2D 6H", "2C 8D"]


@pytest.fixture
def at(start):
    def at(session):
        driver = start(Nowhere)
        driver.draws = False
        driver.app.open(TableScreen(driver.app, session))
        return Hands(driver, "click")

    return at


def words_on(hands):
    texts = (item for item in hands.driver.page.items if isinstance(item, Text))
    return {"".join(map(str, line)) for text in texts for line in text.paragraph.lines}


@pytest.mark.parametrize(
    ("cards", "melds", "said"), [("4H 5H 6H", 1, "iscard"), ("4H 5H 2D", 0, "[2D]"), ("4H 5H", 0, "three")]
)
def test_lay_down_tries_the_cards_that_are_picked_up(at, cards, melds, said):
    hands = at(practice("basic", HAND, help=Help.LEAD, phase="play"))
    for spot in hands.table_input.draft.find(read_cards(cards)):
        hands.press(spot)
    hands.press(HAND_IN)
    assert len(hands.scene.state.table) == melds
    assert said in hands.scene.speech


def test_less_help_leaves_the_hand_as_it_lay_and_does_not_tell_of_the_meld(at):
    hands = at(practice("basic", HAND, help=Help.LEAD, phase="play"))
    grouped = hands.table_input.draft.hand
    assert (grouped[:3], current_steps(hands.scene)) == (read_cards("4H 5H 6H"), (TurnStep.LAY,))
    hands.press(("command", "help"))
    assert (hands.table_input.draft.hand, current_steps(hands.scene)) == (
        grouped,
        (TurnStep.LAY, TurnStep.DISCARD),
    )


@pytest.mark.parametrize("setup", [Setup.usual("kids").with_person(1), Setup.usual("kids").demonstration()])
def test_nobody_is_called_you_behind_the_curtain_or_in_a_demonstration(at, setup):
    hands = at(PracticeSession(setup, Record()))
    hands.wait()
    assert "Stock" in words_on(hands)
    assert not words_on(hands) & {"You", "Your turn"}


def test_the_guide_says_when_to_knock_and_when_to_buy(at):
    gin = at(practice("gin", ["2H 3H 4H 8C KS", "9C 9D 5D 2C"], help=Help.LEAD, phase="play"))
    assert "You can knock now" in gin.scene.speech
    last = at(practice("liverpool", [*HAND, "3D"], help=Help.LEAD, phase="play", round=7))
    assert "buy when you can" in last.scene.speech


def test_the_clock_stands_during_a_question_and_then_runs_out(at):
    racks = ["9R 10R 11R 2K", "2B"]
    hands = at(practice("rummikub", racks, help=Help.LEAD, options={"seconds": "60"}, stock="1Y 2Y"))
    for _ in range(61):
        hands.driver.frame(0.5)
    hands.press(STOCK)
    for _ in range(100):
        hands.driver.frame(0.5)
    hands.answer(0)
    assert "0:30" in words_on(hands)
    for _ in range(60):
        hands.driver.frame(0.5)
    assert len(hands.scene.state.hands[0]) == 5


def test_the_tile_that_a_hint_moves_on_the_table_is_lit(at):
    hands = at(practice("rummikub", ["9R 9K 1Y", "2B"], table=["9B 10B 11B 12B"], down=[1, 2], stock="1Y"))
    for _ in range(3):
        hands.press("hint")
    assert "[9B]" in hands.driver.page.speech
    layout = hands.driver.screen.layout
    (moved,) = layout.gesture.spots
    assert (str(layout.placed[moved].card), bool(layout.placed[moved].glow)) == ("9B", True)


def test_tiles_that_are_still_leaving_when_the_stars_come_stay_tiles(start, tmp_path):
    path = tmp_path / "tiles.yaml"
    path.write_text("{title: T, game: rummikub, steps: [{say: S, cards: 11R 12R 13R}]}")
    driver = start(Nowhere)
    driver.app.open(LessonScreen(driver.app, library.entry_of(path)))
    driver.frame()
    driver.frame(5)
    driver.click("go-on")
    assert driver.frame(0.05)
    assert driver.screen.table_input.scene().stars == 3
