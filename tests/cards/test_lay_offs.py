import pytest

from tests.cards.gin_hands import brute_deadwood, brute_lay_offs, dense_hand, is_meld
from tutor.cards.arrange import best_arrangement
from tutor.cards.card import without
from tutor.cards.lay_offs import best_lay_offs
from tutor.cards.meld import MeldRules, read_meld
from tutor.cards.notation import read_cards
from tutor.rules.outcome import face_value


@pytest.mark.parametrize(
    ("hand", "table", "laid", "deadwood"),
    [
        ("3H 4H 5H KS", "6H 7H 8H", "", 10),
        ("4H 5H 9H KS", "6H 7H 8H", "5H 4H 9H", 10),
        ("9H 9C 9D 2S", "6H 7H 8H", "", 2),
        ("2H 3H 4H 4C 4D", "5H 6H 7H", "", 5),
        ("9H 10H 9C 9D 9S", "6H 7H 8H", "9H 10H", 0),
        ("3H 2H AH 3C 3D", "4H 5H 6H", "", 3),
        ("10H JH QH 10C 10D KH", "7H 8H 9H", "", 0),
        ("2H 2C 2D 3H 4H", "5H 6H 7H", "4H 3H", 0),
        ("9H 10H", "9C 9D 9S / 6H 7H 8H", "9H 10H", 0),
        ("AH 2S", "JH QH KH", "", 3),
    ],
)
def test_lay_offs_and_own_melds_are_chosen_together(hand, table, laid, deadwood):
    melds = [read_meld(read_cards(row), MeldRules()) for row in table.split("/")]
    best = best_lay_offs(read_cards(hand), melds)
    assert best.deadwood == deadwood
    assert tuple(step.card for step in best.steps) == read_cards(laid)


def test_lay_offs_agree_with_brute_force_and_can_be_played_in_order():
    chains = 0
    for seed in range(300):
        cards = dense_hand(seed, 19, ranks=7)
        table = best_arrangement(cards[:11], MeldRules(), face_value).melds
        hand, rows = cards[11:], [meld.cards for meld in table]
        best = best_lay_offs(hand, table)
        assert best.deadwood == brute_lay_offs(hand, tuple(rows)), seed
        for card, index in best.steps:
            chains += not is_meld((*table[index].cards, card))
            rows[index] += (card,)
            assert is_meld(rows[index]), seed
        assert brute_deadwood(without(hand, (step.card for step in best.steps))) == best.deadwood
    assert chains >= 10
