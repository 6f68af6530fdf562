"""What is worked out from one state of a lesson, once: its players, its question and its hints."""

from functools import cached_property

from tutor.cards.card import without
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.playthrough import quiz_for
from tutor.lessons.questions.quiz import Form, Quiz
from tutor.lessons.search import next_move
from tutor.play.lesson import hints
from tutor.play.lesson.lesson_state import LessonState
from tutor.play.players import Player, around, names_of
from tutor.play.remark import Remark, without_reading
from tutor.play.scene import Answer
from tutor.words import language
from tutor.words.seats import Names


class Lookups:
    """`simple` is for the children's course, whose hints need no reading."""

    def __init__(self, now: LessonState, learner: Player, simple: bool) -> None:
        self._now, self._learner, self._simple = now, learner, simple
        self._quizzes: dict[str, Quiz] = {}  # by language

    def players(self) -> tuple[Player, ...]:
        state = self._now.board.state
        return around(self._learner, len(state.hands) if state else 1)

    def names(self) -> Names:
        return names_of(self.players(), LEARNER_SEAT)

    def quiz(self) -> Quiz:
        now, code = self._now, language.current()
        if code not in self._quizzes:
            assert now.step
            quiz = quiz_for(now.step, now.board, self.names())
            assert quiz
            self._quizzes[code] = quiz
        return self._quizzes[code]

    def is_an_answer(self, answer: Answer) -> bool:
        quiz = self.quiz()
        if isinstance(answer, tuple):
            return (
                isinstance(quiz.right, tuple) and bool(answer) and not without(answer, self._now.board.pool)
            )
        choices = {Form.YES_NO: 2, Form.SEAT: len(self.players()), Form.NUMBER: 1000}
        return 0 <= answer < choices.get(quiz.form, len(quiz.labels))

    @cached_property
    def hints(self) -> list[Remark]:
        """The last one gives the answer away."""
        now = self._now
        assert now.step
        if now.attempt and now.acting:
            found = hints.for_a_task(now.step, now.attempt, next_move(now.attempt), self.names)
        else:
            found = hints.for_a_question(now.step, self.quiz)
        return without_reading(found) if self._simple else found
