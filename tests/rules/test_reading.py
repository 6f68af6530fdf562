"""Moves and positions as people write them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.cards.malformed import Malformed
from tutor.cli.judge import verdict
from tutor.rules.games import GAMES
from tutor.rules.notation import read_move
from tutor.rules.position import KEYS, read_position, write_position
from tutor.words.errors import describe

WORDS = "deal to draw take meld add low discard declare knock with done buy pass table legg til auto / 0 1 2"
CARDS = ["AH", "2H", "3H", "KH", "3S", "3C", "JO", "1R", "2R", "13R"]
phrases = st.lists(st.sampled_from([*WORDS.split(), *CARDS]), max_size=5).map(" ".join)
piles = st.lists(st.sampled_from(CARDS), max_size=4).map(" ".join)
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 8) | st.floats() | st.text(max_size=4) | piles,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  DRAW ", "draw"),
        ("legg ut 5h 6h 7h", "meld 5H 6H 7H"),
        ("trekk", "draw"),
        ("kast spar konge", "discard KS"),
        ("legg ned 5h, 6h, 7h", "meld 5H 6H 7H"),
        ("legg hjerter 8 til 1", "add 8H to 1"),
        ("Add joker to 2 low", "add JO to 2 low"),
        ("bank KS med 2H 3H 4H / 9S 9D 9C", "knock KS with 2H 3H 4H / 9S 9D 9C"),
        ("vis kortene", "declare"),
        ("del ut til 2", "deal to 2"),
        ("stå over", "pass"),
        ("bord rød 1 rød 2 rød 3", "table 1R 2R 3R"),
    ],
)
def test_spellings_of_moves(typed, move):
    assert str(read_move(typed)) == move


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hands": ["7H", "7H"]}, "7H is used too often"),
        ({"hands": ["JO", "7H"]}, "JO is not in this game’s deck"),
        ({"hands": ["7H"]}, "from 2 to 6"),
        ({"table": ["4H 5H 7H"]}, "is not a meld. The 6 of hearts is missing"),
        ({"turn": 3}, "no seat 3"),
        ({"players": 2}, "either “hands”, or “players”"),
        ({"scores": [1, 2, 3]}, "each of the 2 seats"),
        ({"taken": "2C"}, "needs “phase: play”"),
        ({"stok": "2D"}, "Did you mean “stock”?"),
        ({"options": {"aces": "{0}%s"}}, "cannot be “{0}%s”"),
    ],
)
def test_a_position_that_cannot_exist_names_the_cause(position, cause):
    with pytest.raises(Malformed) as error:
        read_position({"game": "basic", "hands": ["2C", "3C"], **position})
    assert cause in describe(error.value)


@given(st.text() | phrases)
def test_any_text_is_a_move_or_a_clear_error(text):
    with suppress(Malformed):
        move = read_move(text)
        assert read_move(str(move)) == move


@settings(max_examples=150)
@given(st.sampled_from(list(GAMES)), st.dictionaries(st.sampled_from(KEYS[1:]), anything, max_size=2))
def test_any_mapping_is_a_position_or_a_clear_error(game, keys):
    try:
        answer = verdict({"game": game, "hands": ["", "", ""][: min(GAMES[game].players)], **keys})
    except Malformed as error:
        assert describe(error).endswith((".", "?"))
    else:
        assert answer["played"] == []


OFFER = {"game": "gin", "options": {"first-card": "offered"}, "hands": ["2C", "3C"], "phase": "offer"}


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"game": "gin", "players": 3}, "Gin is for two."),
        ({"game": "gin", "hands": ["2C", "3C", "4C"]}, "Gin is for two."),
        ({"game": "liverpool", "players": 2}, "This game is for 3 to 6 players."),
        (OFFER, "needs a card in “discard”"),
        (OFFER | {"discard": "QD", "options": {}}, "first-card: offered"),
        ({"game": "basic", "players": 2, "phase": "offer"}, "goes with gin"),
    ],
)
def test_a_wrong_number_of_players_or_a_wrong_offer_names_its_cause(written, cause):
    with pytest.raises(Malformed) as raised:
        read_position(written)
    assert cause in describe(raised.value)


@pytest.mark.parametrize("turn", [1, 2])
def test_an_offer_is_written_and_read_back(turn):
    state = read_position(OFFER | {"discard": "QD", "turn": turn})
    assert read_position(write_position(state)) == state
