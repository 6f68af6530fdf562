"""Gin advice, slips and computer players, on positions written out."""

from dataclasses import replace

import pytest

from tests.cards.gin_hands import brute_deadwood, dense_hand
from tutor.cards.card import without
from tutor.cards.notation import read_cards, write_cards
from tutor.coach.advice import Strength
from tutor.coach.gin.strategy import STRATEGY
from tutor.rules.game import Did, Event, Phase, State
from tutor.rules.gin import Gin
from tutor.rules.match import dealt, new_round
from tutor.rules.moves import Discard, Done, Draw, Knock
from tutor.rules.notation import read_move
from tutor.rules.position import read_position
from tutor.rules.view import view_of

TWO_MELDS = "4C 5C 6C 9D 9H 9S"
NEAR_GIN = f"{TWO_MELDS} 7C 2H 3H AS KD"  # the ace or the 4 of hearts would give gin


def position(hand, *moves, other="QC JS", turns=0, **more):
    """After drawing, unless there is a discard. `turns` is how many the player has had."""
    phase = "draw" if "discard" in more else "play"
    state = read_position({"game": "gin", "hands": [hand, other], "phase": phase, **more})
    state = replace(state, log=(Event(Did.DISCARDED, 0, state.stock[-1:]),) * turns)
    for move in moves:
        state = state.game.play(state, read_move(move))
    return state


def knocked(melds, hand):
    return position(f"{melds} AS KS", "knock KS", other=hand)


def advice(state):
    found = STRATEGY.advise(view_of(state))
    return str(found.move), found.reason.why.value


def slip(state, move):
    assert isinstance(state.game.play(state, read_move(move)), State)
    found = STRATEGY.slip(view_of(state), read_move(move))
    return found and (found.reason.why.value, found.blunder)


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_it_knocks_in_its_first_three_turns(turns):
    assert advice(position(NEAR_GIN, turns=turns)) == ("knock KD", "knock-early")


def test_later_it_waits_and_names_the_cards_that_give_gin():
    found = STRATEGY.advise(view_of(position(NEAR_GIN, turns=3)))
    assert (str(found.move), found.reason.among) == ("discard KD", read_cards("AH 4H"))


def test_it_does_not_wait_for_cards_that_are_gone():
    state = position(NEAR_GIN, "draw", discard="QS AH 4H", turns=3)
    state = replace(state, hands=(read_cards(NEAR_GIN), state.hands[1]))
    assert advice(state) == ("knock KD", "knock")


def test_it_does_not_wait_when_the_stock_is_low_or_the_match_is_nearly_won():
    assert advice(position(NEAR_GIN, turns=5, stock="8S 7S", rest="out")) == ("knock KD", "knock-low-stock")
    assert advice(position(NEAR_GIN, turns=5, scores=[95, 0])) == ("knock KD", "knock-for-match")


def test_it_takes_a_low_card_that_lets_it_knock():
    assert advice(position(f"{TWO_MELDS} 2H 3S AD KD", discard="4D")) == ("take", "take-to-knock")


def test_it_does_not_take_a_card_whose_meld_breaks_a_better_one():
    assert advice(position("10C JC QC 10D 8H 6S", discard="10H", other="2D")) == ("draw", "draw-clash")


def test_it_throws_the_highest_card_that_fits_nothing():
    assert advice(position(f"{TWO_MELDS} KD 2H 7H 3S AD"))[0] == "discard KD"


@pytest.mark.parametrize("strength", Strength)
def test_nobody_misses_gin_with_any_size_of_hand(strength):
    gins = 0
    for seed in range(150):
        hand = dense_hand(seed, 1 + seed % 14)
        state = position(write_cards(hand), other="", turns=seed % 6)
        move = STRATEGY.choose(view_of(state), strength, seed)
        assert isinstance(state.game.play(state, move), State)
        if any(not brute_deadwood(without(hand, [card])) for card in hand):
            gins += 1
            assert isinstance(move, Knock) and not brute_deadwood(without(hand, [move.card]))
    assert gins > 20


def test_it_lays_off_a_chain_in_order():
    state = knocked("6H 7H 8H", "4H 5H KD")
    assert advice(state) == ("add 5H to 1", "lay-off-to-open")
    state = state.game.play(state, read_move("add 5H to 1"))
    assert advice(state) == ("add 4H to 1", "lay-off")


def test_it_keeps_a_meld_that_laying_off_would_break():
    assert advice(knocked("6H 7H 8H", "9H 9C 9D KD")) == ("done", "done-keep-meld")


def test_with_no_stock_everybody_takes():
    state = position("KD 2S", discard="7H", rest="out")
    assert advice(state) == ("take", "take-no-stock")
    assert {str(STRATEGY.choose(view_of(state), s, seed)) for s in Strength for seed in range(9)} == {"take"}


@pytest.mark.parametrize(
    ("state", "move", "found"),
    [
        (position(f"{TWO_MELDS} KD"), "discard KD", ("missed-gin", True)),
        (position(f"{TWO_MELDS} 7C 2H"), "knock 7C", ("missed-gin", True)),
        (position(f"{TWO_MELDS} 7C"), "knock 4C", None),
        (position(f"{TWO_MELDS} KD QH 7H"), "discard 9H", ("broke-meld", True)),
        (position(f"{TWO_MELDS} KD 10C QH"), "discard 10C", None),
        (position(f"{TWO_MELDS} KD 2H QH"), "discard KD", None),
        (position(f"{TWO_MELDS} KD AH 10C QS"), "discard AH", ("kept-costly", False)),
        (position(f"{TWO_MELDS} KD 3H 6H 10C QS"), "discard 6H", None),
        (position(f"{TWO_MELDS} KD 4H 7S 10C QS"), "discard 4H", ("kept-costly", False)),
        (position(NEAR_GIN), "discard KD", ("missed-knock", False)),
        (position(NEAR_GIN, turns=4), "knock KD", None),
        (position(f"{TWO_MELDS} AH 3S 5D"), "knock AH", None),
        (position(NEAR_GIN, stock="8S 7S", rest="out"), "discard KD", ("missed-last-knock", True)),
        (position(f"{TWO_MELDS} KD", discard="7C"), "draw", ("missed-winning-card", True)),
        (position(TWO_MELDS, discard="7C"), "draw", None),
        (position("4C 5C KD QH 9S", discard="6C"), "draw", ("missed-discard", False)),
        (position("4C 5C KD QH 9S", discard="AH"), "take", None),
        (position("4C 5C 2D 7H 9S", discard="KD"), "take", ("took-useless", False)),
        (knocked("6H 7H 8H", "4H 5H KD"), "done", ("missed-lay-off", True)),
        (knocked("6H 7H 8H", "9H 9C 9D KD"), "add 9H to 1", ("lay-off-costs", True)),
        (knocked("6H 7H 8H", "9H 9C 9D 9S KD"), "add 9H to 1", None),
        (knocked("6H 7H 8H", "5H 9H KD"), "add 9H to 1", None),
    ],
)
def test_only_clearly_worse_moves_are_slips(state, move, found):
    assert slip(state, move) == found


def test_groups_are_the_best_melds_and_the_pairs_beside_them():
    groups = STRATEGY.groups(view_of(position("7H 7C 7D 8H 9H 2S 3S KD")))
    found = {(write_cards(sorted(group.cards)), group.complete) for group in groups}
    assert found == {("7H 8H 9H", True), ("7C 7D", False), ("2S 3S", False)}


def test_the_gentlest_overlooks_things_but_never_breaks_a_meld():
    seen = set()
    for seed in range(25):
        state = dealt(new_round(Gin(), 2, seed))
        while not state.over:
            view = view_of(state)
            move = STRATEGY.choose(view, Strength.GENTLE, seed)
            if isinstance(move, Discard):
                assert brute_deadwood(without(view.hand, [move.card])) <= brute_deadwood(view.hand)
            if (state.phase is Phase.LAY_OFF or seed < 4) and (found := STRATEGY.slip(view, move)):
                seen.add((type(move), found.reason.why.value))
            state = state.game.play(state, move)
    assert {(Draw, "missed-discard"), (Done, "missed-lay-off"), (Discard, "kept-costly")} <= seen
