from dataclasses import replace

import pytest

from tests.play.practice.table import play, sit
from tutor.cards.card import shuffled, without
from tutor.cards.notation import read_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.play.memory import memory_of, sentences
from tutor.play.practice.setup import Help
from tutor.rules.game import Phase
from tutor.rules.match import dealt, new_round
from tutor.rules.moves import Buy
from tutor.rules.position import read_game
from tutor.rules.view import view_of


def with_hidden_cards_shuffled(state):
    hidden, hands = shuffled(sum(state.hands, state.stock), 1), []
    for hand in state.hands:
        hands.append(hidden[: len(hand)])
        hidden = hidden[len(hand) :]
    return replace(state, hands=tuple(hands), stock=hidden)


@pytest.mark.parametrize(
    ("name", "options", "players"),
    [
        ("kids", {}, 6),
        ("basic", {"decks": "2", "table-jokers": "swap"}, 3),
        ("gin", {}, 2),
        ("liverpool", {}, 4),
    ],
)
def test_the_aids_are_true_and_depend_on_no_hidden_card(name, options, players):
    state, bought = dealt(new_round(read_game(name, options), players, seed=4)), [0] * players
    while not state.hands_shown:
        memory = memory_of(view_of(state, 0))
        assert memory == memory_of(view_of(with_hidden_cards_shuffled(state), 0))
        assert memory.pile == state.discard
        for each in memory.seats:
            assert not without(each.holds, state.hands[each.seat])
            left = 0 if each.seat in state.down else 3 - bought[each.seat]
            assert each.buys_left == (left if name == "liverpool" else None)
        move = coach.choose(view_of(state), Strength.STEADY, 0)
        bought[state.actor] += move == Buy()
        state = state.game.play(state, move)
    assert any(each.threw for each in memory.seats)


def test_a_bought_card_is_remembered_but_not_its_penalty_card():
    hands = ["2C 5D 9S", "3C 6D KS", "4C 7D QS"]
    session = sit("liverpool", hands, help=Help.WATCH, people=3, discard="7H 8S", stock="AH JD 2D")
    session.go_on()
    play(session, "draw")
    session.go_on()
    assert session.scene().speech.endswith("You have 3 buys left.")
    scene = play(session, "buy")
    assert scene.state.phase is Phase.PLAY
    memory = memory_of(view_of(scene.state, 0))
    assert (memory.seats[0].holds, memory.pile) == (read_cards("7H"), read_cards("8S"))
    assert list(sentences(memory, scene.names))[:2] == ["Player 2 took [7H].", "Player 2 has 2 buys left."]


@pytest.mark.parametrize("level", Help)
def test_there_are_no_aids_for_a_child_who_plays_alone(level):
    scene = sit("basic", ["2C 5D", "3C 6D"], help=level, discard="7H").scene()
    assert scene.memory_aids is (level is not Help.ALONE)


@pytest.mark.parametrize("level", Help)
def test_a_player_who_looked_away_is_told_what_each_of_the_others_took(level):
    hands = ["2C 5D 9S", "3C 6D KS", "4C 7D QS"]
    session = sit("basic", hands, help=level, people=3, discard="7H")
    for discard in ("9S", "KS"):
        session.go_on()
        play(session, "take", f"discard {discard}")
    for _ in ("behind the curtain", "with the hand shown"):
        assert "Player 1 takes [7H]." in session.scene().speech
        assert "Player 2 takes [9S]." in session.scene().speech
        session.go_on()
