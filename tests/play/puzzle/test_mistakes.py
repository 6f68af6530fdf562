"""What a child hears and sees after the usual mistakes, made with taps and drops."""

import pytest

from tests.play.puzzle.test_session import attempt, begin
from tutor.cards.notation import read_cards
from tutor.lessons.signs import Sign
from tutor.play.scene import Mood
from tutor.play.table.offers import CLOSE, HAND_IN
from tutor.play.table.spots import DISCARD, HAND, STOCK, TABLE, Spot, Zone
from tutor.play.table.table_input import TableInput
from tutor.rules.moves import Discard
from tutor.words.markup import chips
from tutor.words.tile_steps import instruction


@pytest.mark.parametrize("seed", range(4))
def test_the_only_tile_comes_back_from_a_wrong_place_and_leads_to_done_from_a_right_one(seed):
    moods = set()
    for place in (TABLE, *(Spot(Zone.ROW, row) for row in range(3))):
        table = TableInput(begin("rummikub", 1, seed))
        rack = table.draft.hand
        table.drop((HAND.card(0),), place)
        scene = table.scene()
        moods.add(scene.mood)
        if scene.mood is Mood.OOPS:
            assert table.draft.hand == rack and not table.draft.changes(scene.state)
            assert set(rack) & set(scene.faults)
        else:
            assert (scene.speech, table.gesture(scene).target) == ("Now press Done.", HAND_IN)
            table.press(HAND_IN)
            assert table.scene().state.over
    assert moods == {Mood.OOPS, Mood.ASK}


def test_a_hint_says_why_a_tile_is_in_the_wrong_row_and_never_asks_for_the_meld_that_was_there():
    puzzle, said = attempt("rummikub", "8Y 5K", ["9Y 10Y 11Y", "2K 3K 4K"], level=2), []
    puzzle.hint(False)
    for _ in range(4):
        puzzle.hint(False, (read_cards("9Y 10Y 11Y"), read_cards("8Y 2K 3K 4K")))
        said.append(puzzle.remark.speech())
    assert "another colour" in said[0]
    assert f"Try to make {chips(read_cards('2K 3K 4K'))}." not in said
    assert puzzle.remark.arrow


def test_done_too_early_offers_no_draw_and_crosses_out_no_tile():
    table = TableInput(begin("rummikub", 2))
    table.press(HAND_IN)
    assert table.scene().speech == "First put your tiles on the table. Then press Done."
    assert Sign.NO not in table.scene().signs


def test_a_knock_before_the_draw_crosses_out_no_joker():
    table = TableInput(begin("gin", 2))
    table.press(CLOSE)
    assert (table.scene().mood, table.scene().signs) == (Mood.OOPS, (Sign.TAKE, Sign.WIN))


@pytest.mark.parametrize("game", ["basic", "liverpool", "rummikub"])
def test_a_tap_on_the_stock_is_not_answered_with_talk_of_throwing(game):
    table = TableInput(begin(game, 1))
    table.click(STOCK)
    assert "You can win" in table.scene().speech


def test_the_hint_for_a_last_card_shows_the_throw_at_once():
    puzzle = attempt("basic", "KS", ["5H 6H 7H"], level=1)
    puzzle.hint(without_words=True)
    assert puzzle.remark.arrow == Discard(*read_cards("KS"))


def test_a_first_hint_in_gin_keeps_every_meld_together():
    table = TableInput(begin("gin", 1))
    table.click(DISCARD)
    table.hint()
    assert sum(len(group.cards) for group in table.scene().groups) == 10


def test_the_first_puzzles_of_the_youngest_need_no_knowledge_of_letters():
    states = [begin("kids", 1, seed).scene().state for seed in range(20)]
    assert all(2 <= card.rank <= 10 for state in states for card in (*state.hand, state.discard[0]))


def test_each_step_that_a_clicker_plays_is_put_in_words():
    table = TableInput(begin("rummikub", 3))
    table.do(table.session.forward)
    assert table.scene().speech == instruction(table.mode.steps[0])
