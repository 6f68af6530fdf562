"""The cards as the child has laid them out, before the rules are asked."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from tutor.cards.card import Card, Cards, without
from tutor.cards.meld import Kind, Meld, MeldRules, extend, read_meld
from tutor.play.table.spots import END, HAND, Spot, Zone
from tutor.rules.game import State


@dataclass(frozen=True, slots=True)
class Draft:
    """The first `fixed` rows are melds that may only be added to. After them comes a row for each slot."""

    hand: Cards = ()
    rows: tuple[Cards, ...] = ()
    fixed: int = 0
    slots: tuple[Kind | None, ...] = ()
    places: Cards = ()  # the hand as it first lay. A card that goes leaves a gap, and comes back to it.

    def places_of_hand(self) -> list[int]:
        """For each card of the hand, its index in `places`."""
        indexes = iter(range(len(self.places)))
        return [next(at for at in indexes if self.places[at] == card) for card in self.hand]

    def with_hand(self, hand: Cards) -> Self:
        """With the hand in this order, and no gaps in it."""
        return replace(self, hand=hand, places=hand)

    @property
    def built(self) -> tuple[Cards, ...]:
        return tuple(row for row in self.rows[self.fixed :] if row)

    def changes(self, state: State) -> bool:
        """In a game where the table is rearranged."""
        return self.built != tuple(meld.cards for meld in state.table)

    def free_row(self) -> Spot:
        """Where cards go that are put on the bare cloth."""
        if not self.slots:
            return Spot(Zone.ROW, len(self.rows))
        slots = range(self.fixed, len(self.rows))
        return Spot(Zone.ROW, next((row for row in slots if not self.rows[row]), slots[-1]))

    def pile(self, spot: Spot) -> Cards:
        return self.hand if spot.zone is Zone.HAND else self.rows[spot.row]

    def cards(self, spots: tuple[Spot, ...]) -> Cards:
        return tuple(self.pile(spot)[spot.at] for spot in spots)

    def can_lift(self, spot: Spot) -> bool:
        free = spot.zone is Zone.HAND or (spot.zone is Zone.ROW and self.fixed <= spot.row < len(self.rows))
        return free and 0 <= spot.at < len(self.pile(spot))

    def find(self, cards: Cards, place: Spot = HAND) -> tuple[Spot, ...]:
        """Where those of `cards` that are in `place` lie."""
        found: list[Spot] = []
        for card in cards:
            spots = (place.card(at) for at, there in enumerate(self.pile(place)) if there == card)
            found += [spot for spot in spots if spot not in found][:1]
        return tuple(found)

    def locate(self, card: Card) -> tuple[Spot, ...]:
        """Where one copy of the player's own `card` is: in the hand, or else in a slot."""
        places = (HAND, *(Spot(Zone.ROW, row) for row in range(self.fixed, len(self.rows))))
        return next(filter(None, (self.find((card,), place) for place in places)), ())

    def moved(self, spots: tuple[Spot, ...], target: Spot) -> Self:
        """The cards at `spots` go in before `target`. A row just past the last is a new one."""
        piles = {HAND: self.hand} | {Spot(Zone.ROW, index): row for index, row in enumerate(self.rows)}
        piles.setdefault(target.whole, ())
        for place, pile in piles.items():
            cut = target.at if place == target.whole and target.at != END else len(pile)
            kept = [(at, card) for at, card in enumerate(pile) if place.card(at) not in spots]
            coming = self.cards(spots) if place == target.whole else ()
            piles[place] = (*(c for at, c in kept if at < cut), *coming, *(c for at, c in kept if at >= cut))
        hand = piles.pop(HAND)
        moved = replace(self, hand=hand, rows=tuple(piles.values()))
        if target.zone is not Zone.HAND:
            return moved
        comes_back = spots[0].zone is not Zone.HAND and not without(hand, self.places)
        return replace(moved, hand=in_order(hand, self.places)) if comes_back else moved.with_hand(hand)

    def tidied(self, row: int, rules: MeldRules, was: Cards = ()) -> Self:
        """Puts a row in order, unless a joker's place in it may be meant.

        A card that only missed the right end of the meld that the row `was` does not move its joker.
        """
        if meld := meld_of(self.rows[row], rules):
            old, added = meld_of(was, rules), without(meld.cards, was)
            if old and len(added) == 1 and meld.cards != self.rows[row]:
                longer = extend(old, added[0], rules)
                meld = longer if isinstance(longer, Meld) and longer.kind is Kind.RUN else meld
            return replace(self, rows=(*self.rows[:row], meld.cards, *self.rows[row + 1 :]))
        return self.in_rank_order(row)

    def in_rank_order(self, row: int, any_suits: bool = False) -> Self:
        """Sorts a row whose cards are of one suit, and so may be a run."""
        cards = self.rows[row]
        if len({card.suit for card in cards}) != 1 and not any_suits:
            return self
        return replace(self, rows=(*self.rows[:row], tuple(sorted(cards)), *self.rows[row + 1 :]))

    def in_right_slot(self, row: int) -> Self:
        """Cards that can only be the other kind of meld move to an empty slot for that kind."""
        kind, kinds = kind_of(self.rows[row]), dict(enumerate(self.slots, self.fixed))
        free = [at for at in kinds if kinds[at] is kind and not self.rows[at]]
        if kind is None or not free or kinds[row] is kind:
            return self
        rows = list(self.rows)
        rows[row], rows[free[0]] = (), rows[row]
        return replace(self, rows=tuple(rows))


def kind_of(cards: Cards) -> Kind | None:
    """What the cards are on their way to being, once that is plain."""
    real = {card for card in cards if not card.is_joker}
    if len(real) > 1 and len({card.rank for card in real}) == 1:
        return Kind.SET
    return Kind.RUN if len(real) > 1 and len({card.suit for card in real}) == 1 else None


@lru_cache(maxsize=256)
def meld_of(row: Cards, rules: MeldRules) -> Meld | None:
    """Remembered, since every row is asked about each time that the table is laid out."""
    meld = read_meld(row, rules)
    return meld if isinstance(meld, Meld) else None


def in_order(hand: Cards, order: Cards) -> Cards:
    """`hand` as it lay in `order`, with any new cards last."""
    known = without(order, without(order, hand))
    return known + without(hand, known)
