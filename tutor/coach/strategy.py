"""The interface of a game's strategy. It gets one seat's view, so it never sees a hidden card."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tutor.cards.card import Cards
from tutor.coach.advice import Advice, Group, Slip, Strength
from tutor.rules.moves import Move
from tutor.rules.view import View


class Strategy(ABC):
    """The view is from the seat that is to act, after the deal. The same view gets the same answer."""

    @abstractmethod
    def advise(self, view: View) -> Advice:
        """The best next move. Following it move by move always ends the turn."""

    @abstractmethod
    def choose(self, view: View, strength: Strength, seed: int) -> Move:
        """A computer player's next move."""

    @abstractmethod
    def slip(self, view: View, move: Move) -> Slip | None:
        """What is wrong with a legal move. None for one that is as good as the best, or nearly."""

    @abstractmethod
    def groups(self, view: View) -> tuple[Group, ...]:
        """The hand's melds and near-melds, with no card in two. Here the view may be any seat's."""

    def simplest(self, view: View) -> Advice | None:
        """The good move that is easiest to see, which the first hint points to. None stands for the best."""
        return None

    def finishing(self, view: View, rows: tuple[Cards, ...]) -> tuple[Advice, ...]:
        """Moves that go on from a table that is rearranged as far as `rows`, the shortest first."""
        return ()

    def marks(self, view: View, advise: Callable[[View], Advice]) -> tuple[Group, ...]:
        """The `groups` to show beside the hints: the card that `advise` throws is in none of them."""
        return self.groups(view)
