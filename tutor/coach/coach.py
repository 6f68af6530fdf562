"""Advice, computer moves and slips for any game. Results are cached, so they can be worked out ahead."""

from collections.abc import Iterator
from functools import lru_cache

from tutor.cards.work_limit import spend
from tutor.coach.advice import Advice, Group, Slip, Strength
from tutor.coach.dealing import dealing_advice
from tutor.coach.games import strategy_for
from tutor.coach.strategy import Strategy
from tutor.rules.game import Phase, State
from tutor.rules.moves import Move
from tutor.rules.view import View, view_of


def _strategy(view: View) -> Strategy:
    return strategy_for(view.seen.game)


@lru_cache(maxsize=16)
def advise(view: View) -> Advice:
    spend(200 + 3 * len(view.hand) ** 2 + len(view.seen.log) // 2)
    return dealing_advice(view) if view.seen.phase is Phase.DEAL else _strategy(view).advise(view)


@lru_cache(maxsize=16)
def simplest(view: View) -> Advice:
    return dealing_advice(view) if view.seen.phase is Phase.DEAL else _strategy(view).simplest(view)


@lru_cache(maxsize=16)
def choose(view: View, strength: Strength, seed: int) -> Move:
    if view.seen.phase is Phase.DEAL:
        return dealing_advice(view).move
    return _strategy(view).choose(view, strength, seed)


def slip(view: View, move: Move) -> Slip | None:
    return None if view.seen.phase is Phase.DEAL else _strategy(view).slip(view, move)


@lru_cache(maxsize=16)
def groups(view: View) -> tuple[Group, ...]:
    return _strategy(view).groups(view)


def auto(state: State) -> Iterator[tuple[Move, State]]:
    """The coach's moves, each with the state after it, until another seat is to act or the round ends."""
    seat = state.actor
    while not state.over and state.actor == seat:
        move = advise(view_of(state)).move
        after = state.game.play(state, move)
        assert isinstance(after, State), f"the coach's {move} was refused: {after}"
        yield move, after
        state = after
