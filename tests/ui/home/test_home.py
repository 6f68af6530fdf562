import shutil

import pygame
import pytest

from tests.ui.fit import faults_every_way, laid_out, poor_contrast
from tests.ui.home.ways import as_adult, asked_at_the_gate, to_course
from tests.ui.player import Hands
from tests.ui.table.pupil import play_through
from tutor.coach import coach
from tutor.lessons import library
from tutor.play.course_progress import GAME_STOPS
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Setup
from tutor.rules.view import view_of
from tutor.ui.adults.gate import Gate
from tutor.ui.album.screen import AlbumScreen
from tutor.ui.art import stops
from tutor.ui.dialogs import Dialog
from tutor.ui.home.adults_menu import AdultsMenu
from tutor.ui.home.course_map import ANIMAL
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.metrics import Metrics
from tutor.ui.narrator import Narrator
from tutor.ui.table.lesson import LessonScreen
from tutor.words import language

KIDS = library.entries("kids")
SETS = next(entry for entry in library.entries("basic") if entry.id == "basic/sets")


def lesson_on(driver):
    assert isinstance(driver.screen, LessonScreen)
    return driver.screen.session.lesson.id, driver.screen.session.step


def stops_on(driver):
    return [control.label for control in driver.page.controls if control.key[0] == "stop"]


def finish(driver, entries):
    """With the rewards already seen, so that no celebration covers the map."""
    progress = driver.store.progress
    for entry in entries:
        progress.finish_lesson(entry.id, 2)
    progress.mark_shown(progress.earnings().new())
    driver.app.refresh()


def test_the_next_stop_leads_from_the_first_lesson_to_the_second_and_somebody_moves_in(home):
    home.press(pygame.K_RETURN)
    assert lesson_on(home) == ("kids/first-win", 0)
    play_through(Hands(home, "click"))
    home.frame()
    while not isinstance(home.screen, HomeScreen):
        home.press(pygame.K_ESCAPE)
    home.frame()
    assert home.screen.offsets()[("inhabitant", ("stop", KIDS[0].path))][1] < 0
    home.frame(2)
    assert home.screen.offsets() == {}
    home.press(pygame.K_RETURN)
    assert lesson_on(home) == (KIDS[1].id, 0)


def test_a_lesson_that_was_left_goes_on_at_its_step_after_a_restart(home, start):
    to_course(home, "basic")
    home.click(("stop", SETS.path))
    home.click("go-on")
    again = start(HomeScreen)
    assert again.screen.course == "basic"
    again.press(pygame.K_RETURN)
    assert lesson_on(again) == ("basic/sets", 1)
    again.send(pygame.DROPFILE, file=str(SETS.path))
    again.frame()
    assert lesson_on(again) == ("basic/sets", 0)


@pytest.mark.parametrize("done", [0, 5])
def test_a_lesson_that_was_only_looked_into_does_not_become_the_next(home, start, done):
    finish(home, KIDS[:done])
    home.click(("stop", KIDS[done + 2].path))
    home.press(pygame.K_ESCAPE)
    assert start(HomeScreen).page.default == ("stop", KIDS[done].path)


def test_a_finished_course_leads_on_to_the_next_and_the_last_to_play(home):
    finish(home, KIDS)
    home.press(pygame.K_RETURN)
    home.press(pygame.K_RETURN)
    assert lesson_on(home) == (library.entries("basic")[0].id, 0)
    finish(home, library.built_in_entries())
    home.press(pygame.K_ESCAPE)
    assert home.page.default == "play"


@pytest.mark.parametrize("size", [(800, 600), (768, 1024)])
def test_every_stop_is_in_view_and_nothing_is_locked(home, size):
    home.resize(size)
    for course in library.BUILT_IN:
        to_course(home, course)
        assert stops_on(home) == [entry.title() for entry in library.entries(course)]


def test_every_built_in_lesson_has_a_picture_of_its_own():
    ids = {entry.id for entry in library.built_in_entries()}
    assert {id for id in ids if not stops.is_drawn(id)} == set(GAME_STOPS)


@pytest.mark.parametrize(
    ("done", "deal", "players"), [(0, "3", 2), (9, "3", 2), (10, "6", 2), (13, "7", 3), (16, "usual", 2)]
)
def test_play_deals_the_game_that_the_child_has_reached(home, done, deal, players):
    finish(home, KIDS[:done])
    home.click("play")
    setup = home.screen.session.setup
    assert (setup.game, setup.rules.options["deal"], len(setup.seats)) == ("kids", deal, players)


def test_play_leaves_a_match_that_the_child_has_grown_out_of(home):
    home.store.progress.save_match(1, Match(Setup.usual("kids").with_option("deal", "3")).to_json())
    finish(home, KIDS)
    home.click("play")
    assert home.screen.session.setup.rules.options["deal"] == "usual"
    assert len(home.store.progress.matches()) == 1


def test_play_goes_on_with_a_match_or_else_uses_the_last_choices(home):
    setup = Setup.usual("basic", players=4)
    home.store.progress.save_setup(setup.to_json())
    to_course(home, "basic")
    home.click("play")
    first, hands = home.screen.session.setup, Hands(home)
    assert len(first.seats) == 4
    hands.wait()
    hands.move(coach.advise(view_of(hands.scene.state)).move)
    home.press(pygame.K_ESCAPE)
    home.click("play")
    assert home.screen.session.setup.seed == first.seed


def test_a_focused_stop_shows_its_title(home):
    assert home.screen.above() == []
    home.press(pygame.K_TAB)
    home.press(pygame.K_TAB)
    assert KIDS[1].title().split()[0] in str(home.screen.above())


def test_the_gate_opens_only_for_the_written_numbers_which_are_never_said(home):
    home.click("adults")
    assert home.page.speech == "This door is for adults."
    assert faults_every_way(home.screen) == []
    for digit in asked_at_the_gate(home)[::-1]:
        home.click(("digit", digit))
    assert isinstance(home.screen, Gate)
    for digit in asked_at_the_gate(home):
        home.press(pygame.K_0 + digit, unicode=str(digit))
    assert isinstance(home.screen, AdultsMenu)


def test_the_screens_behind_the_map_fit_with_the_speaker_button(home, lang, monkeypatch):
    monkeypatch.setattr(Narrator, "on", True)
    home.app.projector = True
    for door in ("adults", "courses", "rules", "practice"):
        home.app.go_home()
        Hands(home, "click").press(door)
        assert faults_every_way(home.screen) == []
        home.app.said = home.page.speech
        home.click("read-aloud")
        assert home.app.said is None


def test_the_projector_keeps_its_own_place_and_saves_nothing(home):
    as_adult(home, "projector")
    home.press(pygame.K_RETURN)
    while isinstance(home.screen, LessonScreen):
        home.press(pygame.K_PAGEDOWN)
    home.press(pygame.K_RETURN)
    assert lesson_on(home) == (KIDS[1].id, 0)
    assert (home.store.progress.stars(), home.store.progress.place()) == ({}, None)
    home.press(pygame.K_ESCAPE)
    home.press(pygame.K_ESCAPE)
    assert home.app.projector
    home.click("projector")
    assert not home.app.projector


def test_own_lessons_appear_when_the_window_is_back_and_a_broken_one_stops_no_other(home):
    folder = home.store.lessons_folder
    home.click("courses")
    assert not home.page.find(("course", "own"))
    home.click("back")
    folder.mkdir()
    (folder / "a.yaml").write_text("title: [oops\n")
    (folder / "b.yaml").write_text("title: 50% {av} [alt]\ngame: basic\nsteps:\n  - say: Hei\n")
    home.send(pygame.WINDOWFOCUSGAINED)
    home.frame()
    to_course(home, "own")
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
    home.click("rules")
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
    to_course(home, "own")
    seen = len(stops_on(home))
    while home.page.find("next"):
        home.click("next")
        seen += len(stops_on(home))
    assert seen == 30
    assert faults_every_way(home.screen) == []


@pytest.mark.parametrize("course", library.BUILT_IN)
@pytest.mark.sweep
def test_the_map_fits(home, course, lang):
    home.store.rename_child(home.store.child, "W" * 20)
    home.screen.choose(course)
    for entry in library.entries(course)[::5]:
        home.store.progress.save_place(entry.id, 1)
        home.store.progress.finish_lesson(entry.id, 2)
        assert faults_every_way(home.screen) == []
    home.app.projector = True
    assert poor_contrast(laid_out(home.screen, Metrics((1024, 768), projector=True))) == []


@pytest.mark.parametrize(
    "door",
    [
        "practice",
        "ladder",
        "drill",
        "puzzles",
        "rules",
        "album",
        "chest",
        "courses",
        "play",
        "adults",
        "child",
    ],
)
@pytest.mark.sweep
def test_every_door_opens_by_keyboard_and_escape_comes_back(home, door):
    Hands(home, "keys").press(door)
    assert not isinstance(home.screen, HomeScreen | Dialog)
    home.press(pygame.K_ESCAPE)
    assert isinstance(home.screen, HomeScreen)


def test_the_childs_animal_on_the_road_opens_the_album(home):
    home.frame()
    home.click_at(home.screen._living[ANIMAL].move(8, -8).center)
    assert isinstance(home.screen, AlbumScreen)


def test_a_demonstration_waits_for_the_clicker(home):
    as_adult(home, "projector")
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
    as_adult(driver, "no-voice")
    assert "To get a voice" in driver.page.speech


def test_a_flag_and_an_animal_lead_to_the_table(home, lang):
    open_first_screen(home.app)
    assert faults_every_way(home.screen) == []
    assert [control.label for control in home.page.controls] == ["English", "Norsk"]
    home.click("nb")
    assert faults_every_way(home.screen) == []
    home.click(("picture", "frog"))
    assert lesson_on(home) == ("kids/first-win", 0)
    assert (home.store.child.picture, home.store.settings.language, language.current()) == (
        "frog",
        "nb",
        "nb",
    )


def test_with_a_given_language_the_animals_are_offered_once(home, start):
    open_first_screen(home.app, language_is_given=True)
    home.click(("picture", "cat"))
    again = start(HomeScreen)
    open_first_screen(again.app, language_is_given=True)
    assert isinstance(again.screen, HomeScreen)


def test_several_children_are_asked_who_is_playing_and_a_new_one_taps_an_animal(home):
    home.store.add_child("Ola", "dog")
    open_first_screen(home.app, language_is_given=True)
    assert home.page.speech == "Who is playing?"
    home.click("new")
    assert faults_every_way(home.screen) == []
    home.click(("picture", "pig"))
    assert lesson_on(home) == ("kids/first-win", 0)
    assert (home.store.child.picture, len(home.store.children())) == ("pig", 3)
