"""Pacing, the turn timer and hint urging, on a clock that the test turns."""

from concurrent.futures import Future
from dataclasses import replace

from tutor.cards.notation import read_cards
from tutor.lessons import library
from tutor.play.lesson.session import LessonSession
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.record import Record
from tutor.play.scene import Mood
from tutor.play.table.controller import LONG_PAUSE, QUIET_BEFORE_HELP, Alert, TableController
from tutor.rules.game import Phase
from tutor.rules.moves import Discard, Draw

PICK = "{ask: Q, cards: 7H KD 7S 7C, answer: pick-set}"


class Table:
    def __init__(self, game="basic", stepped=False, **options):
        setup = replace(Setup.usual(game), seed=1)
        for name, value in options.items():
            setup = setup.with_option(name, value)
        self.now, self.coach_is_slow, self.job = 0.0, False, Future()
        self.controller = TableController(
            PracticeSession(setup, Record()), lambda: self.now, self.submit, stepped
        )
        self.wait(0)

    def submit(self, work):
        self.job = Future()
        if not self.coach_is_slow:
            self.job.set_result(None)
        return self.job

    @property
    def state(self):
        return self.controller.scene().state

    def wait(self, seconds, **busy):
        changes = self.controller.update(**busy)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            changes += self.controller.update(**busy)
        return changes

    def dealt(self):
        self.controller.skip_ahead()
        self.wait(0)
        return self

    def end_turn(self):
        self.dealt()
        self.controller.input.press(Draw())
        self.controller.input.press(Discard(self.state.hand[0]))
        if self.controller.scene().question:
            self.controller.input.answer(0)
        self.wait(0)
        assert self.controller.input.pending
        return self.state


def test_a_deal_runs_by_itself_in_a_few_seconds_even_while_the_voice_speaks():
    table = Table()
    table.wait(1, speaking=True)
    assert table.state.phase is Phase.DEAL
    table.wait(4, speaking=True)
    assert table.state.phase is Phase.DRAW


def test_skipping_ahead_finishes_the_deal_at_once():
    assert Table().dealt().state.phase is Phase.DRAW


def test_a_computer_player_pauses_before_it_moves():
    table = Table()
    before = table.end_turn()
    table.wait(0.8)
    assert table.state == before
    table.wait(2)
    assert table.state != before


def test_a_computer_player_waits_for_the_voice_and_for_a_card_that_is_being_dragged():
    table = Table()
    before = table.end_turn()
    table.wait(10, speaking=True)
    table.wait(10, dragging=True)
    assert table.state == before
    table.wait(0.1)
    assert table.state != before


def test_a_tap_cuts_the_pause_and_the_voice_short():
    table = Table()
    before = table.end_turn()
    table.controller.skip_ahead()
    table.wait(0, speaking=True)
    assert table.state != before


def test_at_the_projector_only_the_deal_goes_by_itself():
    table = Table(stepped=True)
    table.wait(5)
    before = table.end_turn()
    table.wait(10)
    assert table.state == before
    table.controller.forward()
    assert table.state != before


def test_a_hint_that_is_asked_for_while_the_coach_thinks_comes_when_it_is_ready():
    table = Table()
    table.coach_is_slow = True
    table.dealt().controller.hint()
    table.wait(1)
    assert table.controller.scene().mood is not Mood.POINT
    table.job.set_result(None)
    table.wait(0)
    assert table.controller.scene().mood is Mood.POINT


def test_a_hint_is_urged_once_after_a_long_pause_and_a_touch_starts_the_pause_again():
    table = Table().dealt()
    assert not table.wait(LONG_PAUSE - 1)
    table.controller.note_activity()
    assert not table.wait(LONG_PAUSE - 1)
    assert table.wait(LONG_PAUSE) == [Alert.HINT_URGED]
    assert table.controller.scene().urge_hint


def test_when_the_time_is_up_the_player_draws_a_tile():
    table = Table("rummikub", seconds="60").dealt()
    assert Alert.TIME_UP not in table.wait(59.5)
    assert table.controller.seconds_left == 1
    assert Alert.TIME_UP in table.wait(1)
    assert len(table.state.hands[0]) == 15


def test_time_spent_on_another_screen_does_not_count():
    table = Table("rummikub", seconds="60").dealt()
    table.now += 600
    table.wait(0)
    assert table.controller.seconds_left == 60


class Lesson(Table):
    def __init__(self, tmp_path, game="kids", stepped=False):
        path = tmp_path / "two.yaml"
        path.write_text(f"{{id: {game}/two, title: T, game: {game}, steps: [{PICK}, {PICK}]}}", "utf-8")
        self.now, self.coach_is_slow = 0.0, False
        session = LessonSession(library.load(library.Entry(f"{game}/two", game, path)))
        self.controller = TableController(session, lambda: self.now, self.submit, stepped)
        self.wait(0)

    def pick(self, *cards):
        for card in cards:
            self.controller.note_activity()
            self.controller.input.click(*self.controller.input.draft.find(read_cards(card)))
            self.wait(0)
        return self.controller.scene()


def test_a_right_answer_needs_no_done_and_the_next_step_comes_when_the_voice_has_finished(tmp_path):
    lesson = Lesson(tmp_path)
    assert lesson.pick("7H", "7S", "7C").mood is Mood.HAPPY
    lesson.wait(20, speaking=True)
    assert lesson.controller.session.step == 0
    lesson.wait(0.1)
    assert lesson.controller.session.step == 1


def test_at_the_projector_a_lesson_waits_for_the_teacher_and_gives_no_hint_unasked(tmp_path):
    lesson = Lesson(tmp_path, stepped=True)
    assert not lesson.wait(60)
    lesson.pick("7H", "7S", "7C")
    assert not lesson.wait(60)


def test_the_second_tap_of_a_double_tap_does_not_skip_the_praise(tmp_path):
    lesson = Lesson(tmp_path)
    lesson.pick("7H", "7S", "7C")
    lesson.controller.tap_to_go_on()
    assert lesson.controller.session.step == 0
    lesson.wait(1)
    lesson.controller.tap_to_go_on()
    assert lesson.controller.session.step == 1


def test_only_the_wrong_card_goes_back_to_its_own_place(tmp_path):
    lesson = Lesson(tmp_path)
    assert lesson.pick("7H", "KD").mood is Mood.OOPS
    assert lesson.pick("7S").mood is Mood.ASK
    draft = lesson.controller.input.draft
    assert (draft.built, draft.hand) == ((read_cards("7H 7S"),), read_cards("KD 7C"))


def test_the_youngest_get_help_after_a_quiet_while_but_an_empty_room_is_left_in_peace(tmp_path):
    lesson = Lesson(tmp_path)
    assert not lesson.wait(QUIET_BEFORE_HELP - 1)
    lesson.wait(2)
    assert lesson.controller.scene().mood is Mood.POINT
    lesson.wait(5 * LONG_PAUSE)
    assert lesson.controller.scene().picks
    assert not lesson.wait(5 * LONG_PAUSE)


def test_the_youngest_get_help_after_two_misses_once_they_have_seen_the_correction(tmp_path):
    lesson = Lesson(tmp_path)
    lesson.pick("7H", "7S", "KD")
    lesson.wait(4)
    assert lesson.pick("KD").mood is Mood.OOPS
    lesson.wait(4)
    assert lesson.controller.scene().mood is Mood.POINT


def test_older_children_are_only_shown_where_the_hints_are(tmp_path):
    assert Lesson(tmp_path, "basic").wait(3 * LONG_PAUSE) == [Alert.HINT_URGED]
