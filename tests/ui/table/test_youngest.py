"""What a child who cannot read does at the table, and what comes of it."""

from itertools import permutations

import pytest

from tests.ui.driver import Nowhere
from tests.ui.young_child import YoungChild
from tutor.cards.notation import read_card, read_cards
from tutor.lessons import library
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Mood
from tutor.play.table.spots import DISCARD, STOCK, Spot, Zone
from tutor.ui.table.screen import TableScreen

IN_ORDER = "ask: Q, cards: 4D 2D 3D, answer: in-order, arrow: yes"
TO_WIN = "task: T, position: {hands: [5H 5C KS, 2C 9D JH], discard: 9S, stock: 5D}, goal: declared"


@pytest.fixture
def sit(start, tmp_path):
    def sit(step):
        path = tmp_path / "step.yaml"
        path.write_text(f"{{title: T, game: kids, steps: [{{{step}}}]}}")
        driver = start(Nowhere)
        driver.draws = False
        session = LessonSession(library.load(library.entry_of(path)), course="kids")
        driver.app.open(TableScreen(driver.app, session))
        return YoungChild(driver)

    return sit


def at(child, card):
    return child.driver.spot(*child.table.table_input.draft.find(read_cards(card)))


def mood(child):
    return child.table.controller.scene().mood


@pytest.mark.parametrize("tries", list(permutations(["4D", "3D", "2D"], 2)))
def test_whatever_is_tried_first_the_hand_leads_to_the_right_order(sit, tries):
    child = sit(IN_ORDER)
    for card in tries:
        child.tap(at(child, card))
    child.play_until(lambda: mood(child) is Mood.HAPPY, seconds=4)


def test_a_card_that_is_dragged_to_its_own_step_stays_there(sit):
    child = sit(IN_ORDER)
    start = at(child, "4D")
    top_step = dict(child.table.layout.targets)[Spot(Zone.ROW, 0, 2)]
    child.driver.drag(start, top_step.center)
    assert child.driver.page.controls
    assert mood(child) is not Mood.OOPS
    assert [each.card for each in child.table.layout.placed.values() if each.rect == top_step] == [
        read_card("4D")
    ]


def test_a_double_tap_on_the_stock_is_no_mistake(sit):
    child = sit(TO_WIN)
    child.driver.click(STOCK)
    child.driver.click(STOCK)
    assert (mood(child) is not Mood.OOPS, len(child.table.table_input.draft.hand)) == (True, 4)


@pytest.mark.parametrize(("card", "wins"), [("KS", True), ("5H", False)])
def test_a_second_tap_throws_only_the_card_that_is_left_over(sit, card, wins):
    child = sit(TO_WIN)
    child.driver.click(STOCK)
    child.tap(at(child, card))
    child.tap(at(child, card))
    assert (child.has_won, mood(child) is Mood.OOPS) == (wins, False)


def test_a_card_that_is_held_does_not_keep_her_from_taking_the_discard(sit):
    child = sit(TO_WIN.replace("9S", "5S"))
    child.tap(at(child, "KS"))
    child.driver.click(DISCARD)
    assert read_card("5S") in child.table.table_input.draft.hand
