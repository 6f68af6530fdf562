"""Dealing one card at a time, clockwise from the dealer's left."""

from dataclasses import replace

from tutor.cards.refusal import Code, Refusal
from tutor.rules.game import Did, State
from tutor.rules.moves import DealTo, Move, TurnUp


def next_move(state: State) -> DealTo | TurnUp:
    """The one right move in a deal."""
    seat = state.after(state.dealer, 1 + sum(map(len, state.hands)))
    return DealTo(seat) if len(state.hands[seat]) < _hand_size(state) else TurnUp()


def play(state: State, move: Move) -> State | Refusal:
    right, size = next_move(state), _hand_size(state)
    match move, right:
        case DealTo(seat), _ if seat not in state.seats:
            return Refusal(Code.NO_SUCH_SEAT, needed=len(state.hands))
        case DealTo(), TurnUp():
            return Refusal(Code.ONE_TOO_MANY, needed=size)
        case DealTo(seat), DealTo(due) if seat != due:
            return Refusal(Code.WRONG_SEAT, seat=due, number=sum(map(len, state.hands)))
        case TurnUp(), DealTo(due):
            return Refusal(Code.DEAL_UNFINISHED, seat=due, number=len(state.hands[due]), needed=size)
        case DealTo(seat), _:
            state = replace(state.gaining(seat, state.stock[:1]), stock=state.stock[1:])
            nothing_to_turn_up = not state.game.has_discards and next_move(state) == TurnUp()
            return _begin(state) if nothing_to_turn_up else state
        case TurnUp(), _:
            top = state.stock[:1]
            return _begin(replace(state.logging(Did.TURNED_UP, top), discard=top, stock=state.stock[1:]))
    return Refusal(Code.DEAL_FIRST)


def _hand_size(state: State) -> int:
    return state.game.hand_size(len(state.hands), state.round)


def _begin(state: State) -> State:
    return state.game.begin_round(replace(state, turn=state.after(state.dealer)))
