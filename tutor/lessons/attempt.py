"""A step in progress: the table, the scripted moves to come, and the learner's moves. Immutable."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self, assert_never

from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend
from tutor.coach import coach
from tutor.lessons.goals.goal import LEARNER_SEAT, Goal, Made, Miss, TaskSoFar
from tutor.rules.game import Phase, State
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
from tutor.rules.view import view_of


class Auto(StrEnum):
    AUTO = "auto"


AUTO = Auto.AUTO
ScriptedMove = Move | Auto
Script = tuple[ScriptedMove, ...]


@dataclass(frozen=True, slots=True)
class Attempt:
    """`script` plays by itself, for any seat. `others` are played whenever another seat is to act.

    An `auto` that ends `others` or `solution` goes on for as long as it is needed.
    """

    state: State
    script: Script = ()
    goal: Goal | None = None
    solution: Script = ()
    others: Script = ()
    after: Script = ()
    made: tuple[Made, ...] = ()
    solved: bool = False
    refused_script: tuple[ScriptedMove, Refusal] | None = None  # the first that could not be made

    @property
    def pending(self) -> bool:
        return self.cue is not None

    @property
    def acting(self) -> bool:
        """Whether it waits for the learner's move."""
        return self._at_work and not self.script and self.state.actor == LEARNER_SEAT

    @property
    def stuck(self) -> bool:
        return self.goal is not None and not (self.solved or self.acting or self.pending)

    @property
    def endless(self) -> bool:
        return self.others[-1:] == (AUTO,)

    @property
    def cue(self) -> ScriptedMove | None:
        """What happens next by itself. Another player who is not told to buy, passes."""
        theirs = self.state.actor != LEARNER_SEAT
        if not self.script and not (self._at_work and theirs):
            return None
        cue = next(iter(self.script or self.others), None)
        if self.state.phase is Phase.BUY and theirs and cue not in (Buy(), Pass(), AUTO):
            return Pass()
        return cue

    def miss(self) -> Miss | None:
        spend(10 + 4 * len(self.made))
        return self.goal(TaskSoFar(self.made, self.state)) if self.goal else None

    def play(self, move: Move) -> Self | Refusal:
        """The learner's move."""
        after = self.state.game.play(self.state, move)
        if isinstance(after, Refusal):
            return after
        return replace(self, state=after, made=(*self.made, Made(self.state, move, after)))._judged()

    def tick(self) -> Self:
        cue, state = self.cue, self.state
        assert cue is not None
        if state.over:
            refused_script = None if cue is AUTO else (cue, Refusal(Code.ROUND_OVER))
            return replace(self, script=(), refused_script=self.refused_script or refused_script)
        after = state.game.play(state, coach.advise(view_of(state)).move if isinstance(cue, Auto) else cue)
        if isinstance(after, Refusal):
            assert cue is not AUTO, f"the coach's move was refused: {after}"
            # The learner played otherwise than the author did, so the coach plays for the others.
            others = () if self.script else (AUTO,)
            return replace(self, script=(), others=others, refused_script=self.refused_script or (cue, after))
        used = cue is not AUTO or after.over or after.actor != state.actor
        moved = replace(self, state=after)
        if used and self.script[:1] == (cue,):
            moved = replace(moved, script=self.script[1:])
        elif used and not self.script and self.others[:1] == (cue,) and self.others != (AUTO,):
            moved = replace(moved, others=self.others[1:])
        return moved._judged()

    def settled(self) -> Self:
        """When all that is pending has happened."""
        attempt = self
        while attempt.pending:
            attempt = attempt.tick()
        return attempt

    @property
    def _at_work(self) -> bool:
        return self.goal is not None and not self.solved and not self.state.over

    def _judged(self) -> Self:
        if self.made and not self.solved and self.miss() is None:
            return replace(self, solved=True, script=self.after)
        return self


def unordered(move: ScriptedMove) -> object:
    """Equal for two moves that differ only in the order of their cards."""
    match move:
        case Lay(melds) | Table(melds):
            return type(move), tuple(sorted(tuple(sorted(meld)) for meld in melds))
        case Knock(card):
            return Knock(card)
        case Add(card, meld):
            return move if card.is_joker else Add(card, meld)
        case Swap():
            return move
        case Auto() | DealTo() | TurnUp() | Draw() | Take() | Discard() | Declare() | Done() | Buy() | Pass():
            return move
        case _:
            assert_never(move)
