import pytest

from tutor.cards.notation import read_cards
from tutor.coach import coach
from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.our_table.session import OurTable
from tutor.play.record import Record
from tutor.rules.game import Did
from tutor.rules.moves import Knock
from tutor.rules.position import read_position

KNOCKER, OTHER = "5C 5D 5S 6H 7H 8H JS QS KS 8C", "9H 5H 2C 2D 2S 10C JC QC 3D AH"


def asked(game, *hands, rows=(), question="won"):
    table = OurTable(game)
    table.choose_seats(len(hands))
    for kind, groups in ((PlaceKind.HAND, hands), (PlaceKind.ROW, rows)):
        for index, cards in enumerate(groups):
            for card in read_cards(cards):
                table.put(card, Place(kind, index))
    table.command(question)
    return table


def points(table):
    (showdown,) = table.showdowns
    return showdown.end.outcome.points


@pytest.mark.parametrize("question", ["won", "points"])
def test_lay_offs_turn_a_knock_into_an_undercut(question):
    table = asked("gin", KNOCKER, OTHER, question=question)
    assert points(table) == (0, 29)
    assert table.scene().speech.startswith("Undercut!")
    assert table.scene().speech.endswith("Mikkel gets 8 − 4 + 25 = 29 points.")


@pytest.mark.parametrize(
    ("game", "hands", "expected"),
    [
        ("gin", (OTHER, KNOCKER), (29, 0)),
        ("gin", (KNOCKER.replace("8C", "10S"), OTHER), (43, 0)),  # gin: nothing is laid off
        ("basic", ("KS 7D", "", "3C AD"), (0, 21, 0)),
        ("basic", ("KS", "2C"), (0, 0)),
        ("liverpool", ("", "JO AS", "2D"), (0, 70, 5)),
        ("liverpool", ("KS", "JO AS", "2D"), (10, 70, 5)),
        ("rummikub", ("JO 2K", ""), (-32, 32)),
        ("rummikub", ("9R", "4B"), (-5, 5)),
    ],
)
def test_each_game_is_scored_by_its_rules(game, hands, expected):
    assert points(asked(game, *hands)) == expected


def test_the_result_is_that_of_playing_the_knock_out():
    position = {"game": "gin", "hands": [f"{KNOCKER} KD", OTHER], "phase": "play"}
    state = read_position(position)
    state = state.game.play(state, Knock(state.hand[-1]))
    *_, (_move, end) = coach.auto(state)
    assert asked("gin", KNOCKER, OTHER).showdowns[0].end.outcome == end.outcome


def test_it_is_asked_who_knocked_when_both_can_have():
    table = asked("gin", KNOCKER, "AC AD AS 2C 2D 2S 10C JC QC 9D")
    assert [each.ender for each in table.showdowns] == [0, 1]
    table.tell_ender(1)
    assert points(table) == (26, 0)


@pytest.mark.parametrize(
    ("rows", "lay_offs"), [(["7H 7S 7D 7C", "4H 5H 6H"], 0), (["7S 7D 7C", "4H 5H 6H 7H"], 1)]
)
def test_rows_are_the_melds_as_the_knocker_showed_them(rows, lay_offs):
    table = asked("gin", "8H KS KD QC JD 9S 9D 2S 10C QH", "AC AD 2C", rows=rows)
    assert sum(event.did is Did.ADDED for event in table.showdowns[0].end.log) == lay_offs


def test_the_child_whose_whole_hand_is_melds_has_won():
    table = asked("kids", "2H 3H 5H 9S 9D 9C", "JS QS KS 4C 4D 4S")
    assert table.showdowns[0].end.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("game", "hands", "words"),
    [
        ("gin", (KNOCKER, ""), "Put in both hands"),
        ("gin", (f"{KNOCKER} KD", OTHER), "You have 11 cards."),
        ("gin", (KNOCKER.replace("KS", "KD"), OTHER), "counts 38 and 18"),
        ("basic", ("KS", "", ""), "what each player has left"),
        ("kids", ("", ""), "Put in the cards"),
        ("kids", ("2H 3H 4D", ""), "Nobody has won yet. [4D] does not fit."),
        ("kids", ("2H 3H 4H 5H", ""), "You have 4 cards."),
    ],
)
def test_cards_that_do_not_tell_get_the_reason(game, hands, words):
    table = asked(game, *hands)
    assert words in table.scene().speech
    assert not table.showdowns


@pytest.mark.parametrize("question", ["out", "advice"])
@pytest.mark.parametrize(
    ("game", "hand", "words"),
    [
        ("gin", KNOCKER, "A card is missing. After drawing, you have 11 cards."),
        ("gin", f"{KNOCKER} KD KH 2H", "That is 2 cards too many."),
        ("kids", "2H 3H 4H 9S 9D 9C", "A card is missing."),
    ],
)
def test_no_advice_is_given_on_a_hand_of_the_wrong_size(question, game, hand, words):
    table = asked(game, hand, "", question=question)
    assert table.scene().speech.startswith(words)
    assert table.play_on(Record()) is None
