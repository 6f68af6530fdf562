"""Imports and data that are slow only the first time, loaded ahead so that no frame waits for them."""

from tutor.coach.games import strategy_for
from tutor.rules.game import Game
from tutor.words.names import listed


def warm_up(game: Game) -> None:
    strategy_for(game)
    listed(("a", "b"))  # Babel reads the language's data for the first list of cards
