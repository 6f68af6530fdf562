from itertools import permutations

import pytest

from tutor.cards.meld import MeldRules, extend, read_meld
from tutor.cards.notation import read_card, read_cards, write_cards

HIGH = MeldRules(high_ace=True)
TWO_TO_KING = "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"


@pytest.mark.parametrize(
    ("written", "rules", "lies", "lowest"),
    [
        ("JO 9H 10H", MeldRules(), "JO 9H 10H", 8),
        ("10H 9H JO", MeldRules(), "9H 10H JO", 9),
        ("9H JH JO", MeldRules(), "9H JO JH", 9),
        ("QH KH JO", MeldRules(), "JO QH KH", 11),
        ("QH KH JO", HIGH, "QH KH JO", 12),
        ("KH AH JO", HIGH, "JO KH AH", 12),
        ("JO AH 2H", HIGH, "AH 2H JO", 1),
        (f"{TWO_TO_KING} AS", HIGH, f"AS {TWO_TO_KING}", 1),
        ("7S JO 7C", MeldRules(), "7S JO 7C", 7),
    ],
)
def test_how_a_meld_lies(written, rules, lies, lowest):
    meld = read_meld(read_cards(written), rules)
    assert (write_cards(meld.cards), meld.rank) == (lies, lowest)


def test_a_run_may_be_given_in_any_order():
    run = read_cards("JS QS KS AS")
    assert {read_meld(order, HIGH).cards for order in permutations(run)} == {run}


def test_an_ace_that_fits_both_ends_goes_on_top_unless_asked():
    run, ace = read_meld(read_cards(TWO_TO_KING), HIGH), read_card("AS")
    assert extend(run, ace, HIGH).cards[-1] == extend(run, ace, HIGH, low=True).cards[0] == ace
