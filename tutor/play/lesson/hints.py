"""A lesson's hints, in order: a question, then the cards lit, then the move shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from tutor.cards.card import without
from tutor.cards.tile_steps import Rows, small_steps
from tutor.lessons import move_words
from tutor.lessons.attempt import Attempt
from tutor.lessons.model import Step
from tutor.lessons.questions.quiz import Form, Quiz
from tutor.lessons.search import on_solution
from tutor.lessons.text import Text
from tutor.play import move_signs
from tutor.play.remark import Remark
from tutor.play.scene import Area, Mood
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
)
from tutor.words.language import _
from tutor.words.markup import chips
from tutor.words.seats import Names


def for_a_task(step: Step, attempt: Attempt, move: Move | None, names: Callable[[], Names]) -> list[Remark]:
    if move is None:
        return [Remark(lambda: _("I see no way on from here. Press Undo, and try another move."), Mood.POINT)]
    state = attempt.state
    questions = _own_questions(step, attempt) or (lambda: move_words.nudge(move, state),)
    lights = pointing_at(move, state)
    shown = replace(lights, speech=lambda: move_words.instruction(move, state, names()), arrow=move)
    middle = [lights]
    if isinstance(move, Table):
        if len(small_steps([meld.cards for meld in state.table], move.melds)) > 1:
            shown = replace(shown, speech=step_by_step)  # each step has words of its own
            if step.arrow and not step.hints:  # a question would come with its own answer
                return [shown]
        if len(lights.lit) == len(state.hand):  # a light on the whole rack tells nothing
            middle = for_rearranging(move, state)[:1] or middle
    return [*(Remark(question, Mood.POINT) for question in questions), *middle, shown]


def for_rearranging(move: Table, state: State, begun: Rows = ()) -> list[Remark]:
    """The melds to take apart, and then a meld to aim for. Nothing if no meld is taken apart."""
    start = [meld.cards for meld in state.table]
    old = list(filter(None, begun)) or start
    apart = [row for row in old if all(without(row, new) for new in move.melds)]
    new = [row for row in move.melds if all(without(meld, row) for meld in (*old, *start))]
    if not (apart and new):
        return []
    aim = max(new, key=lambda row: -len(without(row, state.hand)))
    return [
        Remark(
            lambda: _("The tiles that are lit up must be laid in a new way."), Mood.POINT, lit=sum(apart, ())
        ),
        Remark(lambda: _("Try to make {cards}.").format(cards=chips(aim)), Mood.POINT, lit=aim),
    ]


def step_by_step() -> str:
    return _("One step at a time.")


def after_time_up() -> Remark:
    return Remark(
        lambda: _("Time is up! In a real game you would draw a tile now, but here you can try again."),
        Mood.ASK,
    )


def pointing_at(move: Move, state: State) -> Remark:
    lights = Remark(
        _look, Mood.POINT, lit=move_words.from_hand(move, state), signs=move_signs.of_move(move, state)
    )
    match move:
        case DealTo(seat):
            return replace(lights, lit_seats=frozenset({seat}))
        case Draw():
            return replace(lights, lit_areas=frozenset({Area.STOCK}))
        case TurnUp() | Take() | Buy():
            return replace(lights, lit=state.discard[:1], lit_areas=frozenset({Area.DISCARD}))
        case Lay() | Add() | Swap() | Discard() | Declare() | Knock() | Done() | Pass() | Table():
            return lights if lights.lit else replace(lights, lit_areas=frozenset({Area.HAND}))
        case _:
            assert_never(move)


def for_a_question(step: Step, quiz: Callable[[], Quiz]) -> list[Remark]:
    asked = quiz()
    right = asked.right
    hints = [Remark(question, Mood.POINT) for question in step.hints or (lambda: quiz().nudge,)]
    if isinstance(right, tuple):
        if len(right) > 1:
            hints.append(Remark(lambda: _("Start with the one that is lit."), Mood.POINT, lit=right[:1]))
        else:
            hints.append(Remark(_look, Mood.POINT, lit=right))
        return [
            *hints,
            Remark(
                lambda: _("Pick {cards}.").format(cards=chips(right)),
                Mood.POINT,
                lit=() if asked.ordered else right,
                picks=right,
            ),
        ]
    if asked.sum and len(asked.sum.terms) > 1:
        hints.append(
            Remark(
                lambda: _("Here is the sum. What does it make?"), Mood.POINT, lit=asked.lit, shows_sum=True
            )
        )
    elif asked.lit:
        hints.append(Remark(_look, Mood.POINT, lit=asked.lit))

    def answer() -> str:
        if asked.form is Form.NUMBER:
            return _("The answer is {number}.").format(number=right)
        return step.why() if step.why else quiz().because(right) or _("It is the one that is lit.")

    choice = None if asked.form is Form.NUMBER else right
    seats = frozenset({right} if asked.form is Form.SEAT else ())
    return [
        *hints,
        Remark(answer, Mood.POINT, lit=asked.lit, lit_seats=seats, lit_choice=choice, shows_sum=True),
    ]


def _own_questions(step: Step, attempt: Attempt) -> tuple[Text, ...]:
    """The author's hints for the next move: one for each move, and all that are left for the last."""
    made = len(attempt.made)
    if made and not (on_solution(attempt) and made < len(step.solution)):
        return ()
    return step.hints[made:] if made + 1 >= len(step.solution) else step.hints[made : made + 1]


def _look() -> str:
    return _("Look at what is lit up.")
