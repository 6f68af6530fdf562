"""The games, by the name that the notation gives them."""

from typing import TypeVar

from tutor.rules.basic import Basic
from tutor.rules.game import Game
from tutor.rules.gin import Gin
from tutor.rules.kids import Kids
from tutor.rules.liverpool import Liverpool
from tutor.rules.rummikub import Rummikub

T = TypeVar("T")


def per_game(*, kids: T, basic: T, gin: T, liverpool: T, rummikub: T) -> dict[str, T]:
    """A layer's registry, by game name. Each game has a keyword, so mypy names a registry that lacks it."""
    return {
        Kids.name: kids,
        Basic.name: basic,
        Gin.name: gin,
        Liverpool.name: liverpool,
        Rummikub.name: rummikub,
    }


GAMES: dict[str, type[Game]] = per_game(
    kids=Kids, basic=Basic, gin=Gin, liverpool=Liverpool, rummikub=Rummikub
)
