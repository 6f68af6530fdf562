"""A deck to build a puzzle from. A seed gives the same cards on every version of Python."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tutor.cards.card import KING, RANKS, Card, Cards, shuffled, without
from tutor.cards.meld import MIN_SET, Kind, Meld
from tutor.rules.game import Game, Phase, State

T = TypeVar("T")
_TRIES = 12
_KINDS = tuple(Kind)


class NoSuchCards(Exception):
    """The deck no longer holds what was asked for, so this try is given up."""


class Deck:
    """Hands out no card more often than the game has it. Only `random()` is the same in every Python."""

    def __init__(self, game: Game, seed: str) -> None:
        self.game = game
        self.players = game.players[0]
        self.ranks: range = RANKS  # that melds and cards are taken from
        self._seed = seed
        self._random = random.Random(seed).random
        self._all = game.deck(self.players)
        self.copies = self._all.count(self._all[0])  # of each card, that may be handed out
        self._used: list[Card] = []
        self._times: dict[Card, int] = {}  # that each has been handed out

    def pick(self, among: Sequence[T]) -> T:
        if not among:
            raise NoSuchCards
        return among[int(self._random() * len(among))]

    def happens(self, share: float) -> bool:
        return self._random() < share

    def narrow(self, width: int) -> None:
        """Keeps to so many ranks in a row. The fewer they are, the more the melds get in each other's way."""
        lowest = self.pick(range(1, KING - width + 2))
        self.ranks = range(lowest, lowest + width)

    def holds(self, card: Card) -> bool:
        return self._times.get(card, 0) < (self.copies if card.rank else self._all.count(card))

    def take(self, cards: Cards) -> Cards:
        if not all(map(self.holds, cards)):
            raise NoSuchCards
        self._used += cards
        for card in cards:
            self._times[card] = self._times.get(card, 0) + 1
        return cards

    def one_of(self, cards: Sequence[Card]) -> Card:
        return self.take((self.pick([card for card in cards if self.holds(card)]),))[0]

    def cards(self) -> list[Card]:
        """Those that are left of the `ranks`."""
        every = (Card(rank, suit) for rank in self.ranks for suit in self.game.meld_rules.suits)
        return list(filter(self.holds, every))

    def meld(self, kind: Kind | None = None, longer: int = 0, around: Card | None = None) -> Meld:
        """As short as it may be, or so many cards `longer`. It has the card that it is built `around`."""
        for _try in range(_TRIES):
            meld = self._shape(kind or self.pick(_KINDS), longer, around)
            if meld and all(map(self.holds, meld.cards)):
                self.take(meld.cards)
                return meld
        raise NoSuchCards

    def position(
        self,
        hand: Cards,
        others: Sequence[Cards | int],
        table: Sequence[Meld] = (),
        top: Card | None = None,
        down: Sequence[int] = (),
        round_: int = 1,
    ) -> State:
        """The first seat's turn, with `others` as hands or their sizes.

        With a `top` the turn begins by taking that card of `hand` from the pile. Without, the seat has drawn.
        """
        left = shuffled(without(self._all, self._used), self._seed)
        hands = [without(hand, (top,) if top else ())]
        for other in others:
            hands.append(left[:other] if isinstance(other, int) else other)
            left = without(left, hands[-1]) if isinstance(other, int) else left
        discard = ((top,) if top else ()) + (left[:2] if self.game.has_discards else ())
        stock = left[2:] if self.game.has_discards else left
        zeros, last = (0,) * len(hands), len(hands) - 1
        phase = Phase.DRAW if top else Phase.PLAY
        state = State(
            self.game, tuple(hands), stock, discard, tuple(table), phase, 0, last, zeros, zeros, zeros
        )
        return replace(state, round=round_, down=frozenset(down), discarder=last)

    def _shape(self, kind: Kind, longer: int, around: Card | None) -> Meld | None:
        rules = self.game.meld_rules
        if kind is Kind.SET:
            rank, suits = around.rank if around else self.pick(self.ranks), list(rules.suits)
            while len(suits) > MIN_SET + longer:
                suits.remove(self.pick([suit for suit in suits if (rank, suit) != around]))
            return Meld(kind, tuple(Card(rank, suit) for suit in suits), rank)
        size = rules.min_run + longer
        if around:
            suit, lowest = around.suit, around.rank - self.pick(range(size))
        else:
            suit, lowest = self.pick(rules.suits), self.pick(self.ranks[: max(1, len(self.ranks) - size + 1)])
        cards = tuple(Card(lowest + step, suit) for step in range(size))
        return Meld(kind, cards, lowest, suit) if lowest in RANKS and cards[-1].rank in RANKS else None
