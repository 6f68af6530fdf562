"""One move of a rival, before its style has had a say."""

import random
from dataclasses import dataclass
from functools import cached_property

from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.game import Did
from tutor.rules.moves import Move
from tutor.rules.view import View


@dataclass(frozen=True)
class Turn:
    view: View
    skill: float
    seed: int

    @cached_property
    def strength(self) -> Strength:
        """One of the two beside `skill`. It holds for a whole turn, so a card is not taken for nothing."""
        view, seen = self.view, self.view.seen
        turns = sum(e.did is Did.DISCARDED for e in seen.log) if seen.game.has_discards else len(seen.log)
        chance = random.Random(f"skill/{self.seed}/{seen.round}/{view.seat}/{turns}")
        return Strength(int(self.skill) + (chance.random() < self.skill % 1))

    @cached_property
    def usual(self) -> Move:
        """What a player of this strength and no style would do."""
        return coach.choose(self.view, self.strength, self.seed)
