"""Seeded rounds between computer players, and positions from text."""

import random

from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.game import State
from tutor.rules.games import GAMES
from tutor.rules.match import dealt, new_round
from tutor.rules.position import read_position
from tutor.rules.view import view_of
from tutor.words.seats import Names

NAMES = Names(("Ada", "Mikkel", "Hanna", "Bruno", "Pia", "Otto"))
MOST_MOVES = 5000


def position(game, *hands, **keys):
    return read_position({"game": game, "hands": list(hands), **keys})


def played(state, move):
    after = state.game.play(state, move)
    assert isinstance(after, State), f"{move} was refused: {after}"
    return after


def computer(strength):
    return lambda view, seed: coach.choose(view, strength, seed)


def states(game, players, seed, round_=1):
    """Every state of a round between `players`, which are functions of a view and a seed."""
    state = dealt(new_round(game, len(players), seed, round_))
    for _ in range(MOST_MOVES):
        yield state
        if state.over:
            return
        state = played(state, players[state.actor](view_of(state), seed))
    raise AssertionError(f"{game} with seed {seed} does not end")


def varied_start(name, seed):
    """A dealt round whose options and seats come from `seed`. The options are all that the rules offer."""
    chance, kind = random.Random(seed), GAMES[name]
    game = kind({option.name: chance.choice(option.values) for option in kind.offered})
    return dealt(new_round(game, chance.choice(game.players), seed, 1 + seed % (game.last_round or 1)))


def varied_round(name, seed):
    """A round whose options, seats and strengths come from `seed`. Seed 6 is a seventh round."""
    chance, kind = random.Random(seed), GAMES[name]
    game = kind({option.name: chance.choice(option.values) for option in kind.offered})
    players = [computer(chance.choice(list(Strength))) for _ in range(chance.choice(game.players))]
    return list(states(game, players, seed, 1 + seed % (game.last_round or 1)))
