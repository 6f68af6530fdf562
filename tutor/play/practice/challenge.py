"""The match against one animal of a ladder."""

from dataclasses import replace

from tutor.coach.advice import Strength
from tutor.coach.ladder.rivals import LADDERS
from tutor.play.ladder.record import Rung, animal_at
from tutor.play.players import LEARNER, Player
from tutor.play.practice.setup import Help, Seat, Setup

# Where a game needs three. They are on no ladder, so that an animal's style is always the same.
_THIRD_PLAYERS = (Player("Milla", "mouse"), Player("Frida", "frog"))


def challenge(rung: Rung, learner: Player = LEARNER, help_: Help = Help.LEAD) -> Setup:
    """With a new deal. The rules and the length are the ladder's own, so that its order holds."""
    ladder, setup = LADDERS[rung.game], Setup.usual(rung.game, learner)
    for name, value in ladder.options:
        setup = setup.with_option(name, value)
    third = next(player for player in _THIRD_PLAYERS if player.picture != learner.picture)
    seats = (
        Seat(learner),
        Seat(animal_at(rung), ladder.rival(rung.animal).strength),
        Seat(third, Strength.GENTLE),
    )
    return replace(setup, seats=seats[: len(setup.seats)], length=ladder.length, help=help_, on_ladder=True)
