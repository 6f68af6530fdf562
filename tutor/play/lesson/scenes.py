"""Builds the scene for a lesson's state."""

from dataclasses import replace

from tutor.lessons.model import Step
from tutor.lessons.questions.quiz import Form, Quiz
from tutor.play.lesson.lesson_state import LessonState
from tutor.play.players import Player
from tutor.play.remark import Remark
from tutor.play.scene import Area, Choose, Mood, Number, Pick, Question, Scene, Sheet
from tutor.rules.game import Did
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


def finished(title: str, steps: int, stars: int) -> Scene:
    return Scene(
        title, _(_FAREWELLS[stars - 1]), Mood.CHEER, (steps, steps), stars=stars, go_on=_("Continue")
    )


def at(scene: Scene, now: LessonState, step: Step, quiz: Quiz | None, names: Names) -> Scene:
    """Fills in `scene`, which has its title, progress and players."""
    board = now.board
    scene = replace(
        scene,
        speech=_speech(now, step, quiz, _revealed(now, quiz, scene.players), names),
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
        lit_areas=frozenset(map(Area, step.light.areas)),
        lit_seats=step.light.seats,
    )
    return _with_quiz(scene, now, quiz) if quiz else scene


def with_remark(scene: Scene, remark: Remark, quiz: Quiz | None) -> Scene:
    return replace(
        scene,
        speech=remark.speech(),
        mood=remark.mood,
        faults=remark.faults,
        lit=remark.lit or scene.lit,
        lit_areas=remark.lit_areas or scene.lit_areas,
        lit_seats=remark.lit_seats or scene.lit_seats,
        arrow=remark.arrow or scene.arrow,
        picks=remark.picks or scene.picks,
        lit_choice=remark.lit_choice,
        sum=scene.sum or (quiz.sum if quiz and remark.shows_sum and quiz.sum and quiz.sum.terms else None),
    )


def _with_quiz(scene: Scene, now: LessonState, quiz: Quiz) -> Scene:
    board, answer = now.board, now.answer
    if quiz.form in (Form.CARD, Form.CARDS) and not (board.on_table or board.hand):
        scene = replace(scene, rows=(), hand=board.pool)
    if quiz.scores:
        scene = replace(scene, sheet=Sheet(((pgettext("score so far", "Total"), quiz.scores),)))
    if answer is None:
        return replace(scene, question=_question(quiz, scene.players))
    if isinstance(answer, tuple):
        whole = sorted(answer) == sorted(scene.hand)
        return replace(scene, lit=answer, hand=answer if whole else scene.hand)
    seats = frozenset({answer}) if quiz.form is Form.SEAT else scene.lit_seats
    return replace(scene, sum=quiz.sum if quiz.sum and quiz.sum.terms else scene.sum, lit_seats=seats)


def _question(quiz: Quiz, players: tuple[Player, ...]) -> Question:
    match quiz.form:
        case Form.YES_NO:
            return Choose((pgettext("answer", "Yes"), pgettext("answer", "No")), ("check", "cross"))
        case Form.SEAT:
            labels = tuple(player.name or pgettext("answer", "Me") for player in players)
            return Choose(labels, tuple(player.picture for player in players))
        case Form.CHOICE:
            return Choose(quiz.labels, quiz.icons)
        case Form.NUMBER:
            return Number()
    return Pick(1 if quiz.form is Form.CARD else None)


def _revealed(now: LessonState, quiz: Quiz | None, players: tuple[Player, ...]) -> str:
    """The sentence that names the answer when the clicker gave it, since the buttons are then gone."""
    if not (quiz and now.revealed and isinstance(now.answer, int)):
        return ""
    question = _question(quiz, players)
    label = question.labels[now.answer] if isinstance(question, Choose) else str(now.answer)
    return _("The answer is “{answer}”.").format(answer=label.rstrip("."))


def _speech(now: LessonState, step: Step, quiz: Quiz | None, revealed: str, names: Names) -> str:
    if step.say:
        return step.say()
    state, parts = now.state, []
    # A draw from the stock tells the child nothing, once the turn has gone on.
    events = [e for e in now.news[:-1] if e.did is not Did.DREW] + list(now.news[-1:])
    news = [narrate(event, now.board.game, names) for event in events[-_NEWS:]]
    if not now.solved:
        begun = now.attempt is not None and now.attempt.made
        meanwhile = news[-1:] or [step.words() if begun else _("Watch what happens.")]
        parts = meanwhile if now.pending else [*news, step.words()]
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
