"""One puzzle being solved: the moves so far, the misses and the hints."""

from collections.abc import Callable
from dataclasses import replace

from tutor.cards.card import Cards
from tutor.cards.refusal import Code, Refusal
from tutor.coach.advice import Group
from tutor.coach.puzzles.puzzle import Puzzle, winning_line
from tutor.lessons.goals.goal import saying
from tutor.play import move_signs
from tutor.play.practice.hints import going_on
from tutor.play.puzzle.hints import FIRST_WITH_A_TRAP, for_the_youngest, hints_for
from tutor.play.puzzle.verdicts import no_win
from tutor.play.record import Record
from tutor.play.remark import Remark
from tutor.play.scene import Mood
from tutor.rules.game import Phase, State
from tutor.rules.moves import Discard, Draw, Move, Take
from tutor.words.language import N_
from tutor.words.refusals import explain
from tutor.words.seats import Names

# The usual words offer a draw, or speak of one that the child never made.
_IN_A_PUZZLE = {
    Code.NOTHING_PLAYED: N_("First put your tiles on the table. Then press Done."),
    Code.DRAWN_ALREADY: N_("You need no more cards. You can win with those you have."),
}


class PuzzleAttempt:
    """A move that spoils the win is let through, since finding that out is the puzzle."""

    def __init__(self, puzzle: Puzzle, level: int, record: Record, names: Callable[[], Names]) -> None:
        self.states = [puzzle.state]
        self.remark: Remark | None = None
        self.groups: tuple[Group, ...] = ()
        self.misses = 0
        self.misses_since_hint = 0
        self.was_shown = False  # a move, by the last rung of a hint
        self._level, self._record, self._names = level, record, names
        self._rung = 0
        self._begun: tuple[Cards, ...] = ()  # the table at the last hint

    @property
    def state(self) -> State:
        return self.states[-1]

    def move(self, move: Move) -> None:
        state = self.state
        after = state.game.play(state, _as_a_win(move, state))
        if isinstance(after, Refusal):
            self._refuse(move, after)
        elif _has_won(after, state.turn) or (not after.over and after.actor == state.turn and move != Draw()):
            self._reach([*self.states, after])
        else:
            verdict = no_win(state, move, after, self._level < FIRST_WITH_A_TRAP)
            if verdict.starts_over:
                self._reach(self.states[: 1 + (self.states[0].phase is Phase.DRAW)])
            self._correct(verdict.remark, verdict.is_a_miss)

    def hint(self, without_words: bool, begun: tuple[Cards, ...] = ()) -> None:
        before, self._begun = self._begun or tuple(meld.cards for meld in self.state.table), begun
        if begun and self.remark and (again := going_on(self.remark, before, begun)):
            self.remark = again
            return
        hints = hints_for(self.state, self._level, self._names, begun)
        if without_words:
            hints = for_the_youngest(hints)
        if hints[0].remark.faults and begun != before:  # a new mistake is explained first
            self._rung = 0
        self.remark, self.groups = hints[min(self._rung, len(hints) - 1)]
        self._rung += 1
        self.misses_since_hint = 0
        self.was_shown |= self.remark.arrow not in (None, Take())

    def drop_correction(self) -> None:
        if self.remark and self.remark.mood is Mood.OOPS:
            self.remark = None

    def undo(self) -> None:
        self._reach(self.states[:-1] or self.states)

    def show_next_move(self) -> None:
        self.was_shown = True
        if line := winning_line(self.state):
            self.move(line[0])
        else:
            self.undo()

    def _refuse(self, move: Move, refusal: Refusal) -> None:
        state = self.state
        self._record.mistake(refusal.code.value)
        signs = move_signs.of_wrong_move(move, state, refusal.cards)
        remark = Remark(
            lambda: explain(refusal, state.game, self._names()),
            Mood.OOPS,
            refusal.cards,
            signs=signs,
            stock_at_fault=move == Draw(),
        )
        if state.phase is Phase.DRAW:  # the usual words would offer the stock too
            remark = replace(
                remark,
                speech=saying(N_("First take {cards} from the discard pile."), cards=state.discard[:1]),
            )
        elif refusal.code in _IN_A_PUZZLE:
            remark = replace(remark, speech=saying(_IN_A_PUZZLE[refusal.code]))
        self._correct(remark, is_a_miss=refusal.code not in _IN_A_PUZZLE)

    def _correct(self, remark: Remark, is_a_miss: bool) -> None:
        self.remark = remark
        self.misses += is_a_miss
        self.misses_since_hint += 1

    def _reach(self, states: list[State]) -> None:
        self.states, self.remark, self.groups, self._rung = states, None, (), 0


def _has_won(state: State | Refusal, seat: int) -> bool:
    return isinstance(state, State) and state.outcome is not None and seat in state.outcome.winners


def _as_a_win(move: Move, state: State) -> Move:
    """Throwing the card to spare is the declaration or the knock, if that wins."""
    closing = state.game.closing(move.card) if isinstance(move, Discard) else None
    return closing if closing and _has_won(state.game.play(state, closing), state.turn) else move
