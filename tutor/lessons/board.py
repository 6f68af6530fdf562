"""The cards that a step shows: a whole table, or some cards on their own."""

from dataclasses import dataclass

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.rules.game import Game, State


@dataclass(frozen=True, slots=True)
class Board:
    """`state` is kept while other cards are in view, so that a later step can go on from it."""

    game: Game
    state: State | None = None
    on_table: bool = False
    rows: tuple[Cards, ...] = ()
    hand: Cards = ()

    @property
    def table(self) -> State:
        if self.state is None:
            raise Malformed("This needs cards on the table. Give this step a “position”.")
        return self.state

    @property
    def cards(self) -> Cards:
        """What a question is about."""
        return sum(self.rows, ()) or self.pool

    @property
    def pool(self) -> Cards:
        """What the learner can pick from."""
        pool = self.table.hands[LEARNER_SEAT] if self.on_table else self.hand or sum(self.rows, ())
        if not pool:
            raise Malformed("This needs some cards. Give this step “cards” or a “position”.")
        return pool

    @property
    def melds(self) -> tuple[Cards, ...]:
        """What the learner's cards are held against."""
        melds = self.rows or (tuple(meld.cards for meld in self.table.table) if self.on_table else ())
        if not melds or not (self.on_table or self.hand):
            raise Malformed("This needs “cards” to look at, and a “hand” to pick from.")
        return melds

    def seat(self, seat: int) -> int:
        if seat not in self.table.seats:
            raise Malformed(
                "There is no seat {seat}. The seats are 1 to {last}.",
                seat=seat + 1,
                last=len(self.table.hands),
            )
        return seat
