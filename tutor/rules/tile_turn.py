"""The plays of a Rummikub turn under the house rules in force. Ask here rather than in `cards/tile_plays`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from tutor.cards import house_plays, tile_plays
from tutor.cards.card import Cards
from tutor.cards.tile_plays import Play
from tutor.cards.tile_steps import Rows
from tutor.rules.game import State
from tutor.rules.rummikub import OPENING, Rummikub


@dataclass(frozen=True, slots=True)
class TileTurn:
    """The table, and what the player may do with it. A play is None when there is none."""

    table: Rows
    opened: bool = True
    opens_onto_table: bool = False
    strict_jokers: bool = False

    @classmethod
    def of(cls, state: State) -> Self:
        """For the seat that is to act."""
        game, table = state.game, tuple(meld.cards for meld in state.table)
        assert isinstance(game, Rummikub)
        return cls(table, state.actor in state.down, game.opens_onto_table(), game.strict_jokers())

    def best(self, rack: Cards) -> Play | None:
        """The most tiles."""
        return _best(self, rack)

    def simplest(self, rack: Cards) -> Play | None:
        if not self.opened:
            return tile_plays.simplest_opening(self.table, rack, OPENING)
        search = house_plays.simplest_strict_play if self.strict_jokers else tile_plays.simplest_play
        return search(self.table, rack)


@lru_cache(maxsize=8)
def _best(turn: TileTurn, rack: Cards) -> Play | None:
    if turn.opened:
        return (house_plays.best_strict_play if turn.strict_jokers else tile_plays.best_play)(
            turn.table, rack
        )
    alone = tile_plays.best_opening(turn.table, rack, OPENING)
    if alone is None or len(alone.tiles) == len(rack) or not (turn.opens_onto_table and turn.table):
        return alone
    further = house_plays.best_opening_with_table(turn.table, rack, OPENING, turn.strict_jokers)
    return further if further and len(further.tiles) > len(alone.tiles) else alone
