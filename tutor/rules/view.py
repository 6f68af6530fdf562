"""What one seat can know: the state without the cards that are hidden from it."""

from collections import Counter
from dataclasses import dataclass, replace

from tutor.cards.card import Cards
from tutor.rules.game import State


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge. `seen` is the state with no stock, no other hands and no seed."""

    seat: int
    seen: State
    hand_sizes: tuple[int, ...]
    stock_size: int

    @property
    def hand(self) -> Cards:
        return self.seen.hands[self.seat]

    def unseen(self) -> Cards:
        """The cards that may be in the stock or in another hand, sorted."""
        seen = self.seen
        deck = Counter(seen.game.deck(len(seen.hands)))
        deck.subtract((*self.hand, *seen.discard, *(card for meld in seen.table for card in meld.cards)))
        return tuple(sorted(deck.elements()))

    def imagined(self) -> State:
        """A state that looks the same from this seat, for trying moves. Its hidden cards are made up."""
        unseen, hands = self.unseen(), []
        for seat, size in enumerate(self.hand_sizes):
            if seat == self.seat:
                hands.append(self.hand)
            else:
                hands.append(unseen[:size])
                unseen = unseen[size:]
        return replace(self.seen, hands=tuple(hands), stock=unseen[: self.stock_size])


def view_of(state: State, seat: int | None = None) -> View:
    """The view from `seat`, by default the one that is to act."""
    viewer = state.actor if seat is None else seat
    hands = tuple(hand if each == viewer else () for each, hand in enumerate(state.hands))
    seen = state.with_(hands=hands, stock=(), seed=0)
    return View(viewer, seen, tuple(map(len, state.hands)), len(state.stock))
