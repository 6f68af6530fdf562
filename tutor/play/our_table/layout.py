"""Cards laid out freely. Unlike a position, a row need not be a meld."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from tutor.cards.card import Card, Cards, shuffled, without
from tutor.cards.meld import Meld, read_meld
from tutor.cards.notation import write_cards
from tutor.rules.game import Game, with_item


class PlaceKind(StrEnum):
    HAND = "hand"
    ROW = "row"
    DISCARD = "discard"
    STOCK = "stock"


@dataclass(frozen=True, slots=True)
class Place:
    """`index` is a hand's seat, or a row's number. One past the last row starts a new one."""

    spot: PlaceKind
    index: int = 0


OWN_HAND = Place(PlaceKind.HAND)


@dataclass(frozen=True, slots=True)
class Layout:
    """Piles have their top card first. `stock` is only the cards that were put on top of it."""

    game: Game
    hands: tuple[Cards, ...]
    rows: tuple[Cards, ...] = ()
    discard: Cards = ()
    stock: Cards = ()
    round: int = 1
    down: frozenset[int] = frozenset()
    drawn: bool = True  # the first seat has drawn this turn

    @property
    def asks_down(self) -> bool:
        """Whether it matters who has laid a contract, or opened."""
        return self.game.has_contracts or self.game.opening > 0

    @property
    def down_unknown(self) -> bool:
        """Melds lie on the table, so somebody is down, but we have not been told who."""
        return self.asks_down and bool(self.rows) and not self.down

    @property
    def own_hand(self) -> Cards:
        """The first seat's cards. In a game where melds stay in the hand, they include the rows."""
        return self.hands[0] if self.game.has_table else sum(self.rows, self.hands[0])

    @property
    def new_row(self) -> Place:
        return Place(PlaceKind.ROW, len(self.rows))

    @property
    def is_empty(self) -> bool:
        return not any(self._placed())

    def meld(self, row: Cards) -> Meld | None:
        meld = read_meld(row, self.game.meld_rules)
        return meld if isinstance(meld, Meld) else None

    def place_of(self, card: Card) -> Place | None:
        return next((place for each, place in self._placed() if each == card), None)

    def left(self) -> Cards:
        return without(self.game.deck(len(self.hands)), (card for card, _place in self._placed()))

    def at(self, place: Place) -> Cards | None:
        """The cards at the place, or None if there is no such place."""
        places = {
            PlaceKind.HAND: self.hands,
            PlaceKind.ROW: (*self.rows, ()),
            PlaceKind.DISCARD: (self.discard,) if self.game.has_discards else (),
            PlaceKind.STOCK: (self.stock,),
        }[place.spot]
        return places[place.index] if 0 <= place.index < len(places) else None

    def putting(self, card: Card, place: Place, before: int | None = None) -> Self:
        """With the card added: on top of a pile, or in a hand or row last or `before` an index."""
        there = self.at(place)
        if there is None or card not in self.left():
            return self
        on_top = place.spot in (PlaceKind.DISCARD, PlaceKind.STOCK)
        at = 0 if on_top else len(there) if before is None else before
        return self._holding(place, (*there[:at], card, *there[at:]))

    def removing(self, place: Place, at: int) -> Self:
        there = self.at(place)
        return self._holding(place, there[:at] + there[at + 1 :]) if there else self

    def moving(self, source: Place, at: int, place: Place, before: int | None = None) -> Self:
        cards, there = self.at(source) or (), self.at(place)
        if there is None or at >= len(cards):
            return self
        if source == place:
            to = len(cards) if before is None else before
            ahead, behind = (
                [c for i, c in enumerate(cards) if i != at and (i < to) is side] for side in (True, False)
            )
            return self._holding(place, (*ahead, cards[at], *behind))
        lifted = self.removing(source, at)
        if place.spot is PlaceKind.ROW and len(lifted.rows) < len(self.rows) and place.index > source.index:
            place = Place(PlaceKind.ROW, place.index - 1)
        return lifted.putting(cards[at], place, before)

    def refitted(self, game: Game, seats: int) -> "Layout":
        """The layout for another game or number of seats, with the cards that still have a place."""
        seats = min(max(seats, game.players[0]), game.players[-1])
        layout = Layout(game, ((),) * seats, drawn=self.drawn)
        if game.name == self.game.name:
            layout = replace(layout, round=self.round, down=self.down & set(range(seats)))
        if game.tiles != self.game.tiles:
            return layout
        for card, place in self._placed():
            row = Place(PlaceKind.ROW, min(place.index, len(layout.rows)))
            layout = layout.putting(card, row if place.spot is PlaceKind.ROW else place)
        return layout

    def position(self, seed: int) -> dict[str, object]:
        """The layout in the notation. Other seats with no cards are dealt a hand from what is left."""
        spare, size = shuffled(self.left(), seed), self.game.hand_size(len(self.hands), self.round)
        hands = [self.own_hand]
        for hand in self.hands[1:]:
            hands.append(hand or spare[:size])
            spare = spare if hand else spare[size:]
        return {
            "game": self.game.name,
            "options": self.game.options,
            "hands": list(map(write_cards, hands)),
            "table": list(map(write_cards, self.rows)) if self.game.has_table else [],
            "discard": write_cards(self.discard),
            "stock": write_cards(self.stock),
            "phase": "play" if self.drawn and self.game.has_discards else "draw",
            "round": self.round,
            "down": [seat + 1 for seat in sorted(self.down)],
            "seed": seed,
        }

    def _placed(self) -> Iterator[tuple[Card, Place]]:
        """Every card, in an order that they could have been put down in."""
        for spot, groups in ((PlaceKind.HAND, self.hands), (PlaceKind.ROW, self.rows)):
            yield from ((card, Place(spot, index)) for index, cards in enumerate(groups) for card in cards)
        for spot, pile in ((PlaceKind.DISCARD, self.discard), (PlaceKind.STOCK, self.stock)):
            yield from ((card, Place(spot)) for card in reversed(pile))

    def _holding(self, place: Place, cards: Cards) -> Self:
        match place.spot:
            case PlaceKind.HAND:
                return replace(self, hands=with_item(self.hands, place.index, cards))
            case PlaceKind.ROW:
                # A meld lies in its own order, which shows what a joker stands for.
                row = meld.cards if (meld := self.meld(cards)) else cards
                return replace(self, rows=tuple(filter(None, with_item(self.rows, place.index, row))))
            case PlaceKind.DISCARD:
                return replace(self, discard=cards)
            case PlaceKind.STOCK:
                return replace(self, stock=cards)
