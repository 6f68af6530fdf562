"""The name and the words of each game. Words are imported on first use: the home screen needs only names."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tutor.rules.game import Game
from tutor.rules.games import per_game
from tutor.words.language import pgettext

if TYPE_CHECKING:
    from tutor.words.game_words import GameWords


class GameListing(NamedTuple):
    """A game's translated name, and the function that makes its words."""

    name: Callable[[], str]
    words: Callable[[Game], "GameWords"]


def _kids(game: Game) -> "GameWords":
    from tutor.words.kids import KidsWords

    return KidsWords(game)


def _basic(game: Game) -> "GameWords":
    from tutor.words.basic import BasicWords

    return BasicWords(game)


def _gin(game: Game) -> "GameWords":
    from tutor.words.gin.words import GinWords

    return GinWords(game)


def _liverpool(game: Game) -> "GameWords":
    from tutor.words.liverpool.words import LiverpoolWords

    return LiverpoolWords(game)


def _rummikub(game: Game) -> "GameWords":
    from tutor.words.rummikub.words import RummikubWords

    return RummikubWords(game)


LISTINGS = per_game(
    kids=GameListing(lambda: pgettext("game", "Rummy for children"), _kids),
    basic=GameListing(lambda: pgettext("game", "Rummy"), _basic),
    gin=GameListing(lambda: pgettext("game", "Gin rummy"), _gin),
    liverpool=GameListing(lambda: pgettext("game", "Liverpool"), _liverpool),
    rummikub=GameListing(lambda: pgettext("game", "Rummikub"), _rummikub),
)


def words_for(game: Game) -> "GameWords":
    return LISTINGS[game.name].words(game)


def game_name(name: str) -> str:
    return LISTINGS[name].name()


def course_name(course: str) -> str:
    """A built-in course's translated name, or the name that a teacher gave their own."""
    others = {
        "tactics": pgettext("course", "Clever play"),
        "arithmetic": pgettext("course", "Arithmetic"),
        "own": pgettext("course", "Our own lessons"),
    }
    return game_name(course) if course in LISTINGS else others.get(course, course)
