"""A round at one moment. It is frozen, so undo, saving and replay are all a start and a list of moves."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Self, TypeVar

from tutor.cards.card import Card, Cards, without
from tutor.cards.meld import Meld
from tutor.rules.outcome import Outcome

if TYPE_CHECKING:
    from tutor.rules.game import Game

T = TypeVar("T")


class Phase(StrEnum):
    DEAL = "deal"
    OFFER = "offer"  # gin's first card, to take or pass
    DRAW = "draw"
    BUY = "buy"  # Liverpool: the first seat in `asking` answers
    PLAY = "play"  # after drawing; the whole of a Rummikub turn
    LAY_OFF = "lay-off"  # gin: the other player has knocked
    OVER = "over"


class Did(StrEnum):
    TURNED_UP = "turned-up"
    DREW = "drew"
    TOOK = "took"
    LAID = "laid"
    ADDED = "added"
    DISCARDED = "discarded"
    DECLARED = "declared"
    KNOCKED = "knocked"
    BOUGHT = "bought"
    PASSED = "passed"
    PLAYED_TILES = "played-tiles"
    REFILLED = "refilled"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everybody at the table saw, so it never names a hidden card."""

    did: Did
    seat: int
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class State:
    """Seats count from 0, clockwise. Piles have their top card first."""

    game: "Game"
    hands: tuple[Cards, ...]
    stock: Cards
    discard: Cards
    table: tuple[Meld, ...]
    phase: Phase
    turn: int
    dealer: int
    buys: tuple[int, ...]
    scores: tuple[int, ...]
    won: tuple[int, ...]
    seed: int = 0
    round: int = 1
    refills: int = 0
    down: frozenset[int] = frozenset()
    taken: Card | None = None  # may not be discarded this turn
    discarder: int | None = None  # of the top discard
    asking: tuple[int, ...] = ()
    passes: int = 0
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def actor(self) -> int:
        """The seat that is to act, which is not the one in turn while a card is for sale."""
        return self.asking[0] if self.asking else self.turn

    @property
    def hand(self) -> Cards:
        return self.hands[self.actor]

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def hands_shown(self) -> bool:
        """Whether everybody has put their cards face up."""
        return self.over or self.phase is Phase.LAY_OFF

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat `steps` clockwise from `seat`."""
        return (seat + steps) % len(self.hands)

    def gaining(self, seat: int, cards: Cards) -> Self:
        return replace(self, hands=with_item(self.hands, seat, self.hands[seat] + cards))

    def losing(self, cards: Cards) -> Self:
        return replace(self, hands=with_item(self.hands, self.actor, without(self.hand, cards)))

    def logging(self, did: Did, cards: Cards = ()) -> Self:
        return replace(self, log=(*self.log, Event(did, self.actor, cards)))

    def events_since(self, earlier: "State") -> tuple[Event, ...]:
        return self.log[len(earlier.log) :]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
