"""Best melds, contracts and the most that a turn can shed, against brute force."""

import random

import pytest

from tests.cards.plain_search import all_splits, dense_cards, hands_after_adding, melds_in
from tutor.cards.arrange import all_melds, best_arrangement, best_arrangements
from tutor.cards.card import pack, shuffled, without
from tutor.cards.contract import contracts
from tutor.cards.meld import Kind, Meld, MeldRules, extend, read_meld
from tutor.cards.notation import read_cards
from tutor.cards.shedding import shed
from tutor.rules.liverpool import Liverpool, contract
from tutor.rules.outcome import face_value

SEEDS = 40
LIVERPOOL = Liverpool().meld_rules
RULES = (MeldRules(), MeldRules(high_ace=True), LIVERPOOL)


def cards_in(melds):
    return [card for meld in melds for card in meld.cards]


def are_read_as_they_lie(melds, rules):
    return all(read_meld(meld.cards, rules) == meld for meld in melds)


@pytest.mark.parametrize("rules", [*RULES, MeldRules(max_run=4)])
@pytest.mark.sweep
def test_the_best_arrangements_leave_the_least_that_brute_force_can(rules):
    for seed in range(15):
        hand = dense_cards(seed, 8)
        assert {tuple(sorted(m.cards)) for m in all_melds(hand, rules)} == {
            tuple(sorted(m.cards)) for m in melds_in(hand, rules)
        }
        least = min(sum(map(face_value, left)) for _, left in all_splits(hand, rules))
        found = list(best_arrangements(hand, rules, face_value))
        assert {sum(map(face_value, loose)) for _, loose in found} == {least}
        assert all(sorted((*cards_in(melds), *loose)) == sorted(hand) for melds, loose in found)


@pytest.mark.parametrize("rules", RULES)
def test_a_large_hand_is_split_as_well_as_by_listing_the_splits(rules):
    for seed in range(3):
        hand = shuffled(pack(copies=2, jokers=2), seed)[:34]
        melds, loose = best_arrangement(hand, rules, face_value)
        listed = next(best_arrangements(hand, rules, face_value))
        assert sum(map(face_value, loose)) == sum(map(face_value, listed.loose))
        assert sorted((*cards_in(melds), *loose)) == sorted(hand) and are_read_as_they_lie(melds, rules)


@pytest.mark.parametrize("round_", [1, 2, 3])
@pytest.mark.parametrize("whole", [False, True])
def test_contracts_leave_just_the_hands_that_brute_force_can(round_, whole):
    kinds, met = contract(round_), 0
    for seed in range(24):
        hand = dense_cards(seed, 7 + (round_ > 1) + seed % 2, jokers=4)
        splits = all_splits(hand, LIVERPOOL)
        expected = {left for made, left in splits if made == tuple(sorted(kinds)) and not (whole and left)}
        found = list(contracts(hand, kinds, LIVERPOOL, whole))
        assert {tuple(sorted(without(hand, cards_in(melds)))) for melds in found} == expected
        assert len({tuple(sorted(map(str, melds))) for melds in found}) == len(found)
        assert all(are_read_as_they_lie(melds, LIVERPOOL) for melds in found)
        met += bool(found)
    assert met or whole


def test_a_run_may_need_three_jokers_between_its_two_real_cards():
    hand = read_cards("4H 8H JO JO JO KS KD KC")
    assert [run.cards for _, run in contracts(hand, contract(2), LIVERPOOL, False)] == [
        read_cards("4H JO JO JO 8H")
    ]


@pytest.mark.parametrize(
    ("hand", "possible"),
    [
        ("AH 2H 3H 4H JH QH KH AH 5C 6C 7C 8C", True),
        ("2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", True),
        ("KH AH 2H 3H 5D 6D 7D 8D 5C 6C 7C 8C", False),
        ("2H JO JO JO 5D 6D 7D 8D 5C 6C 7C 8C", False),
        ("2H 4H 6H 8H 10H JH 2C 3C 5C 6C 7C 8C 9C 10C 3S 5S 6S 7S 8S JO JO JO JO JO JO", True),
        ("2H 4H 6H 8H 10H KH 2C 3C 5C 6C 7C 8C 9C 10C 3S 5S 6S 7S 8S JO JO JO JO JO JO", False),
    ],
)
def test_three_runs_must_use_the_whole_hand(hand, possible):
    assert any(contracts(read_cards(hand), contract(7), LIVERPOOL, True)) == possible


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        *((rules, None) for rules in RULES[:2]),
        (LIVERPOOL, ()),
        (LIVERPOOL, (Kind.RUN,)),
        (LIVERPOOL, contract(1)),
    ],
)
def test_shedding_leaves_as_few_cards_as_brute_force(rules, kinds):
    for seed in range(SEEDS):
        chance, hand = random.Random(seed), dense_cards(seed, 4 + seed % 4 + bool(kinds))
        short = [meld for meld in all_melds(dense_cards(seed, 20)[8:], rules) if len(meld.cards) <= 4]
        table = tuple(chance.sample(short, min(len(short), seed % 3)))
        not_left = chance.choice(((), ((),), (hand[:1],), ((), hand[:1])))
        possible = {
            left
            for made, rest in all_splits(hand, rules)
            if kinds is None or made == tuple(sorted(kinds))
            for left in hands_after_adding(rest, table, rules)
        } - set(not_left)
        play = shed(hand, table, rules, face_value, kinds, not_left=not_left)
        assert (play is not None) == bool(possible), seed
        goes_out = shed(hand, table, rules, face_value, kinds, most_left=1, not_left=not_left)
        assert (goes_out is not None) == any(len(left) <= 1 for left in possible), seed
        if play:
            assert max(1, len(play.left)) == max(1, min(map(len, possible))), seed
            assert tuple(sorted(play.left)) in possible and are_read_as_they_lie(play.melds, rules)
            melds = list(table)
            for card, index, low in play.additions:
                melds[index] = extend(melds[index], card, rules, low)
                assert isinstance(melds[index], Meld)
            added = [addition.card for addition in play.additions]
            assert sorted((*cards_in(play.melds), *added, *play.left)) == sorted(hand)
