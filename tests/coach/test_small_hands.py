"""The coach and the gentlest player with the small hands of rummy for children."""

import pytest

from tests.benchmarks.children import DEALS, TARGET, share_won
from tests.coach.claims import check
from tests.coach.rounds import position
from tutor.coach import coach
from tutor.rules.view import view_of


@pytest.mark.parametrize(
    ("hand", "top", "moves"),
    [
        ("5C 9S KD", "5H", ["take", "discard KD"]),
        ("5C 9S KD", "6C", ["take", "discard KD"]),
        ("5C 9S KD", "2H", ["draw", "discard KD"]),
        ("5C 9S 9D", "5H", ["draw", "discard QH"]),
        ("5C 9S 9D", "9H", ["take", "declare 5C"]),
        ("9C 9S 9D", "2H", ["draw", "declare QH"]),
    ],
)
def test_with_three_cards_the_coach_takes_for_a_pair_only_when_it_has_none(hand, top, moves):
    state = position("kids", hand, "2C 7D JS", discard=top, stock="QH", options={"deal": 3})
    check(state, slips=True)
    assert [str(move) for move, _ in coach.auto(state)] == moves
    assert coach.slip(view_of(state), coach.advise(view_of(state)).move) is None


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.sweep
def test_a_child_who_follows_the_light_beats_the_gentlest_player_in_most_rounds(deal):
    assert share_won(deal, rounds=40) >= TARGET
