import pytest

from tutor.cards.notation import read_card, read_cards
from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.our_table.session import OurTable
from tutor.play.record import Record
from tutor.play.scene import Mood
from tutor.rules.position import read_position, write_position

HAND = Place(PlaceKind.HAND)


def laid_out(game, hand="", rows=(), discard="", stock=""):
    table = OurTable(game)
    places = [(HAND, hand), (Place(PlaceKind.DISCARD), discard), (Place(PlaceKind.STOCK), stock)]
    for place, cards in [*places, *((Place(PlaceKind.ROW, index), row) for index, row in enumerate(rows))]:
        for card in read_cards(cards):
            table.put(card, place)
    return table


def ask(table, question):
    table.command(question)
    return table.scene()


def test_a_card_is_on_the_table_no_more_often_than_the_deck_holds_it():
    table = laid_out("basic", "7H 7H", ["7H 8H"])
    assert (table.layout.hands[0], table.layout.rows) == (read_cards("7H"), (read_cards("8H"),))
    table.remove(read_card("8H"), Place(PlaceKind.ROW))
    assert (len(table.left()), table.layout.rows) == (51, ())
    table.undo()
    assert len(table.left()) == 50


def test_changing_the_game_keeps_the_cards_that_exist_in_it():
    table = laid_out("liverpool", "7H 7H JO", ["2C 3C"], discard="4D 5D")
    table.choose_game("gin")
    layout = table.layout
    assert (layout.hands, layout.discard) == ((read_cards("7H"), ()), read_cards("5D 4D"))
    table.choose_game("rummikub")
    assert len(table.left()) == 106


def test_whether_it_is_a_meld_follows_the_house_rules():
    table = laid_out("basic", rows=["QS KS AS"])
    assert ask(table, "meld").faults == read_cards("AS")
    table.choose_option("aces", "high-or-low")
    assert ask(table, "meld").speech.startswith("Yes, this is a run")


@pytest.mark.parametrize(
    ("game", "hand", "rows", "total"),
    [
        ("basic", "KS 7D 3C AD", [], 21),
        ("gin", "KS 7D", ["2H 3H 4H"], 17),
        ("liverpool", "JO AS 2D", [], 75),
        ("rummikub", "", ["9R JO 11R"], 30),
        ("rummikub", "JO 2K", [], 32),
    ],
)
def test_points_are_counted_as_the_game_counts_them(game, hand, rows, total):
    assert ask(laid_out(game, hand, rows), "points").sum.total == total


@pytest.mark.parametrize(
    ("game", "hand", "rows", "can"),
    [
        ("kids", "2H 3H 4H 9S 9D 9C KS", [], True),
        ("kids", "2H 3H 5H 9S 9D 9C KS", [], False),
        ("kids", "", ["2H 3H 4H", "9S 9D 9C"], False),
        ("basic", "5H 4H KS", ["6H 7H 8H"], True),
        ("basic", "5H 3H KS", ["6H 7H 8H"], False),
        ("gin", "2H 3H 4H 5C 5D 5S 7C 8C 9C 10S KS", [], True),
        ("gin", "2H 3H 4H 5H 6H 7C 8C 9C 10S AD KS", [], False),
        ("liverpool", "2H 2S 2D 9S 9D 9C KS", [], True),
        ("liverpool", "2H 2S 2D KS", [], False),
        ("rummikub", "10R 11R 12R", [], True),
        ("rummikub", "1R 2R 3R", [], False),
    ],
)
def test_can_i_go_out(lang, game, hand, rows, can):
    scene = ask(laid_out(game, hand, rows), "out")
    assert (scene.mood is Mood.HAPPY) is can
    assert scene.speech.startswith({"en": "Yes!", "nb": "Ja!"}[lang]) is can


def test_before_the_draw_only_the_top_discard_can_be_counted_on():
    table = laid_out("basic", "7H 7S", discard="7D", stock="7C")
    table.command("drawn")
    assert ask(table, "out").speech.startswith("Yes! You take [7D].")
    assert read_card("7D") in ask(table, "advice").lit
    table.remove(read_card("7D"), Place(PlaceKind.DISCARD))
    assert "depends" in ask(table, "out").speech


def test_playing_on_starts_from_the_layout_with_the_others_dealt_in():
    table = laid_out("basic", "7H 7S 2C", ["9S 9D 9C"], discard="QD", stock="4C")
    state = table.state()
    scene = table.play_on(Record()).scene()
    assert scene.acting
    assert scene.state == state == read_position(write_position(state))
    assert (state.hands[0], len(state.hands[1]), state.stock[:1]) == (
        read_cards("7H 7S 2C"),
        10,
        read_cards("4C"),
    )


def test_a_row_that_is_no_meld_stops_play_and_is_explained():
    table = laid_out("basic", "7H", ["4H 5D 6H"])
    assert table.play_on(Record()) is None
    assert table.scene().faults == read_cards("5D")


@pytest.mark.parametrize("question", ["meld", "points", "out", "advice"])
def test_a_hand_of_the_whole_deck_is_refused_with_the_limit(question):
    table = OurTable("liverpool")
    for card in table.left():
        table.put(card, HAND)
    assert "24" in ask(table, question).speech
    assert table.state() is None


def test_a_fault_is_marked_in_the_row_that_has_it_and_not_on_a_twin():
    table = laid_out("rummikub", rows=["4B 5B 6B", "4R 5B 6R"])
    table.command("meld")
    assert table.marks().faults == {(Place(PlaceKind.ROW, 1), 1)}


def test_a_card_that_empties_its_row_still_lands_in_the_row_that_was_meant():
    table = laid_out("basic", rows=["7H", "5H 6H", "9S"])
    table.shift(Place(PlaceKind.ROW, 0), 0, Place(PlaceKind.ROW, 1))
    assert table.layout.rows == (read_cards("5H 6H 7H"), read_cards("9S"))
    assert table.target == Place(PlaceKind.ROW, 0)


def test_moving_a_joker_in_its_row_changes_what_it_stands_for():
    table, row = laid_out("rummikub", rows=["9R 10R JO"]), Place(PlaceKind.ROW)
    assert ask(table, "points").sum.total == 30
    table.shift(row, 2, row, before=0)
    assert ask(table, "points").sum.total == 27
    assert table.marks().values == {(row, 0): 8, (row, 1): 9, (row, 2): 10}


def test_a_hand_that_cannot_be_shown_gets_the_verdict_before_the_reason():
    speech = ask(laid_out("kids", "2H 3H 4D 5H 9S 9D 9C KS"), "out").speech
    assert speech == "No. [4D] does not fit. In this run, all must be hearts."
