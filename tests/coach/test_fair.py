"""What the coach owes every game: legal advice that can be said, from nothing but the seat's view."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from tests.coach.rounds import NAMES, played, varied_round
from tutor.cards.card import without
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.games import GAMES
from tutor.rules.view import view_of
from tutor.words.coaching import nudge, sentence

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def rounds(name):
    return [varied_round(name, seed) for seed in (0, 1, 6)]


def positions(name, count):
    live = [state for round_ in rounds(name) for state in round_[:-1]]
    return random.Random(name).sample(live, min(count, len(live)))


def with_hidden_cards_shuffled(state, seed):
    others = [seat for seat in state.seats if seat != state.actor]
    hidden = [*state.stock, *(card for seat in others for card in state.hands[seat])]
    random.Random(seed).shuffle(hidden)
    cards = iter(hidden)
    hands = tuple(
        tuple(islice(cards, len(hand))) if s in others else hand for s, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(cards), seed=state.seed + 1)


def answers(state):
    for remembered in (coach.advise, coach.simplest, coach.choose, coach.groups):
        remembered.cache_clear()
    view = view_of(state)
    moves = [coach.choose(view, strength, 5) for strength in Strength]
    return coach.advise(view), coach.simplest(view), coach.groups(view), moves


@pytest.mark.sweep
def test_rounds_between_computer_players_end(name):
    assert all(round_[-1].over for round_ in rounds(name))


@pytest.mark.sweep
def test_hints_are_legal_and_are_never_called_slips(name):
    for state in positions(name, 40):
        view = view_of(state)
        played(state, coach.simplest(view).move)
        played(state, coach.advise(view).move)
        assert coach.slip(view, coach.advise(view).move) is None


@pytest.mark.sweep
def test_hints_and_nudges_are_short_whole_sentences(name, lang):
    for state in positions(name, 40):
        reason = coach.advise(view_of(state)).reason
        for text in (sentence(reason, NAMES), nudge(reason, NAMES)):
            assert re.fullmatch(r"[^{}]{10,140}[.!?]", text) and "  " not in text, text


@pytest.mark.sweep
def test_nothing_changes_when_the_hidden_cards_are_shuffled(name):
    for seed, state in enumerate(positions(name, 8)):
        assert answers(with_hidden_cards_shuffled(state, seed)) == answers(state)


def test_following_the_coach_ends_the_turn(name):
    for state in positions(name, 10):
        *_, (_, last) = islice(coach.auto(state), 30)
        assert last.over or last.actor != state.actor


def test_a_slip_comes_with_a_better_move_that_is_legal(name):
    for state in positions(name, 10):
        for move in islice(state.game.legal_moves(state), 12):
            if slip := coach.slip(view_of(state), move):
                assert slip.better.move != move and slip.cost > 0 and sentence(slip.reason, NAMES)
                played(state, slip.better.move)


def test_groups_are_cards_of_the_hand_with_none_in_two(name):
    for state in positions(name, 10):
        for seat in state.seats:
            grouped = [card for group in coach.groups(view_of(state, seat)) for card in group.cards]
            assert not without(grouped, state.hands[seat])
