"""What a lesson shows besides its words: signs, melds that stand apart, and the cards after an answer."""

from tutor.cards.card import Card, Cards, without
from tutor.cards.meld import Meld, read_meld
from tutor.cards.work_limit import limited_or_skipped
from tutor.coach import coach
from tutor.coach.advice import Group
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.model import Step
from tutor.lessons.questions.quiz import Form, Quiz
from tutor.lessons.signs import Sign, Signs
from tutor.play import move_signs
from tutor.play.lesson.lesson_state import LessonState
from tutor.play.scene import Area, Scene
from tutor.rules.game import Did, Phase
from tutor.rules.moves import Draw, Take
from tutor.rules.view import view_of
from tutor.words.markup import pieces

_LARGEST_GROUPED = 20
# Goals that do not ask the child to find the melds.
_NO_SECRET = {"drew", "took", "drew-or-took", "bought", "passed", "turn-ended", "round-over"}
_WINNING = {"declared", "won", "went-out", "gin", "knocked"}
_AREA_SIGNS = {Area.STOCK: Sign.DRAW, Area.DISCARD: Sign.TAKE}


def signs(now: LessonState, step: Step, quiz: Quiz | None) -> Signs:
    if now.solved:
        outcome = now.state.outcome if now.state and step.goal else None
        if outcome and LEARNER_SEAT in outcome.winners:
            return (Sign.WIN,)
        if step.goal and now.state and any(event.did is Did.REFILLED for event in now.state.log[-1:]):
            return (Sign.SHUFFLE,)
        return quiz.verdict if quiz and quiz.verdict else (Sign.YES,)
    begun = now.attempt is not None and bool(now.attempt.made)
    if step.signs and not begun:
        return step.signs
    if quiz:
        # The app does not know what an author's own question asks, only which cards it is about.
        about = quiz.signs or _of_lit_piles(step) or _named_in(step.words()) or _few(step.cards)
        return (*about, Sign.QUESTION)
    if step.say:
        return _of_lit_piles(step) or _of_melds(step, now.board)
    return _of_task(now, step) if now.acting else ()


def _named_in(text: str) -> Signs:
    return tuple(piece for piece in pieces(text) if isinstance(piece, Card))[:3]


def _few(rows: tuple[Cards, ...]) -> Signs:
    return rows[0] if len(rows) == 1 and len(rows[0]) <= 3 else ()


def _of_lit_piles(step: Step) -> Signs:
    piles = tuple(sign for area, sign in _AREA_SIGNS.items() if area in step.light.areas)
    return (piles[0], Sign.OR, piles[1]) if len(piles) == 2 else piles


def _of_melds(step: Step, board: Board) -> Signs:
    melds = [read_meld(row, board.game.meld_rules) for row in step.cards]
    kinds = [Sign(meld.kind.value) for meld in melds if isinstance(meld, Meld)]
    return tuple(dict.fromkeys(kinds)) if len(kinds) == len(melds) else ()


def _of_task(now: LessonState, step: Step) -> Signs:
    assert now.attempt and step.goal
    state, named = now.attempt.state, step.goal.named
    has_drawn = any(isinstance(made.move, Draw | Take) for made in now.attempt.made)
    if state.phase is Phase.DRAW and not has_drawn and (piles := named.keys() & {"drew", "took"}):
        return move_signs.of_move(Draw() if "drew" in piles else Take(), state)
    if state.phase is Phase.PLAY and "laid" in named:
        kind = {"set": Sign.SET, "group": Sign.SET, "run": Sign.RUN}.get(str(named["laid"]))
        return (kind, Sign.QUESTION) if kind else (Sign.SET, Sign.OR, Sign.RUN)
    if state.phase is Phase.PLAY and "opened" in named and state.game.has_contracts:
        return tuple(Sign(kind.value) for kind in dict.fromkeys(state.game.contract(state.round)))
    if state.phase is Phase.PLAY and named.keys() & {"added", "opened"}:
        return (Sign.SET, Sign.OR, Sign.RUN)
    turn = move_signs.of_turn(state)
    return (*turn, Sign.WIN) if state.phase is Phase.PLAY and named.keys() & _WINNING else turn


def groups(now: LessonState, step: Step, quiz: Quiz | None, simple: bool) -> tuple[Group, ...]:
    """The melds in the child's hand, unless finding them is the task."""
    state = now.state
    if not state or state.over or state.phase is Phase.DEAL or state.game.tiles:
        return ()
    if not now.solved:
        if step.ask and not (quiz and quiz.form is Form.SEAT):
            return ()
        if step.goal and not (simple or step.goal.named.keys() <= _NO_SECRET):
            return ()
    if len(state.hands[LEARNER_SEAT]) <= _LARGEST_GROUPED:
        with limited_or_skipped():
            found = coach.groups(view_of(state, LEARNER_SEAT))
            return tuple(group for group in found if group.complete or simple)
    return ()


def with_picked(scene: Scene, board: Board, quiz: Quiz, picked: Cards) -> Scene:
    """The right answer as a row in order, or in the row that it belongs to."""
    if board.on_table:
        return scene._replace(lit=picked)
    rows = list(scene.rows)
    fitting = (index for index, row in enumerate(rows) if _meld(board, row + picked))
    home = next(fitting, 0 if len(rows) == 1 else None) if quiz.joins else None
    if home is None:
        rows.append(picked if quiz.ordered else _in_order(board, picked))
    else:
        rows[home] = _in_order(board, rows[home] + picked)
    return scene._replace(rows=tuple(rows), hand=without(scene.hand, picked), lit=picked)


def with_melds_in_order(scene: Scene, board: Board) -> Scene:
    return scene._replace(rows=tuple(_meld(board, row) or row for row in scene.rows))


def _meld(board: Board, cards: Cards) -> Cards:
    meld = read_meld(cards, board.game.meld_rules)
    return meld.cards if isinstance(meld, Meld) else ()


def _in_order(board: Board, cards: Cards) -> Cards:
    return _meld(board, cards) or tuple(sorted(cards, key=lambda card: card.rank))
