"""Every reason in seeded rounds of gin is checked against the position by plain brute force."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.cards.gin_hands import brute_lay_offs
from tests.coach.gin_claims import Facts, is_true
from tutor.cards.card import pack
from tutor.coach.advice import Strength
from tutor.coach.gin.reasons import GinReason, GinWhy
from tutor.coach.gin.strategy import STRATEGY
from tutor.rules.game import Did, Event, Phase, State
from tutor.rules.gin import Gin
from tutor.rules.match import dealt, new_round
from tutor.rules.moves import Done, Knock
from tutor.rules.position import read_position
from tutor.rules.view import view_of
from tutor.words.coaching import nudge, sentence
from tutor.words.seats import Names

NAMES = Names(("Ida", "Mikkel"))


@cache
def positions():
    """Whole rounds, and some with small hands, a short stock or a high score."""
    found = []
    for seed in range(48):
        state = dealt(new_round(Gin({"first-card": "ordinary" if seed % 4 == 0 else "offered"}), 2, seed))
        size = (10, 10, 10, 7, 4, 3)[seed % 6]
        state = replace(
            state,
            hands=tuple(hand[:size] for hand in state.hands),
            stock=state.stock[: 7 if seed % 5 == 0 else None],
            scores=(95, 95) if seed % 7 == 0 else (0, 0),
        )
        while not state.over:
            found.append(state)
            move = STRATEGY.choose(view_of(state), Strength(1 + (seed // 6 + state.actor) % 3), seed)
            state = state.game.play(state, move)
    return (*rare_positions(), *found)


def rare_positions():
    def written(hand, other="2D", **more):
        return read_position({"game": "gin", "hands": [hand, other], **more})

    for other in ("4H 5H KD", "7C 8C 9C 9D 9H"):
        knocking = written("6H 7H 8H AS KS", other, phase="play")
        yield knocking.game.play(knocking, Knock(knocking.hand[-1]))
    late = (Event(Did.DISCARDED, 0, pack()[-1:]),) * 3
    for hand in ("4C 5C 6C 7C 9D 9H 9S 3H 4H KD", "4C 5C 6C 9D 9H 9S 2H KD", "4C 5C 6C 9D 9H 9S 2H 7S KD"):
        yield replace(written(hand, phase="play"), log=late)
    yield replace(written("9C 10C JC 9D 2H", discard="9H"), phase=Phase.OFFER)
    for phase in (Phase.OFFER, Phase.DRAW):
        yield replace(written("7C 8C 9C 9D QH", discard="9H"), phase=phase)
    yield written("JC QC KC KD KH QS 3D 4D", phase="play")
    yield written("AH AS 4D 4H 4S 5S 6S 7D 7S QD", "2C", discard="3S")
    yield written("KD 2S", discard="7H", rest="out")
    yield written("4C 5C 6C KS", phase="play", taken="KS")
    yield written("4C 5C 6C 2S KS", phase="play", stock="8S 7S", rest="out")
    yield replace(written("10C JC QC 10D 8H 6S", discard="10H"), phase=Phase.OFFER)


@cache
def advised():
    return [(state, STRATEGY.advise(view_of(state))) for state in positions()]


@cache
def slips():
    chance, found = random.Random(1), []
    for state in positions():
        moves = list(state.game.legal_moves(state))
        for move in moves if len(moves) < 10 else chance.sample(moves, chance.random() < 0.5):
            if slip := STRATEGY.slip(view_of(state), move):
                found.append((state, move, slip))
    return found


@pytest.mark.thorough
@pytest.mark.thorough
def test_advice_is_legal_true_and_no_slip():
    for state, advice in advised():
        assert isinstance(state.game.play(state, advice.move), State), advice
        assert is_true(advice.reason, advice.move, Facts(state)), (state.hand, advice)
    for state, advice in advised()[::5]:
        assert STRATEGY.slip(view_of(state), advice.move) is None


@pytest.mark.thorough
@pytest.mark.thorough
def test_slips_are_true():
    for state, move, slip in slips():
        assert is_true(slip.reason, move, Facts(state)), (state.hand, move, slip)


def test_the_rounds_give_every_reason_that_gin_has():
    given = {advice.reason.why for _, advice in advised()} | {slip.reason.why for _, _, slip in slips()}
    assert set(GinWhy) - given == set()


def test_the_coach_never_misses_gin_an_early_knock_or_a_lay_off():
    for state, advice in advised():
        facts = Facts(state)
        if state.phase is Phase.PLAY and facts.lowest <= (10 if facts.turns < 3 else 5):
            assert isinstance(advice.move, Knock)
        if advice.move == Done():
            assert facts.now == brute_lay_offs(facts.hand, facts.rows)


def test_a_knock_is_a_slip_only_when_it_passes_up_gin():
    assert {slip.reason.why for _, move, slip in slips() if isinstance(move, Knock)} <= {GinWhy.MISSED_GIN}


def test_sentences_are_short_and_nudges_name_no_card(lang):
    reasons = [advice.reason for _, advice in advised()]
    for reason in {*reasons, *(slip.reason for _, _, slip in slips())}:
        if isinstance(reason, GinReason):
            said = sentence(reason, NAMES)
            assert len(said) < 110 and len(re.findall(r"[.!?]", said)) <= 2 and "  " not in said, said
    for reason in set(reasons):
        if isinstance(reason, GinReason):
            assert nudge(reason, NAMES).endswith("?") and "[" not in nudge(reason, NAMES)
