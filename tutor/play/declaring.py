"""In the children's game, throwing the last loose card is the declaration."""

from tutor.rules.game import Did, State
from tutor.rules.moves import Declare, Discard, Move
from tutor.words.language import _


def as_declaration(move: Move, state: State) -> Move:
    """The declaration, if `move` is a discard that leaves a winning hand. Otherwise `move`."""
    closing = state.game.closing(move.card) if isinstance(move, Discard) else None
    wins = isinstance(closing, Declare) and isinstance(state.game.play(state, closing), State)
    return closing if closing and wins else move


def as_gesture(move: Move | None) -> Move | None:
    """What a child does to make `move`."""
    return Discard(move.card) if isinstance(move, Declare) and move.card else move


def with_real_cards(state: State, seat: int | None) -> str:
    """What to do at a real table, if `seat` has just declared."""
    declared = state.over and any(event.did is Did.DECLARED and event.seat == seat for event in state.log)
    return _("With real cards, you show your hand now.") if declared else ""
