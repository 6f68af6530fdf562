from itertools import combinations

import pytest

from tests.cards.gin_hands import brute_deadwood, dense_hand, is_meld, random_hand
from tutor.cards.card import pack
from tutor.cards.deadwood import cards_in, completing, holding, least_deadwood
from tutor.cards.notation import read_cards


@pytest.mark.parametrize(
    ("hand", "deadwood"),
    [
        ("", 0),
        ("KH 7C 3D AS", 21),
        ("AH 2H 3H", 0),
        ("QH KH AH", 21),
        ("QC KC AD 2D", 23),
        ("7H 7C 7D 8H 9H", 14),
        ("7H 7C 7D 7S 8H 9H", 0),
        ("4H 5H 6H 7H 8H 6C 6D", 12),
    ],
)
def test_deadwood_is_what_the_best_melds_leave(hand, deadwood):
    assert least_deadwood(read_cards(hand)) == deadwood


@pytest.mark.parametrize("deal", [random_hand, dense_hand])
def test_least_deadwood_agrees_with_brute_force(deal):
    for seed in range(600):
        hand = deal(seed, 1 + seed % 13)
        assert least_deadwood(hand) == brute_deadwood(hand), hand


def test_a_holding_gives_back_its_cards():
    assert cards_in(holding(pack())) == pack()


def test_completing_cards_are_those_that_make_a_meld_with_two_held():
    for seed in range(40):
        hand = random_hand(seed)
        pairs = list(combinations(hand, 2))
        wanted = {c for c in pack() if any(c not in pair and is_meld((*pair, c)) for pair in pairs)}
        assert set(cards_in(completing(holding(hand)))) == wanted, hand
