"""What the table offers the player right now: buttons, and the step of the turn."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import assert_never

from tutor.cards.card import JOKER
from tutor.play.scene import Pick, Scene
from tutor.play.table.draft import Draft, meld_of
from tutor.rules import moves
from tutor.rules.game import Did, Phase, State, TurnStep
from tutor.rules.moves import Move
from tutor.words.language import _
from tutor.words.names import move_label

HAND_IN, CLOSE, PUT_BACK = "hand-in", "close", "put-back"
COLUMNS = 3


@dataclass(frozen=True, slots=True)
class Offer:
    """A button. `name` is a move that needs no card, or one of the names above."""

    name: Move | str
    label: str
    icon: str
    lit: bool = False
    ready: bool = True

    @property
    def column(self) -> int:
        """Buttons that one game shows soon after each other never share one."""
        if self.name in (moves.Draw(), moves.Pass()):
            return 0
        return 1 if self.name in (moves.Take(), moves.Buy(), moves.Done(), PUT_BACK) else 2


def offers(scene: Scene, draft: Draft, holding: bool = False) -> list[Offer]:
    if isinstance(scene.question, Pick):
        picked = bool(draft.built)
        return [] if scene.question.count else [Offer(HAND_IN, _("Done"), "check", picked, picked)]
    state = scene.state
    if not (scene.acting and state) or state.phase in (Phase.DEAL, Phase.OVER):
        return []
    game = state.game
    asked = state.phase in (Phase.BUY, Phase.OFFER, Phase.LAY_OFF)
    found = [Offer(move, move_label(move), _icon(move), asked) for move in game.answers(state)]
    valid = [meld_of(row, game.meld_rules) for row in draft.built]
    if game.rearranges:
        changed = draft.changes(state)
        allowed = changed and all(valid) and isinstance(game.play(state, moves.Table(draft.built)), State)
        done = Offer(HAND_IN, move_label(moves.Table(())), "check", allowed)
        return [
            replace(found[0], ready=not changed),
            Offer(PUT_BACK, _("Put back"), "put-back", ready=changed),
            done,
        ]
    if asked:
        return found
    if draft.slots:
        full = len(valid) == len(draft.slots) and all(len(row) >= 3 for row in draft.built)
        full = full and (len(draft.slots) == 1 or all(valid))
        found.append(Offer(HAND_IN, move_label(moves.Lay(())), "lay", full, bool(valid) or holding))
    if (closing := game.closing(JOKER)) and not scene.simple:
        found.append(Offer(CLOSE, move_label(closing), _icon(closing), count_allows_closing(state)))
    return found


def _icon(move: Move) -> str:
    match move:
        case moves.Take() | moves.Done() | moves.Table():
            return "check"
        case moves.Draw():
            return "draw"
        case moves.Buy():
            return "buy"
        case moves.Pass():
            return "pass"
        case moves.Declare():
            return "show"
        case moves.Knock():
            return "knock"
        case moves.Lay() | moves.Add() | moves.Swap():
            return "lay"
        case moves.Discard():
            return "discard"
        case moves.DealTo() | moves.TurnUp():
            return "deal"
        case _:
            assert_never(move)


def steps_of(state: State) -> tuple[TurnStep, ...]:
    if state.phase is Phase.LAY_OFF:
        return (TurnStep.LAY_OFF,)
    last_resort = TurnStep.DRAW_INSTEAD if state.stock else TurnStep.PASS_INSTEAD
    return tuple(last_resort if step is TurnStep.DRAW_INSTEAD else step for step in state.game.steps)


def current_steps(scene: Scene) -> tuple[TurnStep, ...]:
    state = scene.state
    if state is None or state.phase in (Phase.DEAL, Phase.OVER):
        return ()
    steps = steps_of(state)
    if state.phase is not Phase.PLAY or TurnStep.DISCARD not in steps:
        return steps[:1]
    if state.turn == scene.names.you and scene.unaided:
        return steps[1:]  # lighting just one would tell whether there is a meld
    if state.turn == scene.names.you:
        laying = TurnStep.LAY in steps and _can_lay(state)
    else:
        this_turn = takewhile(lambda event: event.seat == state.turn, reversed(state.log))
        laying = any(event.did in (Did.LAID, Did.ADDED, Did.SWAPPED) for event in this_turn)
    return (TurnStep.LAY if laying else TurnStep.DISCARD,)


@lru_cache(maxsize=4)
def _can_lay(state: State) -> bool:
    return any(isinstance(move, moves.Lay | moves.Add | moves.Swap) for move in state.game.legal_moves(state))


@lru_cache(maxsize=4)
def count_allows_closing(state: State) -> bool:
    """Only where a running count shows it anyway. Elsewhere, seeing it is the game."""
    game = state.game
    if game.running_sum(state, state.actor, ()) is None:
        return False
    return any(
        isinstance(game.play(state, move), State) for move in filter(None, map(game.closing, state.hand))
    )
