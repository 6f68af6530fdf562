"""The strategy of each game, imported when it is first needed."""

from collections.abc import Callable

from tutor.coach.strategy import Strategy
from tutor.rules.game import Game
from tutor.rules.games import per_game


def _kids() -> Strategy:
    from tutor.coach.kids import STRATEGY

    return STRATEGY


def _basic() -> Strategy:
    from tutor.coach.basic import STRATEGY

    return STRATEGY


def _gin() -> Strategy:
    from tutor.coach.gin.strategy import STRATEGY

    return STRATEGY


def _liverpool() -> Strategy:
    from tutor.coach.liverpool.strategy import STRATEGY

    return STRATEGY


def _rummikub() -> Strategy:
    from tutor.coach.rummikub.strategy import STRATEGY

    return STRATEGY


STRATEGIES: dict[str, Callable[[], Strategy]] = per_game(
    kids=_kids, basic=_basic, gin=_gin, liverpool=_liverpool, rummikub=_rummikub
)


def strategy_for(game: Game) -> Strategy:
    return STRATEGIES[game.name]()
