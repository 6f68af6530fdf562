"""What is slow only the first time, done ahead so that no frame waits for it."""

from tutor.coach import coach
from tutor.rules.game import Game
from tutor.words.names import listed


def warm_up(game: Game) -> None:
    coach.strategy_for(game)
    listed(("a", "b"))  # Babel reads the language's data for the first list of cards
