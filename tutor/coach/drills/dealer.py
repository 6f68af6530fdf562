"""Made-up melds, near misses and hands, dealt from one real deck so that no card comes too often."""

import random
from dataclasses import replace

from tutor.cards.card import JOKER, KING, RANKS, Card, Cards, without
from tutor.cards.meld import MIN_SET, Kind, Meld, card_at, read_meld
from tutor.rules.game import Game, Phase, State
from tutor.rules.match import new_round


class Dealer:
    """Takes cards out of one shuffled deck to build a task."""

    def __init__(self, game: Game, chance: random.Random) -> None:
        self.game = game
        self.chance = chance
        # Three players hold fewer cards each than two do.
        self.players = 3 if 3 in game.players else game.players[0]
        self.hand_size = game.hand_size(self.players, 1)
        self._left = self.mixed(game.deck(self.players))

    def mixed(self, cards: Cards) -> Cards:
        return tuple(self.chance.sample(cards, len(cards)))

    def take(self, cards: Cards) -> Cards:
        """Those of `cards` that the deck still holds."""
        held = without(cards, without(cards, self._left))
        self._left = without(self._left, held)
        return held

    def any_cards(self, count: int) -> Cards:
        return self.take(tuple(card for card in self._left if not card.is_joker)[: max(count, 0)])

    def filled(self, cards: Cards, size: int) -> Cards:
        return self.mixed(cards + self.any_cards(size - len(cards)))

    def meld(self, kind: Kind | None = None, longer: int = 0) -> Meld:
        while True:
            cards = self._shape(kind or self.chance.choice(list(Kind)), longer)
            meld = read_meld(cards, self.game.meld_rules)
            if isinstance(meld, Meld) and not without(cards, self._left):
                self.take(cards)
                return meld

    def beside(self, card: Card) -> Card:
        """A card that is easy to mistake for `card`."""
        if self.chance.random() < 0.5:
            return card._replace(suit=self.chance.choice(self.game.meld_rules.suits))
        return card_at(card.rank + self.chance.choice((-1, 1)), card.suit)

    def nearly_a_meld(self) -> Cards:
        """A meld with one small change, which may or may not have spoilt it."""
        chance = self.chance
        cards = self._shape(chance.choice(list(Kind)), chance.randrange(2))
        at, last = chance.randrange(len(cards)), cards[-1]
        start = chance.choice((KING - len(cards) + 2, KING))
        changes = (
            *[(*cards[:at], self.beside(cards[at]), *cards[at + 1 :])] * 5,
            cards[:-1],
            (*cards, self.beside(last)),
            (*cards[:-1], card_at(last.rank + 1, last.suit)),
            tuple(card_at(start + step, last.suit) for step in range(len(cards))),
            (last, *[JOKER] * (len(cards) - 1)),
        )
        changed = chance.choice(changes)
        return cards if without(changed, self._left) else changed

    def position(
        self, hand: Cards, phase: Phase, table: tuple[Meld, ...] = (), top: Cards = (), round_: int = 1
    ) -> State:
        """The first seat is to act. With melds on the table, everybody has laid down."""
        discard = (top or self.any_cards(1)) if self.game.has_discards else ()
        others = (self.any_cards(self.hand_size) for _ in range(1, self.players))
        state = replace(new_round(self.game, self.players, round_=round_), hands=(hand, *others), turn=0)
        return replace(
            state,
            stock=self._left,
            discard=discard,
            discarder=self.players - 1,
            table=table,
            down=frozenset(state.seats if table else ()),
            phase=phase,
        )

    def _shape(self, kind: Kind, longer: int) -> Cards:
        rules = self.game.meld_rules
        if kind is Kind.SET:
            rank = self.chance.choice(RANKS)
            return tuple(Card(rank, suit) for suit in self.chance.sample(rules.suits, MIN_SET + longer))
        size, suit = rules.min_run + longer, self.chance.choice(rules.suits)
        lowest = self.chance.randint(1, KING - size + 1)
        return tuple(Card(lowest + step, suit) for step in range(size))
