"""Moves, turns and corrections as signs, and the light that shows a move."""

from tutor.cards.card import JOKER, Cards
from tutor.cards.meld import Meld, read_meld
from tutor.lessons.signs import Sign, Signs
from tutor.play.scene import Area, Scene
from tutor.rules import dealing
from tutor.rules.game import Phase, State
from tutor.rules.moves import (
    Add,
    Buy,
    DealTo,
    Declare,
    Discard,
    Draw,
    Knock,
    Lay,
    Move,
    Swap,
    Take,
    TurnUp,
    cards_of,
)


def of_move(move: Move, state: State) -> Signs:
    match move:
        case DealTo():
            return (Sign.DEAL, Sign.CLOCKWISE)
        case TurnUp():
            return (Sign.DRAW, Sign.DISCARD)
        case Draw():
            return (Sign.DRAW,)
        case Take() | Buy():
            return (Sign.TAKE, *state.discard[:1])
        case Discard(card):
            return (Sign.DISCARD, card)
        case Declare(card) | Knock(card):
            return (Sign.DISCARD, card, Sign.WIN) if card else (Sign.WIN,)
        case Lay(melds):
            read = (read_meld(cards, state.game.meld_rules) for cards in melds)
            return tuple(Sign(meld.kind.value) for meld in read if isinstance(meld, Meld))
        case Add(card):
            return (card,)
        case Swap(card):
            return (card, Sign.AGAIN, JOKER)
    return ()


def of_turn(state: State) -> Signs:
    """The choice that the turn has come to, with no word on what is best."""
    if state.game.tiles:
        return ()
    match state.phase:
        case Phase.DEAL:
            return of_move(dealing.next_move(state), state)
        case Phase.DRAW:
            return (Sign.DRAW, Sign.OR, Sign.TAKE)
        case Phase.OFFER | Phase.BUY:
            return (Sign.TAKE, *state.discard[:1], Sign.QUESTION)
        case Phase.PLAY if not state.game.has_table:  # elsewhere the words may be about laying down
            return (Sign.DISCARD, Sign.QUESTION)
    return ()


def of_wrong_move(move: Move, state: State, faults: Cards) -> Signs:
    """What was tried, crossed out. Nothing, where no one card or pile is to blame."""
    if state.game.tiles and len(faults) != 1:
        return ()
    if isinstance(move, Draw | Take | Buy | DealTo | TurnUp):
        return (of_move(move, state)[0], Sign.NO)
    if isinstance(move, Declare | Knock) and move.card not in (None, *state.hand):
        return ()  # the button was pressed before any card was picked
    return (*(faults if len(faults) == 1 else cards_of(move))[:1], Sign.NO)


def lighting(scene: Scene, move: Move, state: State) -> Scene:
    """The scene with only the place lit where `move` begins: a pile, or cards in the hand."""
    if isinstance(move, Draw):
        return scene._replace(lit=(), lit_areas=frozenset({Area.STOCK}))
    if isinstance(move, Take | Buy):
        return scene._replace(lit=state.discard[:1], lit_areas=frozenset({Area.DISCARD}))
    cards = cards_of(move)
    return scene._replace(lit=cards, lit_areas=frozenset(() if cards else {Area.HAND}))
