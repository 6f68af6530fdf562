"""A lesson being played. It keeps a list of states, which both Undo and the clicker's Back step through."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Refusal
from tutor.coach import coach
from tutor.lessons.attempt import AUTO, Attempt
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import Severity
from tutor.lessons.model import Lesson
from tutor.lessons.playthrough import attempt_at, board_for, play_step, start_of
from tutor.lessons.search import on_solution, out_of_reach
from tutor.play.declaring import as_gesture
from tutor.play.lesson import hints, scenes, verdicts
from tutor.play.lesson.free_round import SKIP, FreeRound
from tutor.play.lesson.lesson_state import LessonState
from tutor.play.lesson.lookups import Lookups
from tutor.play.lesson.results import LessonResults
from tutor.play.players import LEARNER, Player
from tutor.play.record import Record
from tutor.play.remark import Remark
from tutor.play.scene import Answer, Mood, Scene
from tutor.play.session import Session
from tutor.rules.moves import DealTo, Lay, Move
from tutor.rules.view import view_of
from tutor.words import language
from tutor.words.language import _

MISSES_TO_URGE = 2
CHILDRENS_COURSE = "kids"
_KEEPS_NOTHING = Record()


class LessonSession(Session):
    _remark: Remark | None
    _hints_given: int
    _misses: int
    _lookups: Lookups
    _scene: tuple[object, Scene] | None
    _round: FreeRound | None = None  # in a `play` step

    def __init__(
        self,
        lesson: Lesson,
        record: Record = _KEEPS_NOTHING,
        learner: Player = LEARNER,
        step: int = 0,
        course: str = "",
    ) -> None:
        self.lesson = lesson
        self._course = course or lesson.id.partition("/")[0]
        self._simple = self._course == CHILDRENS_COURSE
        self._record = record
        self._learner = learner
        self._results = LessonResults(lesson, record, self._simple)
        self._states: list[LessonState] = []
        self._begin(step if 0 <= step < len(lesson.steps) else 0)

    @property
    def step(self) -> int:
        return self._now.index

    @property
    def stars(self) -> int:
        return self._results.stars

    def scene(self) -> Scene:
        """A tap asks for it several times, so it is kept until the state or the remark changes."""
        if self._round:
            return self._new_scene()
        about = (language.current(), self._remark, self._misses)
        if self._scene is None or self._scene[0] != about:
            self._scene = about, self._new_scene()
        return self._scene[1]

    def _new_scene(self) -> Scene:
        now, title, steps = self._now, self.lesson.title(), len(self.lesson.steps)
        progress = (now.index + now.solved, steps)
        if self._round:
            return self._round.scene()._replace(title=title, progress=progress, course=self._course)
        scene = Scene(title, "", progress=progress, course=self._course, simple=self._simple)
        if now.step is None:
            return scenes.finished(scene._replace(players=(self._learner,)), self.stars)
        scene = scene._replace(
            timed=now.step.clock,
            slow_deal=True,
            players=self._lookups.players(),
            can_undo=self._last_choice() is not None,
            urge_hint=self._misses >= MISSES_TO_URGE,
        )
        quiz = self._lookups.quiz() if now.step.ask and not now.pending else None
        scene = scenes.at(scene, now, now.step, quiz, self._lookups.names())
        if now.step.arrow and scene.can_hint:
            shown = self._lookups.hints[-1]
            scene = scene._replace(
                arrow=shown.arrow,
                picks=shown.picks,
                lit=shown.lit or scene.lit,
                lit_choice=shown.lit_choice,
            )
        scene = scenes.with_remark(scene, self._remark, now.step, quiz) if self._remark else scene
        return scene._replace(arrow=as_gesture(scene.arrow))

    def move(self, move: Move) -> None:
        now = self._now
        self._in_round(lambda round_: round_.move(move))
        if not (now.step and now.attempt and now.acting):
            return
        move = verdicts.meant(move, now.attempt, self.lesson.steps[now.index + 1 :])
        after = now.attempt.play(move)
        if isinstance(after, Refusal):
            self._slip(verdicts.against_the_rules(now.step, now.attempt, move, after, self._lookups.names))
        elif out_of_reach(after):
            self._slip(verdicts.not_what_was_asked(now.step, now.attempt, after))
        else:
            self._reach(now.with_attempt(after))
            self._after_move(after, move)

    def answer(self, answer: Answer) -> None:
        now = self._now
        self._in_round(lambda round_: round_.answer(answer))
        if not (now.step and now.asking and self._lookups.is_an_answer(answer)):
            return
        if slip := verdicts.wrong_answer(now.step, self._lookups.quiz, answer, sum(now.board.rows, ())):
            self._slip(slip)
        else:
            self._reach(replace(now, answer=answer))

    def go_on(self) -> None:
        now = self._now
        if now.step is None:
            self.finished = True
        elif now.done:
            self._enter(now.index + 1, now.board)
        elif self._lost_the_round:
            self._return_to(
                next(place for place, state in enumerate(self._states) if state.index == now.index)
            )

    def command(self, name: str) -> None:
        if name == SKIP and self._lost_the_round:
            self._enter(self.step + 1, self._now.board)

    def hint_from(self, rows: tuple[Cards, ...]) -> None:
        if self._round:
            self._round.hint_from(rows)
        else:
            self.hint()

    def hint(self) -> None:
        self._in_round(FreeRound.hint)
        if self._now.acting or self._now.asking:
            hints = self._lookups.hints
            self._remark = hints[min(self._hints_given, len(hints) - 1)]
            self._hints_given += 1
            if self._hints_given >= len(hints) and not (self._now.step and self._now.step.arrow):
                self._results.tried(self.step, right=False)  # the last hint gives the answer away
            self._misses = 0

    def drop_correction(self) -> None:
        if self._remark and self._remark.mood is Mood.OOPS:
            self._remark, self._misses = None, 0

    def time_up(self) -> None:
        """Slowness costs nothing in a lesson, so the turn begins again."""
        self._remark = hints.after_time_up()

    def undo(self) -> None:
        self._in_round(FreeRound.undo)
        if (choice := self._last_choice()) is not None:
            self._return_to(choice)

    @property
    def pending(self) -> bool:
        return self._round.pending if self._round else self._now.pending

    def tick(self) -> None:
        now = self._now
        self._in_round(FreeRound.tick)
        if not (now.attempt and now.pending):
            return
        after = now.attempt.tick()
        self._reach(now.with_attempt(after, now.news + after.state.events_since(now.attempt.state)))
        if after.goal and after.made and not after.pending and out_of_reach(after):
            self._start_over()

    def thought(self) -> Callable[[], object] | None:
        if self._round:
            return self._round.thought()
        attempt = self._now.attempt
        return partial(coach.advise, view_of(attempt.state)) if attempt and attempt.cue is AUTO else None

    def forward(self) -> None:
        now = self._now
        if now.asking or now.acting:
            self._results.tried(self.step, right=False)
        if self._lost_the_round:
            self.command(SKIP)
        elif self._round and not now.done:
            self._in_round(FreeRound.forward)
        elif now.asking:
            self._reach(replace(now, answer=self._lookups.quiz().right, revealed=True))
        elif not now.acting:
            super().forward()
        elif move := self._lookups.hints[-1].arrow:
            self.move(move)
        else:
            self._start_over()

    def back(self) -> None:
        self.finished = False
        if len(self._states) == 1 and self.step > 0:
            # A lesson that was resumed has no past, so the step before is played to make one.
            earlier = LessonSession(
                self.lesson, learner=self._learner, step=self.step - 1, course=self._course
            )
            while earlier.step < self.step:
                earlier.forward()
            self._states = earlier._states
        if len(self._states) > 1:
            self._return_to(len(self._states) - 2)

    def outline(self) -> tuple[str, ...]:
        return tuple(step.words() for step in self.lesson.steps)

    def jump(self, step: int) -> None:
        if 0 <= step < len(self.lesson.steps):
            self.finished = False
            self._begin(step)

    def note(self) -> tuple[tuple[str, str], ...]:
        note = self.lesson.note
        parts = ((_("Aim"), note.aim), (_("The usual mistake"), note.mistake))
        return tuple((heading, text()) for heading, text in parts if text)

    def question_for_the_class(self) -> str:
        return self.lesson.note.question() if self.lesson.note.question else ""

    @property
    def _now(self) -> LessonState:
        return self._states[-1]

    @property
    def _lost_the_round(self) -> bool:
        return self._round is not None and self._round.state.over and not self._now.solved

    def _in_round(self, action: Callable[[FreeRound], None]) -> None:
        """Does it in the free round, if there is one, and keeps the new position for the clicker's Back."""
        round_, now = self._round, self._now
        if round_:
            action(round_)
            if round_.state is not now.board.state:
                board = replace(now.board, state=round_.state)
                self._states.append(replace(now, board=board, plays=tuple(round_.round.plays)))

    def _begin(self, index: int) -> None:
        self._states = []
        self._open(index, start_of(self.lesson, index))

    def _enter(self, index: int, last: Board) -> None:
        if index == len(self.lesson.steps):
            self._reach(LessonState(index, None, last))
            self._record.finished_lesson(self.lesson.id, self.stars)
            return
        step = self.lesson.steps[index]
        board = board_for(self.lesson, step, last)
        if not step.position:
            try:
                play_step(step, board)
            except Malformed:  # the learner's right answer left other cards than this step needs
                board = start_of(self.lesson, index)
        self._open(index, board)

    def _open(self, index: int, board: Board) -> None:
        step = self.lesson.steps[index]
        self._reach(LessonState(index, step, board, attempt_at(step, board)))
        self._record.reached(self.lesson.id, index)

    def _reach(self, state: LessonState) -> None:
        self._states.append(state)
        self._round = None
        if state.step and state.step.play:
            self._round = FreeRound(
                state.step, state.board.table, state.plays, self._learner, self._record, self._simple
            )
        self._remark = None
        self._hints_given = self._misses = 0
        self._lookups = Lookups(state, self._learner, self._simple)
        self._scene = None
        if state.solved:
            self._results.tried(self.step, right=True)

    def _return_to(self, place: int) -> None:
        state = self._states[place]
        del self._states[place:]
        self._reach(state)

    def _after_move(self, attempt: Attempt, move: Move) -> None:
        now, miss = self._now, attempt.miss()
        if isinstance(move, DealTo) and now.done and now.step and not now.step.praise:
            self._states.pop()  # the deal flows on, with no stop for praise
            self._enter(now.index + 1, now.board)
        elif isinstance(move, Lay) and miss and miss.severity is Severity.ASTRAY and not on_solution(attempt):
            self._remark = Remark(miss.words, Mood.TALK)

    def _start_over(self) -> None:
        """Restarts the step, when it turns out only after later moves that the goal is out of reach."""
        self._results.tried(self.step, right=False)
        self._return_to(self._choices()[0])
        self._remark = Remark(lambda: _("That did not work out, so let us try again."), Mood.TALK)

    def _slip(self, slip: verdicts.Correction) -> None:
        self._remark = slip.remark
        self._misses += 1
        self._results.slipped(self.step, slip.code)

    def _choices(self) -> list[int]:
        """The moments of this step at which the learner was to move."""
        return [
            place for place, state in enumerate(self._states) if state.index == self.step and state.acting
        ]

    def _last_choice(self) -> int | None:
        return max((place for place in self._choices() if place < len(self._states) - 1), default=None)
