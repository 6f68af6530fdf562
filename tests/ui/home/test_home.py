import shutil

import pygame
import pytest

from tests.ui.fit import faults_every_way, laid_out, poor_contrast
from tests.ui.player import Hands
from tests.ui.table.pupil import play_through
from tutor.lessons import library
from tutor.ui.dialogs import Dialog
from tutor.ui.home.practice import PracticeScreen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.home.welcome import WelcomeScreen
from tutor.ui.metrics import Metrics
from tutor.ui.table.lesson import LessonScreen
from tutor.words import language

KIDS = library.entries("kids")
SETS = next(entry for entry in library.entries("basic") if entry.id == "basic/sets")


def lesson_on(driver):
    assert isinstance(driver.screen, LessonScreen)
    return driver.screen.session.lesson.id, driver.screen.session.step


def stops_on(driver):
    return [control.label for control in driver.page.controls if control.key[0] == "stop"]


def test_continue_leads_from_the_first_lesson_to_the_second(home):
    home.press(pygame.K_RETURN)
    assert lesson_on(home) == ("kids/first-win", 0)
    play_through(Hands(home, "click"))
    home.click("continue")
    assert lesson_on(home) == (KIDS[1].id, 0)


def test_a_lesson_that_was_left_goes_on_at_its_step_after_a_restart(home, start):
    home.click(("course", "basic"))
    home.click(("stop", SETS.path))
    home.click("go-on")
    again = start(HomeScreen)
    assert again.screen.course == "basic"
    again.click("continue")
    assert lesson_on(again) == ("basic/sets", 1)
    again.send(pygame.DROPFILE, file=str(SETS.path))
    again.frame()
    assert lesson_on(again) == ("basic/sets", 0)


def test_a_course_ends_in_a_match_and_then_the_next_course_begins(home):
    for entry in KIDS:
        home.store.progress.finish_lesson(entry.id, 2)
    home.click("language")
    home.click("continue")
    assert isinstance(home.screen, PracticeScreen)
    assert home.screen.setup.game == "kids"
    home.store.progress.count_round("kids", won=False)
    home.press(pygame.K_ESCAPE)
    home.click("continue")
    assert lesson_on(home) == (library.entries("basic")[0].id, 0)


def test_nothing_is_locked(home):
    for course in library.COURSES:
        home.click(("course", course))
        assert stops_on(home) == [*(entry.title() for entry in library.entries(course)), "Play a match"]


def test_the_projector_keeps_its_own_place_and_saves_nothing(home):
    home.click("projector")
    home.click("continue")
    while isinstance(home.screen, LessonScreen):
        home.press(pygame.K_PAGEDOWN)
    home.click("continue")
    assert lesson_on(home) == (KIDS[1].id, 0)
    assert (home.store.progress.stars(), home.store.progress.place()) == ({}, None)
    home.press(pygame.K_ESCAPE)
    home.press(pygame.K_ESCAPE)
    assert not home.app.projector


def test_own_lessons_appear_when_the_window_is_back_and_a_broken_one_stops_no_other(home):
    folder = home.store.lessons_folder
    assert not home.page.find(("course", "own"))
    folder.mkdir()
    (folder / "a.yaml").write_text("title: [oops\n")
    (folder / "b.yaml").write_text("title: 50% {av} [alt]\ngame: basic\nsteps:\n  - say: Hei\n")
    home.send(pygame.WINDOWFOCUSGAINED)
    home.frame()
    home.click(("course", "own"))
    assert stops_on(home) == ["a.yaml", "50% {av} [alt]"]
    home.click(("stop", folder / "a.yaml"))
    assert isinstance(home.screen, Dialog)
    assert "a.yaml, line 1" in home.page.speech
    home.click("close")
    home.click(("stop", folder / "b.yaml"))
    assert lesson_on(home) == ("own/b", 0)


def test_a_dropped_file_opens_from_any_screen_and_stays_on_the_path(home, tmp_path):
    path = tmp_path / "Min leksjon.yaml"
    path.write_text("title: Min\ngame: basic\nsteps:\n  - say: Hei\n")
    home.click("settings")
    home.send(pygame.DROPFILE, file=str(path))
    home.frame()
    assert lesson_on(home) == ("own/Min leksjon", 0)
    home.press(pygame.K_ESCAPE)
    assert stops_on(home) == ["Min"]


@pytest.mark.parametrize("dropped", ["picture.png", "folder", "gone.yaml"])
def test_what_is_no_lesson_is_explained_when_dropped(home, tmp_path, dropped):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    (tmp_path / "folder").mkdir()
    home.send(pygame.DROPFILE, file=str(tmp_path / dropped))
    home.frame()
    assert isinstance(home.screen, Dialog)
    assert dropped in home.page.speech


def test_many_own_lessons_come_in_pages(home):
    home.store.lessons_folder.mkdir()
    for number in range(30):
        shutil.copy(SETS.path, home.store.lessons_folder / f"{number:02}.yaml")
    home.click(("course", "own"))
    assert faults_every_way(home.screen) == []
    seen = len(stops_on(home))
    while home.page.find("next"):
        home.click("next")
        seen += len(stops_on(home))
    assert seen == 30


@pytest.mark.parametrize("course", library.COURSES)
def test_every_page_of_the_path_fits(home, course, lang):
    home.store.rename_child(home.store.child, "W" * 20)
    home.screen.choose(course)
    for entry in library.entries(course)[::3]:
        home.store.progress.save_place(entry.id, 1)
        home.store.progress.finish_lesson(entry.id, 2)
        assert faults_every_way(home.screen) == []
    home.app.projector = True
    assert poor_contrast(laid_out(home.screen, Metrics((1024, 768), projector=True))) == []


@pytest.mark.parametrize("door", ["practice", "drill", "settings", "rules", "our-table", "adults", "child"])
def test_every_door_opens_by_keyboard_and_escape_comes_back(home, door):
    Hands(home, "keys").press(door)
    assert not isinstance(home.screen, HomeScreen | Dialog)
    home.press(pygame.K_ESCAPE)
    assert isinstance(home.screen, HomeScreen)


def test_a_demonstration_waits_for_the_clicker(home):
    home.click("projector")
    Hands(home, "click").press("demonstration")
    assert home.screen.session.setup.people == ()
    home.press(pygame.K_PAGEDOWN)
    before = home.screen.table_input.scene()
    home.frame(60)
    assert home.screen.table_input.scene() == before
    home.press(pygame.K_PAGEDOWN)
    assert home.screen.table_input.scene() != before


def test_with_no_voice_the_adult_is_told_how_to_get_one(start, monkeypatch):
    monkeypatch.setattr("tutor.platform.desktop.speech.speaker.Speaker.has_voice", lambda self, code: False)
    driver = start(HomeScreen, voice=True)
    driver.frame()
    driver.frame()
    driver.click("no-voice")
    assert "To get a voice" in driver.page.speech


def test_the_first_start_asks_for_the_language_only(home, lang):
    home.app.open(WelcomeScreen(home.app))
    assert faults_every_way(home.screen) == []
    assert [control.label for control in home.page.controls] == ["English", "Norsk"]
    home.click("nb")
    assert (type(home.screen), home.store.settings.language, language.current()) == (HomeScreen, "nb", "nb")
