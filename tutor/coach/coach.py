"""Advice, computer moves and slips for any game. Results are cached, so they can be worked out ahead."""

from collections.abc import Iterator
from functools import lru_cache

from tutor.cards.card import Cards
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


def _work(view: View) -> int:
    return 200 + 3 * len(view.hand) ** 2 + len(view.seen.log) // 2


@lru_cache(maxsize=16)
def advise(view: View) -> Advice:
    spend(_work(view))
    return dealing_advice(view) if view.seen.phase is Phase.DEAL else _strategy(view).advise(view)


@lru_cache(maxsize=16)
def simplest(view: View) -> Advice:
    simpler = None if view.seen.phase is Phase.DEAL else _strategy(view).simplest(view)
    return simpler or advise(view)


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


@lru_cache(maxsize=16)
def marks(view: View) -> tuple[Group, ...]:
    return _strategy(view).marks(view, advise)


@lru_cache(maxsize=4)
def finishing(view: View, rows: tuple[Cards, ...]) -> tuple[Advice, ...]:
    return _strategy(view).finishing(view, rows)


def move_for(state: State, strength: Strength | None = None) -> Move:
    """The move of the computer player of this strength, or else the coach's."""
    view = view_of(state)
    if strength is None:
        return advise(view).move
    spend(_work(view))
    return choose(view, strength, state.seed)


def auto(state: State, strength: Strength | None = None) -> Iterator[tuple[Move, State]]:
    """Each `move_for` with the state after it, until another seat is to act or the round ends."""
    seat = state.actor
    while not state.over and state.actor == seat:
        move = move_for(state, strength)
        after = state.game.play(state, move)
        assert isinstance(after, State), f"the coach's {move} was refused: {after}"
        yield move, after
        state = after
