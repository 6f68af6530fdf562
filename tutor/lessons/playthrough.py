"""Playing a lesson's steps as its author meant them: where each begins, and where it leaves the cards."""

from dataclasses import replace

from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import limited
from tutor.lessons.attempt import Attempt, Script, ScriptedMove
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.model import Lesson, Step
from tutor.lessons.questions.quiz import Form, Quiz
from tutor.lessons.search import way
from tutor.rules.game import Phase, State
from tutor.rules.moves import Add, Lay, Pass
from tutor.words.seats import Names

ANYBODY = Names(tuple("123456"))


def board_for(lesson: Lesson, step: Step, last: Board) -> Board:
    """A step that lays out nothing goes on from the last."""
    state = step.position or last.state
    own_cards = bool(step.cards or step.hand)
    points_at_table = state and (step.light.seats or step.light.areas - {"hand"} or step.open_hands)
    needs_table = bool(step.position or step.show or step.goal or (points_at_table and not own_cards))
    if not (needs_table or own_cards or last.on_table):
        return last
    needs_table = needs_table or not own_cards
    if needs_table:
        game = state.game if state else lesson.game
        return Board(game, state, True, step.cards)
    return Board(step.options or lesson.game, state, False, step.cards, step.hand)


def attempt_at(step: Step, board: Board) -> Attempt | None:
    if step.play or not board.on_table:
        return None
    return Attempt(board.table, step.show, step.goal, step.solution, step.others, step.after)


def quiz_for(step: Step, board: Board, names: Names) -> Quiz | None:
    if step.answer is None:
        return None
    quiz = step.answer(board, names)
    if step.choices or (quiz.form is Form.CHOICE and not quiz.labels):
        if quiz.form is not Form.CHOICE or quiz.labels or not 2 <= len(step.choices) <= 6:
            raise Malformed(
                "Give from 2 to 6 “choices”, and the right one’s number in “answer: {{choice: 1}}”."
            )
        if quiz.right not in range(len(step.choices)):
            raise Malformed("There are only {count} choices.", count=len(step.choices))
        return replace(quiz, labels=tuple(label() for label in step.choices))
    return quiz


@limited()
def play_step(step: Step, board: Board) -> Board:
    """The board when the step is done. Raises `Malformed`, under the key at fault, if it cannot be."""
    if step.play:
        return Board(board.game)  # nobody can know how a free round ends
    if step.clock and not board.game.seconds():
        raise Malformed("“clock” needs Rummikub, with the option “seconds: 60” or “seconds: 120”.").under(
            "clock"
        )
    attempt = attempt_at(step, board)
    if attempt:
        attempt = _with_script_played(attempt.settled(), step)
        if step.goal:
            attempt = _with_script_played(_solved(attempt).settled(), step)
        board = replace(board, state=attempt.state)
    for key, try_it in (
        ("answer", lambda: quiz_for(step, board, ANYBODY)),
        ("sum", lambda: step.sum and step.sum(board)),
        ("light", lambda: [board.seat(seat) for seat in step.light.seats]),
    ):
        try:
            try_it()
        except Malformed as error:
            raise error.under(key) from None
    return board


def start_of(lesson: Lesson, index: int) -> Board:
    """The board at the start of a step, if every task before it was solved as the author did."""
    first = max((i for i in range(index + 1) if lesson.steps[i].position), default=0)
    board = Board(lesson.game)
    for step in lesson.steps[first:index]:
        board = play_step(step, board_for(lesson, step, board))
    return board_for(lesson, lesson.steps[index], board)


def _solved(attempt: Attempt) -> Attempt:
    if attempt.state.over:
        raise Malformed("The round is over before this task begins. Give this step a “position”.")
    if attempt.state.actor != LEARNER_SEAT:
        raise Malformed(
            "It is seat {seat}’s turn, and the learner has seat 1. Play their moves with “show”, "
            "or give this step a “position”.",
            seat=attempt.state.actor + 1,
        )
    if attempt.miss() is None:
        raise Malformed("This goal is met before the learner has moved. Ask for more.").under("goal")
    solved = way(attempt)
    if solved is None and attempt.solution[:1] == (Pass(),) and _is_offer_left_out(attempt.state):
        raise refused(Pass(), Refusal(Code.NO_PASSING), attempt).under("solution", 0)
    if solved is None:
        error = Malformed("No way to this goal was found. Check the cards, or give a “solution”.")
        raise error.under("goal")
    return solved


def _with_script_played(attempt: Attempt, step: Step) -> Attempt:
    if attempt.refused_script is None:
        return attempt
    cue, refusal = attempt.refused_script
    scripts: dict[str, Script] = {"show": step.show} if not attempt.made else {}
    scripts |= {"after": step.after, "others": step.others}
    key = next(key for key, script in scripts.items() if cue in script)
    raise refused(cue, refusal, attempt).under(key, scripts[key].index(cue))


def _is_offer_left_out(state: State) -> bool:
    """Whether the game begins with an offer, but the position was written as a later turn."""
    return not state.log and state.phase is Phase.DRAW and state.game.begin_round(state).phase is Phase.OFFER


def refused(cue: ScriptedMove, why: Refusal, attempt: Attempt) -> Malformed:
    if attempt.state.game.rearranges and isinstance(cue, Lay | Add):
        return Malformed("With tiles, write the whole table as it ends up: “table 1R 2R 3R / 7R 7B 7K”.")
    if why.code is Code.NO_PASSING and _is_offer_left_out(attempt.state):
        return Malformed("To begin with the offer of the first card, add “phase: offer” to the position.")
    return Malformed(
        "“{move}” is against the rules here. {why}", move=str(cue), why=why, game=attempt.state.game
    )
