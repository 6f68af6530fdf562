"""Puzzles for games where the melds stay in the hand: take the discard, and find the card to spare."""

from tutor.cards.card import ACE, RANKS, Card, Cards, without
from tutor.cards.meld import MIN_SET, Kind
from tutor.coach.puzzles.deck import Deck
from tutor.coach.puzzles.family import Family, Line, having_drawn
from tutor.coach.puzzles.obvious import Turn, level_of
from tutor.rules.game import Game, State

# By level: the sizes of the melds, and how many ranks they are taken from.
_FOR_THE_YOUNGEST = {1: ((3,),), 2: ((3, 3), (4, 3)), 3: ((4, 3), (3, 3)), 4: ((4, 3, 3),), 5: ((4, 3, 3),)}
_TEN_CARDS = ((4, 3, 3), (4, 3, 3), (4, 3, 3), (6, 4), (7, 3))
_WIDTHS = {1: (13,), 2: (7, 9), 3: (5, 6), 4: (4, 5), 5: (4, 5)}
_NUMBERS = range(2, 11)  # whose order a child knows before any lesson


class WholeHand(Family):
    tries_at_a_time = 60

    def propose(self, deck: Deck, level: int) -> State | None:
        game = deck.game
        sizes = deck.pick(_FOR_THE_YOUNGEST[level] if game.for_the_youngest else _TEN_CARDS)
        deck.narrow(max(deck.pick(_WIDTHS[level]), *sizes))
        if level == 1 and game.for_the_youngest:
            deck.ranks = _NUMBERS
        melds = [deck.meld(Kind.RUN if size > 4 else None, size - MIN_SET) for size in sizes]
        melded = sum((meld.cards for meld in melds), ())
        hand, top = (*melded, deck.one_of(deck.cards())), deck.pick(melded)
        if _level(game, hand, top, level) != level:
            return None
        # A first puzzle has its melds side by side.
        hand = hand if level == 1 else tuple(sorted(hand))
        state = deck.position(hand, [_undercutting(deck) if game.may_keep else len(melded)], top=top)
        nobody_has_won = all(game.arrange(held).loose for held in state.hands)
        return state if nobody_has_won else None

    def level(self, state: State) -> int:
        state = having_drawn(state)
        return _level(state.game, state.hand, state.taken)

    def win(self, state: State) -> Line | None:
        game = state.game
        for card in state.hand:
            if card != state.taken and not game.arrange(without(state.hand, (card,))).loose:
                closing = game.closing(card)
                assert closing
                return (closing,)
        return None


def _level(game: Game, hand: Cards, taken: Card | None, wanted: int = 1) -> int:
    level = level_of(game, Turn(hand, taken=taken), len(hand) < 2 * MIN_SET, wanted)
    only_lengthens = level == 2 and len(game.arrange(without(hand, (taken,) if taken else ())).loose) == 1
    return 1 if only_lengthens else level


def _undercutting(deck: Deck) -> Cards:
    """A hand whose deadwood is one ace, so that every knock but gin loses."""
    deck.ranks = RANKS
    ace = deck.one_of([Card(ACE, suit) for suit in deck.game.meld_rules.suits])
    deck.ranks = RANKS[2:]  # so that the ace fits none of them
    return (ace, *(card for _meld in range(3) for card in deck.meld().cards))
