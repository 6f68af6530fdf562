"""A move as a question that points to it, as cards to light, and as an instruction."""

from typing import assert_never

from tutor.cards.card import Cards, without
from tutor.rules.game import State
from tutor.rules.moves import (
    Add,
    Buy,
    DealTo,
    Declare,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    Move,
    Pass,
    Swap,
    Table,
    Take,
    TurnUp,
    cards_of,
)
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.names import one_by_one
from tutor.words.seats import Names


def from_hand(move: Move, state: State) -> Cards:
    """The cards that the move takes out of the hand."""
    match move:
        case Table():
            return without(cards_of(move), (card for meld in state.table for card in meld.cards))
        case Knock(card):
            return (card,)
        case (
            DealTo()
            | TurnUp()
            | Draw()
            | Take()
            | Lay()
            | Add()
            | Swap()
            | Discard()
            | Declare()
            | Done()
            | Buy()
            | Pass()
        ):
            return cards_of(move)
        case _:
            assert_never(move)


def nudge(move: Move, state: State) -> str:
    match move:
        case DealTo():
            return _("Who is next, clockwise?")
        case TurnUp():
            return _("Count your cards. Does anybody need more?")
        case Draw() | Take() | Buy() | Pass() if state.discard:
            return _("Look at {card} on the discard pile. Does it help you?").format(
                card=chip(state.discard[0])
            )
        case Lay():
            return _("Which of your cards belong together?")
        case Add():
            return _("Does one of your cards fit a meld on the table?")
        case Swap():
            return _("Do you have the card that a joker on the table stands for?")
        case Discard():
            return _("Which card do you need least?")
        case Declare() | Knock():
            return _("Find what goes together first. What is left over?")
        case Table():
            return _("Which of your tiles go together, or fit on the table?")
        case Draw() | Take() | Buy() | Pass() | Done():
            return _("Is there anything that you can play?")
        case _:
            assert_never(move)


def instruction(move: Move, state: State, names: Names) -> str:
    cards = chips(from_hand(move, state))
    match move:
        case DealTo(seat) if seat == names.you:
            return _("Give the next card to yourself.")
        case DealTo(seat):
            return _("Give the next card to {name}.").format(name=names[seat])
        case TurnUp():
            return _("Turn up the next card to start the discard pile.")
        case Draw():
            return _("Draw a tile from the pool.") if state.game.tiles else _("Draw a card from the stock.")
        case Take():
            return _("Take {card} from the discard pile.").format(card=chips(state.discard[:1]))
        case Lay(melds):
            return _("Lay down {cards}.").format(cards=one_by_one(melds))
        case Add(_card, meld):
            return _("Add {card} to {meld}.").format(card=cards, meld=chips(state.table[meld].cards))
        case Swap():
            return _("Put {card} on the joker, and you get the joker.").format(card=cards)
        case Discard():
            return _("Discard {card}.").format(card=cards)
        case Declare(None):
            return _("Show your cards.")
        case Declare():
            return _("Throw {card}, and you win!").format(card=cards)
        case Knock():
            return _("Knock, and throw {card}.").format(card=cards)
        case Buy():
            return _("Buy {card}.").format(card=chips(state.discard[:1]))
        case Table(rows):
            old = [sorted(meld.cards) for meld in state.table]
            new = one_by_one(row for row in rows if sorted(row) not in old)
            return _("Make {melds}. Then press Done.").format(melds=new)
        case Done():
            return _("Press Done when you have nothing more to add.")
        case Pass():
            return _("Pass this time.")
        case _:
            assert_never(move)
