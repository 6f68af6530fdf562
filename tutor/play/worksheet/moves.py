"""A lesson's task at the table as a task on paper. The solution's moves decide what the pencil does."""

from tutor.lessons.attempt import Attempt
from tutor.lessons.board import Board
from tutor.lessons.model import Step
from tutor.lessons.named_values import word
from tutor.lessons.questions.reading import read_question
from tutor.lessons.search import way
from tutor.play.worksheet import choosing, laying, table
from tutor.play.worksheet.task import Task
from tutor.play.worksheet.ticking import ticking
from tutor.rules.game import State
from tutor.rules.moves import Add, Buy, DealTo, Declare, Discard, Draw, Knock, Lay, Pass, Swap, Table, Take


def move_task(step: Step, attempt: Attempt) -> Task | None:
    """None if a pencil cannot do it. A card that must be drawn first is in the hand already."""
    assert step.goal
    solved = way(attempt)
    if solved is None:
        return None
    goals, trusted, moves = step.goal.named, step.paper is not None, list(solved.made)
    first, state = moves[0], moves[0].before
    if isinstance(first.move, DealTo):
        return choosing.dealing(state)
    if set(goals) == {"turn-ended"} and state.game.has_table and state.game.has_discards:
        return choosing.steps_of_a_turn(state)
    if len(moves) == 1 and isinstance(first.move, Draw | Take | Buy | Pass):
        return choosing.drawing(first, trusted) if state.game.has_discards else _can_play(state)
    moves = moves[1:] if isinstance(first.move, Draw | Take) else moves
    if any(made.before.turn != made.after.turn for made in moves[:-1]):
        moves = moves[:1]  # a page shows one turn
    # Of a whole turn, the page shows the part that the goal is most particular about.
    if isinstance(moves[-1].move, Discard) and word(goals.get("discarded", "")) not in ("", "any"):
        moves = moves[-1:]
    elif "swapped" in goals:
        moves = [made for made in moves if isinstance(made.move, Swap)]
    first, last, state = moves[0], moves[-1], moves[0].before
    match first.move:
        case Table():
            return laying.playing_tiles(first, goals, trusted)
        case Declare() | Knock():
            return laying.closing(state, goals)
        case Discard() if "declared" in goals:
            return laying.closing(state, goals)
        case Discard():
            return choosing.discarding(state, goals, trusted)
        case Lay() | Add() | Swap() if "went-out" in goals and not last.after.hands[state.actor]:
            return laying.going_out(moves)
        case Lay():
            return laying.laying([made for made in moves if isinstance(made.move, Lay)], goals)
        case Add():
            return laying.adding([made for made in moves if isinstance(made.move, Add)], trusted)
        case Swap():
            return laying.swapping(first)
    return None


def _can_play(state: State) -> Task:
    """With tiles, drawing is what is left when nothing can be played."""
    question = read_question({"can": "played" if state.actor in state.down else "opened"})
    board = Board(state.game, state, on_table=True)
    return ticking(question, question(board, table.names()), board)
