"""Sets and runs: reading cards as a meld, adding to one, and why that sometimes fails."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.cards.card import ACE, JOKER, KING, RANKS, SUITS, Card, Cards, repeated
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend

HIGH_ACE = KING + 1
MIN_SET = 3


class Kind(StrEnum):
    SET = "set"
    RUN = "run"


@dataclass(frozen=True, slots=True)
class MeldRules:
    suits: tuple[str, ...] = SUITS
    min_run: int = 3
    max_run: int = 13
    max_set: int = 4
    min_real: int = 2
    high_ace: bool = False
    suits_repeat: bool = True

    @property
    def top(self) -> int:
        return HIGH_ACE if self.high_ace else KING


@dataclass(frozen=True, slots=True)
class Meld:
    """Cards as they lie. `rank` is a set's rank or a run's lowest; only a run has a `suit`."""

    kind: Kind
    cards: Cards
    rank: int
    suit: str = ""

    @property
    def places(self) -> tuple[int, ...]:
        """The rank that each card counts as. A high ace is 14."""
        step = self.kind is Kind.RUN
        return tuple(self.rank + step * index for index in range(len(self.cards)))

    @property
    def meaning(self) -> Cards:
        """The cards, with each joker as what it stands for. In a set that has no suit."""
        return tuple(
            card_at(place, self.suit) if card.is_joker else card
            for card, place in zip(self.cards, self.places, strict=True)
        )


def card_at(place: int, suit: str) -> Card:
    return Card((place - 1) % KING + 1, suit)


def read_meld(cards: Sequence[Card], rules: MeldRules) -> Meld | Refusal:
    """The meld that `cards` make in any order. With jokers, a valid written order counts."""
    cards = tuple(cards)
    spend(12 + len(cards) // 2)
    real = tuple(card for card in cards if not card.is_joker)
    if len(cards) < MIN_SET:
        return Refusal(Code.TOO_FEW, cards, cards, _third_cards(real, rules), needed=MIN_SET)
    if len(real) < rules.min_real:
        return Refusal(Code.TOO_MANY_JOKERS, (JOKER,) * (len(cards) - len(real)), cards, needed=2)
    if len(real) == 1:
        jokers_last = real + (JOKER,) * (len(cards) - 1)
        readings = (_read_set(cards, real, rules), _read_run(jokers_last, real, rules))
        return max(readings, key=lambda meld: sum(meld.places) if isinstance(meld, Meld) else 0)
    ranks, suits = [card.rank for card in real], [card.suit for card in real]
    rank, suit = max(dict.fromkeys(ranks), key=ranks.count), max(dict.fromkeys(suits), key=suits.count)
    alike, suited = ranks.count(rank), suits.count(suit)
    if alike == len(real):
        return _read_set(cards, real, rules)
    if suited == len(real):
        return _read_run(cards, real, rules)
    if alike == suited == 1:
        return Refusal(Code.NOTHING_ALIKE, real, cards)
    if alike >= suited:
        return Refusal(Code.DIFFERENT_RANKS, tuple(card for card in real if card.rank != rank), cards)
    strays = tuple(card for card in real if card.suit != suit)
    repainted = tuple(card._replace(suit=suit) if card in strays else card for card in cards)
    would_do = isinstance(read_meld(repainted, rules), Meld)
    wanted = tuple(card._replace(suit=suit) for card in strays) if would_do else ()
    return Refusal(Code.MIXED_SUITS, strays, cards, wanted)


def extend(meld: Meld, card: Card, rules: MeldRules, low: bool = False) -> Meld | Refusal:
    """`meld` with one more card. A card that fits both ends of a run goes on top unless `low`."""
    spend(8)
    among = (*meld.cards, card)
    if meld.kind is Kind.SET:
        if not card.is_joker and card.rank != meld.rank:
            return Refusal(Code.DIFFERENT_RANKS, (card,), among)
        longer = _read_set(among, tuple(each for each in among if not each.is_joker), rules)
        return longer if isinstance(longer, Meld) else replace(longer, cards=(card,))
    below, above = meld.rank - 1, meld.rank + len(meld.cards)
    if len(meld.cards) < rules.max_run:
        fits_below = below >= ACE and card in (JOKER, card_at(below, meld.suit))
        fits_above = above <= rules.top and card in (JOKER, card_at(above, meld.suit))
        if fits_below and (low or not fits_above):
            return Meld(Kind.RUN, (card, *meld.cards), below, meld.suit)
        if fits_above and not (low and card.is_joker):
            return Meld(Kind.RUN, among, meld.rank, meld.suit)
    return _why_not_on_run(meld, card, rules)


def swapped(meld: Meld, card: Card) -> Meld | Refusal:
    """`meld` with `card` in the place of the joker that stands for it. In a set, any suit will do."""
    jokers = {at: meld.meaning[at] for at, there in enumerate(meld.cards) if there.is_joker}
    if not jokers:
        return Refusal(Code.NO_JOKER_THERE, (card,), meld.cards)
    for at, meant in jokers.items():
        if card.rank == meant.rank and meant.suit in ("", card.suit):
            return replace(meld, cards=(*meld.cards[:at], card, *meld.cards[at + 1 :]))
    if meld.kind is Kind.SET:
        return Refusal(Code.WRONG_SWAP, (card,), meld.cards, number=meld.rank)
    return Refusal(Code.WRONG_SWAP, (card,), meld.cards, tuple(jokers.values()))


def fitting(meld: Meld, rules: MeldRules) -> Cards:
    """Every real card that could be added to `meld` as it lies."""
    if meld.kind is Kind.SET:
        near = [Card(meld.rank, suit) for suit in rules.suits if Card(meld.rank, suit) not in meld.cards]
    else:
        near = [card_at(meld.rank - 1, meld.suit), card_at(meld.rank + len(meld.cards), meld.suit)]
    return tuple(card for card in dict.fromkeys(near) if isinstance(extend(meld, card, rules), Meld))


def _read_set(cards: Cards, real: Cards, rules: MeldRules) -> Meld | Refusal:
    if not rules.suits_repeat and repeated(real):
        return Refusal(Code.COLOUR_TWICE, repeated(real), cards)
    if len(cards) > rules.max_set:
        return Refusal(Code.SET_FULL, cards[rules.max_set :], cards, needed=rules.max_set)
    return Meld(Kind.SET, cards, real[0].rank)


def _read_run(cards: Cards, real: Cards, rules: MeldRules) -> Meld | Refusal:
    if len(cards) > rules.max_run:
        return Refusal(Code.RUN_TOO_LONG, cards, cards, needed=rules.max_run)
    if repeated(real):
        return Refusal(Code.TWICE_IN_RUN, repeated(real), cards)
    run = _as_written(cards, real[0], rules) or _in_order(real, len(cards), rules.top)
    if run is None:
        return _why_not_in_a_row(cards, real, rules)
    if len(cards) < rules.min_run:
        return Refusal(Code.SHORT_STRAIGHT, cards, cards, fitting(run, rules), needed=rules.min_run)
    return run


def _as_written(cards: Cards, first_real: Card, rules: MeldRules) -> Meld | None:
    lowest = first_real.rank - cards.index(first_real)
    if JOKER not in cards or lowest < ACE or lowest + len(cards) - 1 > rules.top:
        return None
    fits = all(card in (JOKER, card_at(place, first_real.suit)) for place, card in enumerate(cards, lowest))
    return Meld(Kind.RUN, cards, lowest, first_real.suit) if fits else None


def _in_order(real: Cards, length: int, top: int) -> Meld | None:
    """Jokers fill the gaps, then go on top, and below when the top is full."""
    for ace in (ACE, HIGH_ACE):
        places = {ace if card.rank == ACE else card.rank: card for card in real}
        if max(places) <= top and max(places) - min(places) < length:
            lowest = min(min(places), top - length + 1)
            cards = tuple(places.get(place, JOKER) for place in range(lowest, lowest + length))
            return Meld(Kind.RUN, cards, lowest, real[0].suit)
    return None


def _why_not_in_a_row(cards: Cards, real: Cards, rules: MeldRules) -> Refusal:
    ranks = sorted(card.rank for card in real)
    if any(max((rank - start) % KING for rank in ranks) < len(cards) for start in ranks):
        corner = tuple(card for card in real if card.rank == ACE) or real
        if real[0].is_tile:
            return Refusal(Code.PAST_THIRTEEN, corner, cards)
        ends_at_ace = _in_order(real, len(cards), HIGH_ACE) is not None
        return Refusal(Code.HIGH_ACE if ends_at_ace else Code.ROUND_THE_CORNER, corner, cards)
    suit = real[0].suit
    if ranks[0] == ACE and HIGH_ACE - ranks[1] < ranks[-1] - ACE:
        # The ace is nearer to the others as a high card, so that is how it was meant.
        if rules.high_ace:
            ranks = [*ranks[1:], HIGH_ACE]
        elif ranks[-1] == KING:
            code = Code.PAST_THIRTEEN if real[0].is_tile else Code.HIGH_ACE
            return Refusal(code, (Card(ACE, suit),), cards)
    missing = [rank for rank in range(ranks[0], ranks[-1]) if rank not in ranks]
    edges = tuple(card_at(rank, suit) for rank in ranks if {rank - 1, rank + 1} & set(missing))
    return Refusal(Code.GAP, edges, cards, tuple(Card(rank, suit) for rank in missing))


def _why_not_on_run(run: Meld, card: Card, rules: MeldRules) -> Refusal:
    among = (*run.cards, card)
    if not card.is_joker and card.suit != run.suit:
        return Refusal(Code.MIXED_SUITS, (card,), among)
    if card in run.meaning:
        return Refusal(Code.TWICE_IN_RUN if card in run.cards else Code.JOKER_STAYS, (card,), among)
    if len(run.cards) >= rules.max_run:
        return Refusal(Code.RUN_TOO_LONG, (card,), among, needed=rules.max_run)
    if card.is_joker:
        return Refusal(Code.ROUND_THE_CORNER, (card,), among)
    lowest, highest = run.places[0], run.places[-1]
    if card in (card_at(lowest - 1, run.suit), card_at(highest + 1, run.suit)):
        if card.is_tile:
            return Refusal(Code.PAST_THIRTEEN, (card,), among)
        return Refusal(Code.HIGH_ACE if card.rank == ACE else Code.ROUND_THE_CORNER, (card,), among)
    spots = (ACE, HIGH_ACE) if card.rank == ACE and rules.high_ace else (card.rank,)
    gaps = (range(spot + 1, lowest) if spot < lowest else range(highest + 1, spot) for spot in spots)
    return Refusal(Code.GAP, (card,), among, tuple(Card(rank, run.suit) for rank in min(gaps, key=len)))


def _third_cards(pair: Cards, rules: MeldRules) -> Cards:
    if len(pair) != 2:
        return ()
    spend(150)
    others = {Card(pair[0].rank, suit) for suit in rules.suits} | {Card(r, pair[0].suit) for r in RANKS}
    three = replace(rules, min_run=MIN_SET)
    return tuple(c for c in sorted(others - set(pair)) if isinstance(read_meld((*pair, c), three), Meld))
