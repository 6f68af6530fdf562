"""The tasks of a worksheet. They come one at a time, so that a browser can draw a frame between them."""

import random
from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.card import shuffled
from tutor.cards.work_limit import limited_or_skipped
from tutor.coach.drills.skills import Skill, skills_of
from tutor.coach.drills.tasks import make_task
from tutor.lessons.board import Board
from tutor.lessons.model import Lesson, Step, read_lesson
from tutor.lessons.playthrough import attempt_at, board_for, play_step
from tutor.play.drill.steps import step_for
from tutor.play.worksheet import choosing, reminders, table
from tutor.play.worksheet.moves import move_task
from tutor.play.worksheet.questions import question_task
from tutor.play.worksheet.task import Task
from tutor.rules.game import Game
from tutor.rules.match import new_round

MOST_CARDS = 60  # in one task, so that it fits on a page
# In the order that they are given room on the page: what is particular to a game comes first.
_SKILLS = (
    *(Skill.DECLARE, Skill.DEADWOOD, Skill.CONTRACT, Skill.OPENING),
    *(Skill.NEAR_MISS, Skill.COUNT_POINTS, Skill.SPOT_SET, Skill.SPOT_RUN, Skill.ADD, Skill.CHOOSE_DISCARD),
    *(Skill.NEAR_MISS, Skill.CHOOSE_DRAW, Skill.DEAL, Skill.COUNT_POINTS, Skill.NEAR_MISS),
)


def lesson_tasks(lesson: Lesson, seed: int | None = None) -> Iterator[Task]:
    """The steps that a pencil can do, each once. A `seed` mixes the cards that the child chooses among."""
    board, seen = Board(lesson.game), set()
    for step in lesson.steps:
        board = board_for(lesson, step, board)
        task = _task(step, board) if step.print else None
        board = play_step(step, board)
        if task and (key := (task.words, task.shown, task.seating)) not in seen:
            seen.add(key)
            yield task if seed is None else _mixed(task, seed)


def game_tasks(game: Game, seed: int) -> Iterator[Task]:
    """Fresh tasks, the most needed first. There are more than a page holds, and no two have one answer."""
    answers = set()
    for task in _dealt(game, seed):
        if task.answer not in answers:
            answers.add(task.answer)
            yield task


def _dealt(game: Game, seed: int) -> Iterator[Task]:
    game, chance = table.as_tasks_need(game), random.Random(f"worksheet {seed}")
    for skill in (skill for skill in _SKILLS if skill in skills_of(game)):
        if skill is Skill.DEAL:
            if players := [count for count in game.players if count in (3, 4)]:
                state = new_round(game, chance.choice(players))
                yield choosing.dealing(replace(state, dealer=chance.choice(state.seats)))
        elif game.has_discards or skill is not Skill.CHOOSE_DRAW:
            step = step_for(make_task(skill, game, chance), game, table.names)
            written = {"title": game.name, "game": game.name, "options": game.options, "steps": [step]}
            yield from lesson_tasks(read_lesson(written))


def _task(step: Step, board: Board) -> Task | None:
    task = None
    with limited_or_skipped():
        if attempt := attempt_at(step, board):
            attempt = attempt.settled()
            board = replace(board, state=attempt.state)
        if step.answer:
            task = question_task(step, board)
        elif step.goal and attempt:
            task = move_task(step, attempt)
    if task is None or len(cards := task.cards) > MOST_CARDS:
        return None
    return replace(
        task,
        words=step.paper() if step.paper else task.words,
        facts=(*(table.rules_for_melds(board.game) if cards else ()), *task.facts),
        reminders=(*task.reminders, *reminders.joker(cards)),
        tiles=board.game.tiles,
    )


def _mixed(task: Task, seed: int) -> Task:
    if task.hand is None or len(task.hand.rows) > 1:
        return task
    return replace(task, hand=replace(task.hand, rows=(shuffled(task.hand.rows[0], f"{seed} {task.words}"),)))
