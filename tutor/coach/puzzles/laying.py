"""Puzzles for games where cards are laid down and added: get rid of the whole hand."""

from tutor.cards.card import JOKER, Card, Cards
from tutor.cards.meld import Kind, Meld, card_at, extend
from tutor.cards.shedding import shed
from tutor.coach.puzzles.deck import Deck
from tutor.coach.puzzles.family import Family, Line, having_drawn
from tutor.coach.puzzles.obvious import Turn, level_of
from tutor.rules.game import Game, State
from tutor.rules.moves import Add, Discard, Lay, Move

# By level: melds on the table, melds in the hand, cards to add, and how many ranks they are taken from.
_FREE = {
    1: ((2, 0, 1, 13), (3, 0, 1, 13)),
    2: ((2, 1, 1, 13), (3, 1, 2, 13), (3, 0, 3, 13)),
    3: ((3, 1, 2, 7), (3, 1, 3, 7), (3, 0, 4, 7)),
    4: ((3, 2, 2, 6),),
    5: ((2, 3, 1, 7), (3, 3, 1, 8), (3, 3, 1, 7), (2, 3, 1, 6), (3, 2, 3, 7)),
}
# By level: the round, whether the contract is down already, cards to add, and the ranks.
_CONTRACTS = {
    1: ((1, True, 1, 13), (2, True, 1, 13)),
    2: ((2, True, 3, 13), (1, False, 4, 13), (2, False, 3, 13)),
    3: ((2, True, 4, 7), (2, False, 3, 9), (1, False, 4, 8), (3, False, 2, 10)),
    4: ((2, False, 3, 7), (3, False, 2, 8), (4, False, 1, 6), (5, False, 2, 8)),
    5: ((2, False, 3, 7), (5, False, 2, 7), (6, False, 1, 8), (3, False, 4, 8)),
}
_WITH_A_JOKER = {3: 0.2, 4: 0.4, 5: 0.6}
_BEGINS_BY_TAKING = 0.5
_SPARES_TO_TRY = 3  # building the rest takes longer than measuring it


class Laying(Family):
    tries_at_a_time = 12

    def propose(self, deck: Deck, level: int) -> State | None:
        game, round_, kinds = deck.game, 1, None
        own: tuple[Kind | None, ...]
        down: tuple[int, ...]
        if game.has_contracts:
            round_, is_down, adds, width = deck.pick(_CONTRACTS[level])
            own = kinds = () if is_down else game.contract(round_)
            lying: tuple[Kind | None, ...] = game.contract(round_) * (1 + is_down)
            down = (0, 1) if is_down else (1,)
        else:
            on_table, in_hand, adds, width = deck.pick(_FREE[level])
            lying, own, down = (Kind.RUN, Kind.SET, *[None] * (on_table - 2)), (None,) * in_hand, ()
        deck.narrow(width)
        table = tuple(deck.meld(kind) for kind in lying)
        tangled = level > 3 and not game.has_contracts  # a contract is hard enough to find as it comes
        fits = [card for meld in table for card in _beside(meld, deck) if deck.holds(card)]
        melds = [
            deck.meld(kind, around=deck.pick(fits) if tangled and not at else None)
            for at, kind in enumerate(own)
        ]
        played = [card for meld in melds for card in meld.cards]
        played += _cards_to_add(deck, [*table, *(melds if game.has_contracts else ())], adds, tangled)
        spares = _most_alike(deck.cards(), played) if tangled else [deck.pick(deck.cards())]
        top = deck.pick(played) if level > 1 and deck.happens(_BEGINS_BY_TAKING) else None
        if deck.holds(JOKER) and deck.happens(_WITH_A_JOKER.get(level, 0)):
            played[deck.pick([at for at, card in enumerate(played) if card != top])] = deck.take((JOKER,))[0]
        for spare in spares[:_SPARES_TO_TRY]:
            hand = tuple(sorted((*played, spare), key=lambda card: (card.is_joker, card)))
            turn = Turn(hand, table, top if top and hand.count(top) == 1 else None, kinds)
            if _level(game, turn, level) == level:
                deck.take((spare,))
                full = game.hand_size(deck.players, round_)
                others = [deck.pick((2, 3, 4)), *[full] * (deck.players - 2)]
                return deck.position(hand, others, table, top, down, round_)
        return None

    def level(self, state: State) -> int:
        state = having_drawn(state)
        return _level(state.game, Turn(state.hand, state.table, state.taken, _kinds(state)))

    def win(self, state: State) -> Line | None:
        game, kinds = state.game, _kinds(state)
        barred = ((state.taken,),) if state.taken else ()
        play = shed(state.hand, state.table, game.meld_rules, game.value, kinds, 1, barred)
        if play is None:
            return None
        rows = tuple(meld.cards for meld in play.melds)
        lays: list[Move] = [Lay(rows)] if kinds else [Lay((row,)) for row in rows]
        return (*lays, *(Add(*addition) for addition in play.additions), *map(Discard, play.left))


def _kinds(state: State) -> tuple[Kind, ...] | None:
    if not state.game.has_contracts:
        return None
    return () if state.turn in state.down else state.game.contract(state.round)


def _level(game: Game, turn: Turn, wanted: int = 1) -> int:
    return level_of(game, turn, len(turn.hand) <= 2, wanted)


def _cards_to_add(deck: Deck, melds: list[Meld], count: int, tangled: bool) -> Cards:
    """Each fits when those before it have been added. `tangled` ones also look like a meld of their own."""
    rules = deck.game.meld_rules
    cards: list[Card] = []
    for _card in range(count):
        places = {
            card: at for at, meld in enumerate(melds) for card in _beside(meld, deck) if deck.holds(card)
        }
        card = deck.pick(_most_alike(list(places), cards) if tangled else list(places))
        at = places[card]
        longer = extend(melds[at], card, rules)
        assert isinstance(longer, Meld)
        melds[at] = longer
        cards += deck.take((card,))
    return tuple(cards)


def _most_alike(cards: list[Card], hand: list[Card]) -> list[Card]:
    """Those of `cards` that go with two cards of `hand`, or else with one, or else all."""
    ranks = [card.rank for card in hand]
    alike = [
        min(2, ranks.count(rank) + ((rank - 1, suit) in hand) + ((rank + 1, suit) in hand))
        for rank, suit in cards
    ]
    most = max(alike, default=0)
    return [card for card, count in zip(cards, alike, strict=True) if count == most]


def _beside(meld: Meld, deck: Deck) -> list[Card]:
    """A set gives one card, so that it is not picked more often than a run."""
    rules = deck.game.meld_rules
    if meld.kind is Kind.SET:
        alike = [Card(meld.rank, suit) for suit in rules.suits if deck.holds(Card(meld.rank, suit))]
        return [deck.pick(alike)] if alike and len(meld.cards) < rules.max_set else []
    ends = (meld.rank - 1, meld.rank + len(meld.cards))
    return [card_at(place, meld.suit) for place in ends if 0 < place <= rules.top]
