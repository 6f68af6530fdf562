"""Pacing, the turn timer and hint urging, on a clock that the test turns."""

from concurrent.futures import Future
from dataclasses import replace

from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.record import Record
from tutor.play.scene import Mood
from tutor.play.table.controller import LONG_PAUSE, Alert, TableController
from tutor.rules.game import Phase
from tutor.rules.moves import Discard, Draw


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
