"""The coach and the computer players under the house rules for jokers and new melds."""

import random

import pytest

from tests.cards.plain_search import dense_cards
from tests.coach.claims import check
from tests.coach.rounds import played, position
from tests.coach.test_true_reasons import can_win
from tutor.cards.arrange import all_melds
from tutor.cards.card import JOKER, shuffled, without
from tutor.cards.notation import write_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.games import GAMES
from tutor.rules.notation import read_move
from tutor.rules.view import view_of

SWAP, NEW_MELDS = {"table-jokers": "swap"}, {"after-contract": "new-melds"}


def with_jokers_on_the_table(name, options, seed):
    """A few cards that go well together, beside two melds with a joker in each."""
    chance, game = random.Random(seed), GAMES[name](options)
    cards = tuple(card for card in dense_cards(seed, 26) if card != JOKER)
    cards, table = without(cards, without(cards, game.deck(3))), []
    for _ in range(2):
        melds = [m.cards for m in all_melds((*cards[-9:], JOKER), game.meld_rules) if JOKER in m.cards]
        table += chance.sample([meld for meld in melds if len(meld) <= 4], bool(melds))
        cards = without(cards, sum(table[-1:], ()))
    cards, down = shuffled(cards, seed), seed % 3 > 0
    size = 1 + seed % 5 if down or not game.has_contracts else 8
    keys = {"down": [2, *[1] * down]} if game.has_contracts else {}
    hands = map(write_cards, (cards[1 : 1 + size], cards[-1:], cards[-2:-1]))
    return position(
        name, *hands, options=options, table=list(map(write_cards, table)), discard=str(cards[0]), **keys
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("basic", SWAP | {"decks": 2}),
        ("basic", SWAP | {"decks": 2, "go-out": "discard"}),
        ("liverpool", SWAP),
        ("liverpool", SWAP | NEW_MELDS),
    ],
)
@pytest.mark.sweep
def test_the_reasons_are_true_and_no_way_to_win_is_missed(name, options, seeds=range(12)):
    kinds = set()
    for seed in seeds:
        state = with_jokers_on_the_table(name, options, seed)
        while not state.over and state.turn == 0:
            kinds.update(check(state, slips=True))
            moves = list(coach.auto(state))
            if state.actor == 0 and can_win(state, 0, set()):
                assert moves[-1][1].over, seed
            state = moves[0][1]
    assert {"take-to-swap", "swap-for-joker", "swap-to-go-out"} & kinds


def test_a_contract_is_chosen_that_leaves_the_card_to_swap():
    hand = "5C 5D 5S 5H KC KD KH 9S 3D"
    table = ["4H JO 6H 7H", "6S 7S 8S JO"]
    state = position("liverpool", hand, "2C", "3C", options=SWAP, table=table, down=[2], phase="play")
    *_, (_, end) = coach.auto(state)
    assert end.outcome.winners == (0,)


@pytest.mark.parametrize("strength", Strength)
def test_every_computer_player_lays_new_melds_and_swaps(strength):
    keys = {"table": ["9C 9D 9H", "4H JO 6H 7H"], "down": [1], "phase": "play"}
    state = position("liverpool", "5H QC QD QS 2S KD", "2C", "3C", options=SWAP | NEW_MELDS, **keys)
    moves = {str(coach.choose(view_of(state), strength, seed)) for seed in range(8)}
    assert "swap 5H in 2" in moves
    assert coach.choose(view_of(played(state, read_move("swap 5H in 2"))), strength, 0).melds


@pytest.mark.parametrize("strength", Strength)
def test_no_computer_player_pulls_a_joker_off_under_the_strict_rule(strength):
    keys = {"table": ["9R 10R 11R JO"], "down": [1, 2]}
    state = position("rummikub", "4B 5B", "2K", options={"table-jokers": "replace"}, **keys)
    assert str(coach.choose(view_of(state), strength, 0)) == str(coach.advise(view_of(state)).move) == "draw"


def test_the_coach_goes_out_in_an_opening_that_uses_the_table():
    keys = {"table": ["1B 2B 3B"], "down": [2]}
    state = position("rummikub", "10R 11R 12R 4B", "2K", options={"opening": "then-table"}, **keys)
    assert played(state, coach.advise(view_of(state)).move).outcome.winners == (0,)
