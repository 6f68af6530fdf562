"""What must hold in every game, with every house rule, whatever legal moves are made."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from tutor.cards.meld import read_meld
from tutor.rules.game import Phase, State
from tutor.rules.games import GAMES
from tutor.rules.match import new_round
from tutor.rules.moves import Add, Knock, Lay, Swap, Table
from tutor.rules.notation import read_move
from tutor.rules.position import read_position, write_position
from tutor.words import events
from tutor.words.refusals import explain
from tutor.words.seats import Names

HOUSE_RULES = [
    kind(options)
    for kind in GAMES.values()
    for options in [{}, *({o.name: value} for o in kind.offered for value in o.values[1:])]
]


def random_round(game, players, seed, round_=1):
    chance = random.Random(seed)
    state = new_round(game, players, seed, round_)
    yield state
    while not state.over:
        moves = list(game.legal_moves(state))
        assert moves, write_position(state)
        move = chance.choice(moves)
        assert read_move(str(move)) == move
        state = game.play(state, move)
        assert isinstance(state, State)
        yield state


@cache
def whole_round(game, players):
    return tuple(random_round(game, players, 1))


@pytest.mark.parametrize("game", HOUSE_RULES, ids=repr)
@pytest.mark.sweep
def test_no_card_is_lost_or_doubled_and_there_is_always_a_legal_move(game):
    seed = HOUSE_RULES.index(game)
    players = game.players[seed % len(game.players)]
    deck = Counter(game.deck(players))
    for state in islice(random_round(game, players, seed, 1 + seed % 7), 260):
        melds = [meld.cards for meld in state.table]
        assert Counter(sum((*state.hands, *melds, state.stock, state.discard), ())) == deck
        assert [read_meld(cards, game.meld_rules).kind for cards in melds] == [m.kind for m in state.table]


@pytest.mark.parametrize("kind", GAMES.values())
@pytest.mark.sweep
def test_a_written_position_reads_back_the_same(kind):
    states = islice(random_round(kind(), min(kind.players), 3), 120)
    live = [state for state in states if state.phase in (Phase.DRAW, Phase.PLAY)]
    assert live
    for state in live[::3]:
        again = read_position(write_position(state))
        assert replace(again, log=state.log, discarder=state.discarder) == state


@pytest.mark.parametrize("kind", GAMES.values())
@pytest.mark.sweep
def test_all_that_happens_in_a_round_has_words(kind, lang):
    game, players = kind(), min(kind.players)
    names = Names(("Ada", "Mikkel", "Hanna"))
    states = whole_round(game, players)
    last = states[-1]
    said = {events.prompt(state, names) for state in states}
    said |= {events.narrate(event, game, names) for event in last.log}
    said |= {say(sum_, names) for sum_ in last.outcome.sums for say in (events.sum_intro, events.sum_text)}
    assert events.ending(last, names) in said
    assert [text for text in said if "{" in text or "Ada" in text or text[-1] not in ".!?"] == []


@pytest.mark.parametrize("game", HOUSE_RULES, ids=repr)
@pytest.mark.sweep
def test_any_move_at_all_is_played_or_explained(game):
    chance = random.Random(repr(game))
    names = Names(("Ada", "Mikkel", "Hanna"))
    for state in islice(random_round(game, min(game.players), 5), 18, 70, 2):
        near = sorted((*state.hand, *state.stock[:2]), key=lambda card: chance.choice([card.suit, "~"]))
        cards = tuple(near[: chance.randint(1, 5)])
        rows = tuple(meld.cards for meld in state.table)
        card, low = cards[0], chance.random() < 0.5
        for move in (
            Lay((cards,)),
            Add(card, 0, low),
            Swap(card, 0),
            Table((*rows, cards)),
            Knock(card, (cards[1:],)),
        ):
            result = game.play(state, move)
            if not isinstance(result, State):
                assert re.fullmatch(r"[^{}]+[.?]", explain(result, game, names))
