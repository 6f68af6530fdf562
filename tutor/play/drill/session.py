"""A drill: one fresh task after another, until three in a row are right."""

import random
from collections.abc import Callable, Mapping
from functools import cache, partial

from tutor.coach.drills.skills import Skill, skill_for, skills_of
from tutor.coach.drills.tasks import Task, make_task
from tutor.lessons.model import read_lesson
from tutor.lessons.signs import Sign
from tutor.play.drill.steps import step_for
from tutor.play.lesson.session import CHILDRENS_COURSE, LessonSession
from tutor.play.players import COMPUTER_PLAYERS, LEARNER, Player, names_of
from tutor.play.practice.preload import warm_up
from tutor.play.record import Record
from tutor.play.remark import say
from tutor.play.scene import Answer, Mood, Scene
from tutor.play.session import Session
from tutor.rules.moves import Move
from tutor.rules.position import read_game
from tutor.words.language import _

IN_A_ROW = 3
_ONLY_IF_TRICKY = (Skill.DEAL, Skill.TURN)


class _MistakesOnly(Record):
    """A record that stores only mistakes: a drill earns no stars and does not advance the course."""

    def __init__(self, record: Record) -> None:
        self._record = record

    def mistake(self, code: str) -> None:
        self._record.mistake(code)


class DrillSession(Session):
    """A drill in progress. `mistakes` gives a weight to each refusal's code or skill.

    With a `topic`, every task is of that skill.
    """

    def __init__(
        self,
        game: str,
        mistakes: Mapping[str, float],
        seed: int,
        record: Record,
        learner: Player = LEARNER,
        topic: Skill | None = None,
    ) -> None:
        self._topic = topic
        self._game = read_game(game)
        self._chance = random.Random(seed)
        self._record = record
        self._learner = learner
        self._tricky = {
            code: (skill, weight)
            for code, weight in sorted(mistakes.items())
            if weight > 0 and (skill := skill_for(code, self._game))
        }
        self._streak: list[Skill] = []
        self._cheering = False
        self._missed = self._solved = False
        self._task: LessonSession | None = None  # the first is made while the guide says what a drill is
        self._plan(self._next_skill())

    def scene(self) -> Scene:
        progress = (len(self._streak), IN_A_ROW)
        simple = self._game.name == CHILDRENS_COURSE
        bare = Scene(
            _title(), "", progress=progress, course=self._game.name, simple=simple, goes_on_by_itself=simple
        )
        if self._cheering:
            speech = _("Three in a row! Practice makes perfect.")
            return bare._replace(speech=speech, mood=Mood.CHEER, signs=(Sign.WIN, Sign.STAR), go_on=_("Done"))
        if not self._task:
            speech = _("I give you small tasks, one at a time. Can you get three right in a row?")
            return bare._replace(
                speech=speech, mood=Mood.ASK, signs=(Sign.YES,) * IN_A_ROW, go_on=_("I am ready")
            )
        scene = self._task.scene()
        if self._solved:
            scene = scene._replace(speech=say(scene.speech, self._what_is_left()), can_undo=False)
        return scene._replace(progress=progress)

    def move(self, move: Move) -> None:
        self._try(lambda task: task.move(move))

    def answer(self, answer: Answer) -> None:
        self._try(lambda task: task.answer(answer))

    def go_on(self) -> None:
        if self._cheering:
            self.finished = True
        elif len(self._streak) == IN_A_ROW:
            self._cheering = True
        elif self._between_tasks:
            self._deal()

    def hint(self) -> None:
        if self._task:
            self._task.hint()

    def drop_correction(self) -> None:
        if self._task:
            self._task.drop_correction()

    def undo(self) -> None:
        self._try(LessonSession.undo)

    @property
    def pending(self) -> bool:
        return self._task is not None and self._task.pending

    def tick(self) -> None:
        self._try(LessonSession.tick)

    def thought(self) -> Callable[[], object] | None:
        return self._next_task if self._between_tasks else partial(warm_up, self._game)

    def forward(self) -> None:
        if self._between_tasks:
            self.go_on()
        else:
            self._try(LessonSession.forward)

    @property
    def _between_tasks(self) -> bool:
        return self._solved or not self._task

    def _what_is_left(self) -> str:
        if self._missed:
            return _("Now try a new one like it.")
        return _("Just one more!") if len(self._streak) == IN_A_ROW - 1 else ""

    def _next_skill(self) -> Skill:
        """The trickier a skill, the likelier it is, but each gets its turn in a streak."""
        if self._topic:
            return self._topic
        weights: dict[Skill, float] = {}
        for skill, weight in self._tricky.values():
            weights[skill] = weights.get(skill, 0) + weight
        weights = weights or {skill: 1 for skill in skills_of(self._game) if skill not in _ONLY_IF_TRICKY}
        fresh = [skill for skill in weights if skill not in self._streak] or list(weights)
        return self._chance.choices(fresh, [weights[skill] for skill in fresh])[0]

    def _plan(self, skill: Skill) -> None:
        """The task has a seed of its own, so it is the same whichever thread makes it."""
        seed = self._chance.random()
        self._next_task: Callable[[], Task] = cache(
            lambda: make_task(skill, self._game, random.Random(seed), self._tricky)
        )

    def _deal(self) -> None:
        task = self._next_task()
        step = step_for(task, self._game, lambda: names_of((self._learner, *COMPUTER_PLAYERS)))
        lesson = read_lesson({"title": _title, "game": self._game.name, "steps": [step]})
        self.skill = task.skill
        self._task = LessonSession(lesson, _MistakesOnly(self._record), self._learner, course=self._game.name)
        self._missed = self._solved = False

    def _try(self, action: Callable[[LessonSession], None]) -> None:
        if self._solved or not self._task:
            return
        action(self._task)
        scene = self._task.scene()
        if scene.mood is Mood.OOPS:
            self._missed, self._streak = True, []
        self._solved = scene.go_on is not None
        if self._solved and not self._missed:
            self._streak.append(self.skill)
            if len(self._streak) == IN_A_ROW:
                trained = (code for code, (skill, _weight) in self._tricky.items() if skill in self._streak)
                self._record.mastered(tuple(trained))
        if self._solved:
            self._plan(self.skill if self._missed else self._next_skill())


def _title() -> str:
    return _("Get three in a row")
