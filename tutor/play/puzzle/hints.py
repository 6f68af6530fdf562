"""A puzzle's hints, in order: a question, then cards lit, then the move shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tutor.cards.card import without
from tutor.cards.refusal import Refusal
from tutor.cards.tile_steps import Rows, small_steps
from tutor.coach.advice import Group
from tutor.coach.coach import finishing
from tutor.coach.puzzles.puzzle import winning_line
from tutor.lessons import move_words
from tutor.lessons.signs import Sign
from tutor.play.lesson.hints import for_rearranging, pointing_at, step_by_step
from tutor.play.remark import Remark
from tutor.play.scene import Mood
from tutor.rules.game import State
from tutor.rules.moves import Add, Declare, Discard, Knock, Lay, Move, Table
from tutor.rules.view import view_of
from tutor.words.language import _
from tutor.words.markup import chips
from tutor.words.refusals import explain
from tutor.words.seats import Names

FIRST_WITH_A_TRAP = 3  # level


class Hint(NamedTuple):
    remark: Remark
    groups: tuple[Group, ...] = ()  # set apart in the hand


def hints_for(state: State, level: int, names: Callable[[], Names], begun: Rows = ()) -> list[Hint]:
    """`begun` is the table as the child has rearranged it. A win that goes on from there comes first."""
    line = winning_line(state)
    if line is None:
        words = Remark(lambda: _("You cannot win from here. Press Undo, and try another way."), Mood.POINT)
        return [Hint(replace(words, signs=(Sign.AGAIN,)))]
    onward = finishing(view_of(state), begun) if begun else ()
    move = onward[0].move if onward else line[0]
    question = Hint(Remark(lambda: _question(move, state, level), Mood.POINT))
    lit = pointing_at(move, state)
    shown = replace(lit, speech=lambda: move_words.instruction(move, state, names()), arrow=move)
    if isinstance(move, Declare | Knock) and move.card:
        melds = state.game.arrange(without(state.hand, (move.card,))).melds
        groups = tuple(Group(meld.cards, True) for meld in melds)
        one_by_one = [Hint(_together(group), groups[: at + 1]) for at, group in enumerate(groups[:2])]
        if level == 1:  # its melds lie side by side, and setting one apart would mix the others
            one_by_one = [Hint(one_by_one[0].remark, groups)]
        throw = Discard(move.card)
        shown = replace(shown, speech=lambda: move_words.instruction(throw, state, names()), arrow=throw)
        return [question, *one_by_one, Hint(shown, groups)]
    if isinstance(move, Table):
        shown = replace(shown, speech=step_by_step, arrow_goes_on=bool(onward))
        if begun and (start := _about_the_start(move, state, begun, names)):
            question = Hint(start)
        lights = for_rearranging(move, state, begun if onward else ()) or _first_tiles(move, state, begun)
        return [question, *map(Hint, lights), Hint(shown)]
    if len(state.hand) == 1 and isinstance(move, Discard):
        return [Hint(shown)]
    return [question, Hint(lit), Hint(shown)]


def for_the_youngest(hints: list[Hint]) -> list[Hint]:
    """Those that show something. Cards to keep are only set apart, since what glows is to be played."""
    showing = [hint for hint in hints if hint.remark.shows_something] or hints
    return [
        Hint(replace(remark, lit=()) if groups and not remark.arrow else remark, groups)
        for remark, groups in showing
    ]


def _question(move: Move, state: State, level: int) -> str:
    if level < FIRST_WITH_A_TRAP:
        return move_words.nudge(move, state)
    match move:
        case Declare() | Knock():
            return _("Some cards fit in two melds. Which cards fit in only one? Start with those.")
        case Lay() | Add():
            return _("Which card is hardest to get rid of? Find a place for that one first.")
        case Table():
            return _("Which tile is hardest to place? What could it go with, if you may take from the table?")
    return move_words.nudge(move, state)


def _together(group: Group) -> Remark:
    return Remark(
        lambda: _("Keep {cards} together.").format(cards=chips(group.cards)), Mood.POINT, lit=group.cards
    )


def _first_tiles(move: Table, state: State, begun: Rows) -> list[Remark]:
    """A light on the tiles to begin with, unless that is the whole rack."""
    steps = small_steps(begun or [meld.cards for meld in state.table], move.melds)
    if not steps or steps[0].source is not None or len(steps[0].tiles) == len(state.hand):
        return []
    return [replace(pointing_at(move, state), lit=steps[0].tiles)]


def _about_the_start(move: Table, state: State, begun: Rows, names: Callable[[], Names]) -> Remark | None:
    """Praise for tiles that have come nearer to `move`, and else what is wrong with them."""
    start = [meld.cards for meld in state.table]
    if len(small_steps(begun, move.melds)) < len(small_steps(start, move.melds)):
        return Remark(lambda: _("You are on the right track."), Mood.POINT)
    refusal = state.game.play(state, Table(begun))
    if not (isinstance(refusal, Refusal) and refusal.cards):
        return None
    return Remark(lambda: explain(refusal, state.game, names()), Mood.POINT, refusal.cards)
