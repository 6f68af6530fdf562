"""Builds the scene for a lesson's state."""

from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.model import Step
from tutor.lessons.questions.quiz import Form, Quiz, pick_count, right_picks
from tutor.lessons.signs import Sign
from tutor.play.declaring import with_real_cards
from tutor.play.lesson import pictures
from tutor.play.lesson.lesson_state import LessonState
from tutor.play.players import Player
from tutor.play.remark import Remark, say
from tutor.play.sayings import sayings
from tutor.play.scene import Area, Choose, Mood, Number, Pick, Question, Scene, Sheet
from tutor.rules.game import Did, Phase
from tutor.words.events import ending, narrate
from tutor.words.language import N_, _, pgettext
from tutor.words.seats import Names

_PRAISE = (
    N_("Well done!"),
    N_("That’s it!"),
    N_("Just right!"),
    N_("Good thinking!"),
    N_("You’ve got it!"),
    N_("Lovely!"),
    N_("Exactly!"),
)
_FAREWELLS = (
    N_("You finished the lesson! Play it again if you want more stars."),
    N_("Two stars! You are getting good at this."),
    N_("Three stars! You really know this now."),
)
_NEWS = 2  # how many of the others' moves are told


def finished(scene: Scene, stars: int) -> Scene:
    return scene._replace(
        speech=_(_FAREWELLS[stars - 1]),
        mood=Mood.CHEER,
        stars=stars,
        go_on=_("Continue"),
        goes_on_by_itself=scene.simple,
    )


def at(scene: Scene, now: LessonState, step: Step, quiz: Quiz | None, names: Names) -> Scene:
    """Fills in `scene`, which has its title, progress and players."""
    board = now.board
    speech = _speech(now, step, quiz, _revealed(now, quiz, scene.players), names)
    if step.goal and now.solved and now.state and not (scene.simple and step.praise):
        speech = say(speech, with_real_cards(now.state, LEARNER_SEAT))
    has_moved = bool(now.news or (now.attempt and now.attempt.made))
    scene = scene._replace(
        speech=speech,
        task=step.words() if _is_under_way(now) else "",
        signs=pictures.signs(now, step, quiz),
        sayings=sayings(now.state, scene.players, (LEARNER_SEAT,)) if now.state and has_moved else (),
        groups=pictures.groups(now, step, quiz, scene.simple),
        goes_on_by_itself=now.done and (now.solved or scene.simple),
        mood=Mood.HAPPY if now.solved else Mood.ASK if now.asking else Mood.TALK,
        state=now.state,
        open_hands=step.open_hands,
        rows=() if board.on_table else board.rows,
        hand=() if board.on_table else board.hand,
        tiles=board.game.tiles,
        sum=step.sum(board) if step.sum and not now.pending else None,
        acting=now.acting,
        go_on=_("Continue") if now.done else None,
        can_hint=now.acting or now.asking,
        lit=step.light.cards + (sum(board.rows, ()) if board.on_table and step.cards else ()),
        lit_areas=frozenset(map(Area, step.light.areas)) or _piles_to_choose_from(scene, now, step),
        lit_seats=step.light.seats,
    )
    return _with_quiz(scene, now, quiz) if quiz else scene


def _piles_to_choose_from(scene: Scene, now: LessonState, step: Step) -> frozenset[Area]:
    choosing = now.acting and now.state is not None and now.state.phase is Phase.DRAW and not step.arrow
    return frozenset({Area.STOCK, Area.DISCARD} if scene.simple and choosing else ())


def with_remark(scene: Scene, remark: Remark, step: Step, quiz: Quiz | None) -> Scene:
    return scene._replace(
        speech=remark.speech(),
        task=step.words() if scene.can_hint else "",
        signs=remark.signs_beside(scene.signs),
        mood=remark.mood,
        faults=remark.faults,
        stock_at_fault=remark.stock_at_fault,
        seat_at_fault=remark.seat_at_fault,
        lit=remark.lit or scene.lit,
        lit_areas=remark.lit_areas or scene.lit_areas - _piles_at_fault(scene, remark),
        lit_seats=remark.lit_seats or scene.lit_seats,
        arrow=remark.arrow or scene.arrow,
        picks=remark.picks or scene.picks,
        lit_choice=scene.lit_choice if remark.lit_choice is None else remark.lit_choice,
        sum=scene.sum or (quiz.sum if quiz and remark.shows_sum and quiz.sum and quiz.sum.terms else None),
    )


def _piles_at_fault(scene: Scene, remark: Remark) -> set[Area]:
    if scene.state and set(scene.state.discard[:1]) & set(remark.faults):
        return {Area.DISCARD}
    return {Area.STOCK} if remark.stock_at_fault else set()


def _with_quiz(scene: Scene, now: LessonState, quiz: Quiz) -> Scene:
    board, answer = now.board, now.answer
    if quiz.form in (Form.CARD, Form.CARDS) and not (board.on_table or board.hand):
        scene = scene._replace(rows=(), hand=board.pool)
    if quiz.relation and not board.on_table:
        scene = scene._replace(relation=quiz.relation)
    if quiz.scores:
        scene = scene._replace(sheet=Sheet(((pgettext("score so far", "Total"), quiz.scores),)))
    if answer is None:
        return scene._replace(question=_question(quiz, board, scene.players, scene.simple))
    if isinstance(answer, tuple):
        return pictures.with_picked(scene, board, quiz, answer)
    scene = pictures.with_melds_in_order(scene, board)
    seats = frozenset({answer}) if quiz.form is Form.SEAT else scene.lit_seats
    return scene._replace(sum=quiz.sum if quiz.sum and quiz.sum.terms else scene.sum, lit_seats=seats)


def _question(quiz: Quiz, board: Board, players: tuple[Player, ...], simple: bool = False) -> Question:
    match quiz.form:
        case Form.YES_NO:
            return Choose((pgettext("answer", "Yes"), pgettext("answer", "No")), ("check", "cross"))
        case Form.SEAT:
            labels = tuple(player.name or pgettext("answer", "Me") for player in players)
            return Choose(labels, tuple(player.picture for player in players), seats=True)
        case Form.CHOICE:
            return Choose(quiz.labels, quiz.icons)
        case Form.NUMBER:
            return Number()
    # The youngest learn at once that a card is wrong, and do not go on building on it.
    hopeless = quiz.form is Form.CARDS and (quiz.exact or simple)
    rights = right_picks(quiz) if hopeless else []
    return Pick(
        pick_count(quiz, board.pool),
        quiz.signs[0] if len(quiz.signs) == 1 and isinstance(quiz.signs[0], Sign) else None,
        joins=quiz.joins and len(board.rows) == 1,
        ordered=quiz.ordered,
        hopeless=tuple(c for c in board.pool if hopeless and not any(c in right for right in rights)),
    )


def _is_under_way(now: LessonState) -> bool:
    """Whether the child has begun a task. Its words then stay in view, but are not said again."""
    return now.attempt is not None and bool(now.attempt.made) and not now.solved


def _revealed(now: LessonState, quiz: Quiz | None, players: tuple[Player, ...]) -> str:
    """The sentence that names the answer when the clicker gave it, since the buttons are then gone."""
    if not (quiz and now.revealed and isinstance(now.answer, int)):
        return ""
    question = _question(quiz, now.board, players)
    label = question.labels[now.answer] if isinstance(question, Choose) else str(now.answer)
    return _("The answer is “{answer}”.").format(answer=label.rstrip("."))


def _speech(now: LessonState, step: Step, quiz: Quiz | None, revealed: str, names: Names) -> str:
    if step.say:
        return step.say()
    state, parts = now.state, []
    # A draw from the stock tells the child nothing, once the turn has gone on.
    events = [e for e in now.news[:-1] if e.did is not Did.DREW] + list(now.news[-1:])
    news = [narrate(event, now.board.game, names) for event in events[-_NEWS:]]
    if _is_under_way(now):
        parts = news[-1:] if now.pending else news
    elif not now.solved:
        parts = news[-1:] or [_("Watch what happens.")] if now.pending else [*news, step.words()]
    elif now.pending and news:
        parts = news[-1:]
    elif step.praise:
        parts = [revealed, step.praise(), *(news[-1:] if step.goal else ())]
    elif quiz and now.answer is not None:
        parts = [revealed or _praise(now), step.why() if step.why else quiz.because(now.answer)]
    else:
        last = [ending(state, names)] if state and state.over else news[-1:]
        # With moves after the goal, the praise came before them.
        parts = last if step.after and news else [_praise(now), *last]
    return " ".join(filter(None, parts))


def _praise(now: LessonState) -> str:
    return _(_PRAISE[now.index % len(_PRAISE)])
