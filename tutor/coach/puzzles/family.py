"""What the puzzles of one family of games must supply."""

from abc import ABC, abstractmethod

from tutor.coach.puzzles.deck import Deck
from tutor.rules.game import Phase, State
from tutor.rules.moves import Move, Take

LEVELS = range(1, 6)
Line = tuple[Move, ...]


class Family(ABC):
    tries_at_a_time: int  # about 20 ms of work

    @abstractmethod
    def propose(self, deck: Deck, level: int) -> State | None:
        """A position that can be won in this turn and is of just that level, if this try gives one."""

    @abstractmethod
    def level(self, state: State) -> int:
        """How hard it is to see any win in a position that has one."""

    @abstractmethod
    def win(self, state: State) -> Line | None:
        """Moves that win in this turn for a player who has drawn. None only if there are none."""


def having_drawn(state: State) -> State:
    """Taking the discard is the only way to begin a turn that needs no luck."""
    after = state.game.play(state, Take()) if state.phase is Phase.DRAW else state
    assert isinstance(after, State)
    return after
