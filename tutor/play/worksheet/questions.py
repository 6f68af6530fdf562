"""A lesson's question as a task on paper."""

from dataclasses import replace

from tutor.lessons.board import Board
from tutor.lessons.model import Step
from tutor.lessons.playthrough import quiz_for
from tutor.lessons.questions.numbers import COUNT_POINTS
from tutor.lessons.questions.quiz import Form
from tutor.play.remark import say
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.counting import counting
from tutor.play.worksheet.picking import circling
from tutor.play.worksheet.task import Mark, Shown, Task
from tutor.play.worksheet.ticking import ticking, who
from tutor.rules.game import Phase
from tutor.words.language import _

_MAKERS = {
    Form.YES_NO: ticking,
    Form.CHOICE: ticking,
    Form.SEAT: who,
    Form.NUMBER: counting,
    Form.CARD: circling,
    Form.CARDS: circling,
}


def question_task(step: Step, board: Board) -> Task:
    """In the app's words for a pencil where the app knows what is asked, and else in the lesson's."""
    quiz = quiz_for(step, board, table.names())
    assert quiz and step.answer
    task = _MAKERS[quiz.form](step.answer, quiz, board)
    if task.words:
        return task
    if step.why:
        task = replace(task, because=step.why())
    how = _("Circle the answer.") if task.mark is Mark.CIRCLE else ""
    # Words that were written for paper do not lean on the steps before.
    alone = step.paper and not (step.cards or step.position)
    given = task.given if task.hand or task.seating or alone else _in_view(board)
    task = replace(task, words=say(step.words(), how), given=given)
    if quiz.skill == COUNT_POINTS and task.cards:
        return replace(task, reminders=reminders.values(board.game, task.cards))
    return task


def _in_view(board: Board) -> tuple[Shown, ...]:
    if board.rows or not board.on_table:
        return tuple(Shown("", rows) for rows in (board.rows, (board.hand,)) if any(rows))
    state = board.table
    if state.phase is Phase.DEAL:
        return ()
    hand = table.hand(state)
    return (*table.melds(state), *((hand,) if any(hand.rows) else ()))
