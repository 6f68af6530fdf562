"""How a child has done against the animals of each game's ladder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tutor.coach.ladder.rivals import ANIMALS, LADDERS
from tutor.play.players import COMPUTER_PLAYERS, Player


class Rung(NamedTuple):
    game: str
    animal: str

    @property
    def name(self) -> str:
        """As it is stored, for a count or a trophy."""
        return f"{self.game}/{self.animal}"

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(*name.split("/"))


RUNGS = tuple(Rung(game, animal) for game in LADDERS for animal in ANIMALS)


def animal_at(rung: Rung) -> Player:
    return next(player for player in COMPUTER_PLAYERS if player.picture == rung.animal)


class Score(NamedTuple):
    """Matches. A tie is neither."""

    won: int = 0
    lost: int = 0


@dataclass(frozen=True, slots=True)
class LadderRecord:
    """`scores` has the rungs where a match has been won or lost."""

    scores: Mapping[Rung, Score] = field(default_factory=dict)

    def score(self, rung: Rung) -> Score:
        return self.scores.get(rung, Score())

    def has_beaten(self, rung: Rung) -> bool:
        return self.score(rung).won > 0

    def next_in(self, game: str) -> Rung | None:
        """The lowest rung that has not been won."""
        return next((rung for rung in RUNGS if rung.game == game and not self.has_beaten(rung)), None)
