"""A move as a question that points to it, as cards to light, and as an instruction."""

from tutor.cards.card import Cards, without
from tutor.rules import moves
from tutor.rules.moves import Move, cards_of
from tutor.rules.state import State
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.seats import Names


def from_hand(move: Move, state: State) -> Cards:
    match move:
        case moves.Table():
            return without(cards_of(move), (card for meld in state.table for card in meld.cards))
        case moves.Knock(card):
            return (card,)
    return cards_of(move)


def nudge(move: Move, state: State) -> str:
    match move:
        case moves.DealTo():
            return _("Who is next, clockwise?")
        case moves.TurnUp():
            return _("Count your cards. Does anybody need more?")
        case moves.Draw() | moves.Take() | moves.Buy() | moves.Pass() if state.discard:
            return _("Look at {card} on the discard pile. Does it help you?").format(
                card=chip(state.discard[0])
            )
        case moves.Lay():
            return _("Which of your cards belong together?")
        case moves.Add():
            return _("Does one of your cards fit a meld on the table?")
        case moves.Discard():
            return _("Which card do you need least?")
        case moves.Declare() | moves.Knock():
            return _("Find the melds first. What is left over?")
        case moves.Table():
            return _("Which of your tiles go together, or fit on the table?")
    return _("Is there anything that you can play?")


def instruction(move: Move, state: State, names: Names) -> str:
    cards = chips(from_hand(move, state))
    match move:
        case moves.DealTo(seat) if seat == names.you:
            return _("Give the next card to yourself.")
        case moves.DealTo(seat):
            return _("Give the next card to {name}.").format(name=names[seat])
        case moves.TurnUp():
            return _("Turn up the next card to start the discard pile.")
        case moves.Draw():
            return _("Draw a tile from the pool.") if state.game.tiles else _("Draw a card from the stock.")
        case moves.Take():
            return _("Take {card} from the discard pile.").format(card=chips(state.discard[:1]))
        case moves.Lay(melds):
            return _("Lay down {cards}.").format(cards="; ".join(map(chips, melds)))
        case moves.Add(_card, meld):
            return _("Add {card} to {meld}.").format(card=cards, meld=chips(state.table[meld].cards))
        case moves.Discard():
            return _("Discard {card}.").format(card=cards)
        case moves.Declare(None):
            return _("Show your cards.")
        case moves.Declare():
            return _("Declare: throw {card} and show the rest.").format(card=cards)
        case moves.Knock():
            return _("Knock, and throw {card}.").format(card=cards)
        case moves.Buy():
            return _("Buy {card}.").format(card=chips(state.discard[:1]))
        case moves.Table(rows):
            old = [sorted(meld.cards) for meld in state.table]
            new = "; ".join(chips(row) for row in rows if sorted(row) not in old)
            return _("Make {melds}, and press Done.").format(melds=new)
        case moves.Done():
            return _("Press Done when you have nothing more to add.")
    return _("Pass this time.")
