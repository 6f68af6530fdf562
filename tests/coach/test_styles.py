"""Each style makes a move that the Expert would not, and says so."""

import pytest

from tests.coach.rounds import played, position
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.coach.ladder.player import choose
from tutor.coach.ladder.rivals import LADDERS, Rival, Style
from tutor.coach.ladder.turn import Turn
from tutor.rules.games import GAMES
from tutor.rules.notation import read_move
from tutor.rules.view import view_of

CARDS = {"stock": "2D 3D 6C 8S 9C 10C AH 6D 4H 9D JC JH QC QH AD", "discard": "4C"}
TILES = {"stock": "1K 2K 3K", "down": [1, 2]}
GIN = "AS 2S 3S 7H 7D 7C JS QS KS"


def after(game, hands, moves="", **keys):
    state = position(game, *hands, **{**(TILES if game == "rummikub" else CARDS), **keys})
    for move in filter(None, moves.split(", ")):
        state = played(state, read_move(move))
    return state


def own_move(state, style):
    choice = choose(view_of(state), Rival("fox", style, 3), 0)
    assert choice.in_style
    assert choice.move != coach.choose(view_of(state), Strength.SHARP, 0)
    return choice.move


@pytest.mark.parametrize(
    ("style", "game", "hands", "moves", "move"),
    [
        (Style.KEEPS_PICTURES, "basic", ("KS 7H 8H", "5S"), "draw", "discard 2D"),
        (Style.KEEPS_HEARTS, "basic", ("KH 7S 7C", "5S"), "draw", "discard 2D"),
        (Style.GRABS_PAIRS, "basic", ("4S 8H KD", "5S"), "", "take"),
        (Style.COPIES, "basic", ("5S 8D", "5H 10S KD"), "draw, discard 5S, draw", "discard 5H"),
        (Style.HIDES_MELDS, "basic", ("7S 7H 7C KD 3C 2S", "5S"), "draw", "discard KD"),
    ],
)
def test_a_card_style_overrules_the_usual_move(style, game, hands, moves, move):
    assert own_move(after(game, hands, moves), style) == read_move(move)


def test_the_bear_waits_with_five_points_and_knocks_with_two():
    hands = (f"{GIN} 5H", "KH KD KC 5S 5D 5C 8H 8D 8C 10H")
    assert own_move(after("gin", hands, "draw", stock="9C 3D 4D 6C"), Style.WAITS_TO_KNOCK) == read_move(
        "discard 9C"
    )
    low = view_of(after("gin", hands, "draw"))
    assert choose(low, Rival("bear", Style.WAITS_TO_KNOCK, 3), 0).move == read_move("knock 5H")


@pytest.mark.parametrize(
    ("style", "rack", "keys", "count"),
    [
        (Style.SMALL_STEPS, "1R 2R 3R 9B 9Y 9K 13Y", {}, 3),
        (Style.SAVES_UP, "8B 13Y 1R", {}, 0),
        (Style.OPENS_BIG, "10R 11R 12R 1Y", {"down": [2]}, 0),
        (Style.KEEPS_JOKERS, "8B JO 13Y 1R", {}, 1),
    ],
)
def test_a_tile_style_holds_tiles_back(style, rack, keys, count):
    state = after("rummikub", (rack, "5K"), table=["5B 6B 7B"], **keys)
    left = played(state, own_move(state, style)).hands[0]
    assert len(left) == len(state.hands[0]) + (-count or 1)


def test_a_style_never_gives_up_a_win():
    tiles = after("rummikub", ("8B JO", "5K"), table=["5B 6B 7B"])
    cards = after("basic", ("7S 7H 7C", "5S"), "draw")
    for state, style in ((tiles, Style.KEEPS_JOKERS), (tiles, Style.SAVES_UP), (cards, Style.HIDES_MELDS)):
        while not state.over and state.actor == 0:
            state = played(state, choose(view_of(state), Rival("bear", style, 3), 0).move)
        assert state.outcome.winners == (0,)


def test_a_skill_between_two_strengths_mixes_them():
    view = view_of(after("basic", ("4S 8H KD", "5S")))
    strengths = [Turn(view, 1.25, seed).strength for seed in range(400)]
    assert set(strengths) == {Strength.GENTLE, Strength.STEADY}
    assert 80 < strengths.count(Strength.STEADY) < 120


def test_every_game_has_six_styles_and_ends_at_full_strength():
    for game in GAMES:
        rivals = LADDERS[game].rivals
        assert len({rival.style for rival in rivals}) == 6
        assert rivals[-1].skill == Strength.SHARP


def test_the_elk_holds_back_what_goes_with_the_card_that_was_taken():
    state = after("basic", ("9H KD 2C", "QS 5H 5C 3S"), "take, discard KD, draw", discard="QD", stock="8C 3D")
    choice = choose(view_of(state), Rival("elk", Style.REMEMBERS, 3), 0)
    assert choice.in_style
    assert choice.move == read_move("discard 8C")


def test_the_hare_buys_anything_and_the_bear_nothing():
    for card, style, move in (("4C", Style.ALWAYS_BUYS, "buy"), ("8C", Style.NEVER_BUYS, "pass")):
        hands = ("5S 9H", "8H 8D KS KH KC 2S 10D JS", "AS 6H")
        state = after("liverpool", hands, "draw", discard=card, stock="2D 3D 6C 8S")
        assert own_move(state, style) == read_move(move)
