"""How the computer players' strengths differ: a weaker one overlooks cards and forgets discards."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from tutor.cards.card import Card
from tutor.coach.seen_cards import going_round, still_to_come, whole_deck
from tutor.rules.game import Did
from tutor.rules.view import View


@dataclass(frozen=True, slots=True)
class Habits:
    overlooks: float = 0  # how often it fails to see what a card is good for
    watches: bool = True  # remembers the discards, and what the others pick up
    clings: bool = False  # to high pairs, and to high cards rather than low
    dares: bool = False  # goes against the lessons where that wins more


@dataclass(frozen=True, eq=False)
class Perception:
    """A view, as a player with these habits takes it in."""

    view: View
    habits: Habits = Habits()
    seed: int = 0

    @cached_property
    def live(self) -> Counter[Card]:
        """The cards that it thinks may still come."""
        if self.habits.watches:
            return still_to_come(self.view)
        return whole_deck(self.view.seen.game, len(self.view.hand_sizes)) - Counter(self.view.hand)

    @cached_property
    def circling(self) -> Counter[Card] | None:
        return going_round(self.view) if self.habits.watches or self._time_is_short else None

    @property
    def hoped_for(self) -> Counter[Card]:
        """The cards that are worth waiting for. In a long round that is those that keep coming back."""
        return self.live if self.circling is None else self.circling

    def overlooks(self, card: Card) -> bool:
        """Whether the player fails to see a use for `card`. The answer is the same all through a turn."""
        if not self.habits.overlooks or card.is_joker or self._time_is_short:
            return False
        return random.Random(f"{self.seed}/{self._turn}/{card}").random() < self.habits.overlooks

    @property
    def _time_is_short(self) -> bool:
        """Whether the stock has been refilled so often that even weak players stop overlooking cards."""
        return self.view.seen.refills * len(self.view.hand_sizes) >= 4

    @cached_property
    def _turn(self) -> str:
        seen = self.view.seen
        return f"{seen.round}/{self.view.seat}/{sum(event.did is Did.DISCARDED for event in seen.log)}"
