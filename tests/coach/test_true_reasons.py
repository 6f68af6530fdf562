"""The coach's reasons are true, in whole rounds and in the small odd hands that lessons use."""

import random

import pytest

from tests.cards.plain_search import dense_cards
from tests.coach import tile_claims
from tests.coach.card_claims import CLAIMS, SLIPS
from tests.coach.claims import check
from tests.coach.rounds import played, position, varied_round
from tutor.cards.arrange import all_melds
from tutor.cards.card import shuffled, without
from tutor.cards.notation import write_cards
from tutor.coach import coach, reasons
from tutor.coach.liverpool import reasons as liverpool_reasons
from tutor.coach.rummikub.reasons import TileWhy
from tutor.coach.swapping import SwapWhy
from tutor.rules.game import Phase
from tutor.rules.games import GAMES
from tutor.rules.moves import Draw

ODD_HANDS = 40


def odd_position(name, seed):
    """Up to seven cards that go well together, beside a meld or two."""
    chance = random.Random(seed)
    options = {option.name: chance.choice(option.values) for option in GAMES[name].offered}
    game = GAMES[name](options)
    cards = dense_cards(seed, 26)
    cards = without(cards, without(cards, game.deck(3)))
    short = [meld.cards for meld in all_melds(cards[-8:], game.meld_rules) if len(meld.cards) <= 4]
    table = chance.sample(short, 1) if short and game.has_table else []
    cards = shuffled(without(cards, sum(table, ())), seed)
    contract = {"round": chance.choice((1, 1, 2, 7)), "down": [1] * (seed % 2)} if game.last_round else {}
    hand, pile, other = (
        cards[: 1 + seed % 7],
        cards[7 : 7 + bool(seed % 9)],
        cards[8:9] or game.deck(3)[51:52],
    )
    return position(
        name,
        *map(write_cards, (hand, other, game.deck(3)[50:51])),
        options=options,
        table=list(map(write_cards, table)),
        discard=write_cards(pile),
        seed=seed,
        **contract,
    )


def can_win(state, seat, tried):
    """By trying every legal move in every order, without drawing."""
    if state.over or state.actor != seat:
        return state.over and seat in state.outcome.winners
    if (key := (tuple(sorted(state.hand)), frozenset(state.table))) in tried and state.phase is Phase.PLAY:
        return False
    tried.add(key)
    moves = (move for move in state.game.legal_moves(state) if move != Draw())
    return any(can_win(played(state, move), seat, tried) for move in moves)


@pytest.mark.parametrize("name", ["kids", "basic", "liverpool"])
@pytest.mark.sweep
def test_in_odd_hands_the_reasons_are_true_and_no_way_to_win_is_missed(name):
    wins = 0
    for seed in range(ODD_HANDS):
        state = odd_position(name, seed)
        while not state.over and state.turn == 0:
            check(state, slips=True)
            moves = list(coach.auto(state))
            if state.actor == 0 and can_win(state, 0, set()):
                assert moves[-1][1].outcome.winners == (0,), seed
                wins += 1
            state = moves[0][1]
    assert wins


@pytest.mark.parametrize(
    ("name", "seeds", "every"),
    [
        ("kids", (0, 1, 2), 1),
        ("basic", (1, 2, 3, 4, 5), 1),
        ("gin", (0, 1, 2), 1),
        ("liverpool", (0, 2, 6), 5),
        ("rummikub", (3, 4), 3),
    ],
)
@pytest.mark.sweep
def test_what_the_coach_says_is_true(name, seeds, every):
    """A short run of the benchmark `reasons`."""
    kinds = set()
    for seed in seeds:
        for index, state in enumerate(varied_round(name, seed)[-2::-every]):
            kinds.update(check(state, slips=index % 9 == 0))
    assert len(kinds) >= (10 if GAMES[name].tiles else 15)


def test_every_kind_of_reason_has_a_check():
    assert {*reasons.CardWhy, *liverpool_reasons.LiverpoolWhy, *SwapWhy} == {*CLAIMS, *SLIPS}
    assert set(TileWhy) == set(tile_claims.CLAIMS)
