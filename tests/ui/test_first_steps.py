"""A new child who cannot read, from a new data folder to the end of the course, through real events."""

import pygame
import pytest

from tests.ui.driver import Driver
from tests.ui.fit import faults_every_way
from tests.ui.home.ways import as_adult
from tests.ui.young_child import ONLY_GO_ON, YoungChild
from tutor.lessons import library
from tutor.play.table.spots import DISCARD, HAND
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.table.lesson import LessonScreen

COURSE = {entry.id for entry in library.entries("kids")}


def new_child(folder):
    driver = Driver(folder, HomeScreen)
    driver.draws = False
    open_first_screen(driver.app)
    child = YoungChild(driver)
    child.tap(driver.spot("en"))
    child.tap(driver.spot(("picture", "frog")))
    return child


def taps_through_the_course(folder):
    """To the first win, to the end of the first real round, in all, and those that only go on."""
    child = new_child(folder)
    stars = child.driver.store.progress.stars
    child.play_until(lambda: child.has_won)
    first_win = child.taps.total()
    child.play_until(lambda: "kids/first-win" in stars() and child.has_won)
    first_round = child.taps.total()
    child.play_until(lambda: stars().keys() == COURSE, seconds=9000)
    child.driver.close()
    return first_win, first_round, child.taps.total(), sum(child.taps[key] for key in ONLY_GO_ON)


def test_she_wins_at_once_and_finishes_the_course_by_pictures_alone(tmp_path):
    first_win, first_round, in_all, only_go_on = taps_through_the_course(tmp_path)
    assert first_win <= 8
    assert first_round <= 30
    assert only_go_on < in_all / 10


@pytest.fixture
def praised(tmp_path):
    """She has taken the card in the first lesson, and Ulla is still saying how good that was."""
    child = new_child(tmp_path)
    assert isinstance(child.table, LessonScreen)
    child.tap(child.driver.spot(DISCARD))
    child.driver.frame(0.8)
    assert child.table.controller.scene().go_on
    yield child
    child.driver.close()


def test_a_quick_child_can_drag_her_next_card_while_she_is_being_praised(praised):
    driver = praised.driver
    driver.drag(driver.spot(HAND.card(3)), praised.table.layout.areas[DISCARD].center)
    assert praised.has_won


def test_a_quick_child_can_tap_her_next_card_while_she_is_being_praised(praised):
    praised.tap(praised.driver.spot(HAND.card(3)))
    praised.tap(praised.driver.spot(DISCARD))
    assert praised.has_won


def test_that_there_are_no_speakers_is_said_in_the_language_that_is_chosen(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = start(HomeScreen, sound=True, language="")
    open_first_screen(driver.app)
    driver.frame()
    driver.click("nb")
    assert driver.page.speech == "Jeg finner ingen høyttalere, så vi spiller uten lyd."


def test_an_adult_gets_in_from_who_is_playing_without_choosing_a_child(start):
    driver = start(HomeScreen, language="en")
    driver.store.add_child("Ola", "dog")
    open_first_screen(driver.app)
    assert driver.page.speech == "Who is playing?"
    assert faults_every_way(driver.screen) == []
    as_adult(driver, "settings")
    assert driver.page.speech.startswith("Settings.")
