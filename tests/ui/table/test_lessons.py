import os

import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import SIZES, faults_every_way, laid_out, poor_contrast
from tests.ui.player import Hands
from tests.ui.table.pupil import ENTRIES, against_the_rules, play_through, wrong_answer
from tutor.cards.notation import read_cards
from tutor.lessons import library
from tutor.play.scene import Mood
from tutor.play.table.spots import DISCARD, HAND
from tutor.ui.metrics import Metrics
from tutor.ui.table.lesson import LessonScreen

TIGHTEST = (Metrics((800, 600)), Metrics((800, 600), large_text=True), Metrics((1024, 768), projector=True))
WAYS = (
    *TIGHTEST,
    *map(Metrics, SIZES[1:]),
    Metrics((768, 1024)),
    Metrics((1366, 768), large_text=True),
    Metrics((1920, 1080), projector=True),
)
LAST_OF_EACH = [entries[-1] for course in library.COURSES if (entries := library.entries(course))]
every_lesson = pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)
one_of_each_course = pytest.mark.parametrize("entry", LAST_OF_EACH, ids=lambda entry: entry.id)


def opened(start, entry, projector=False):
    driver = start(Nowhere)
    driver.draws, driver.app.projector = False, projector
    driver.app.open(LessonScreen(driver.app, entry))
    return driver


@every_lesson
@pytest.mark.sweep
def test_a_lesson_is_played_to_its_stars_with_the_mouse_and_a_wrong_move(start, entry, lang):
    driver = opened(start, entry)
    assert play_through(Hands(driver, "drag")) == 1
    assert driver.store.progress.stars() == {entry.id: 3}
    assert isinstance(driver.screen, Nowhere)


@one_of_each_course
@pytest.mark.sweep
def test_a_lesson_is_played_by_click_and_click(start, entry):
    driver = opened(start, entry)
    play_through(Hands(driver, "click"))
    assert entry.id in driver.store.progress.stars()


@pytest.mark.parametrize("name", ["kids/suits", "kids/dealing", "basic/sets"])
@pytest.mark.sweep
def test_a_lesson_is_played_by_keyboard_alone(start, name, tmp_path):
    driver = opened(start, library.find(name, tmp_path))
    play_through(Hands(driver, "keys"))
    assert name in driver.store.progress.stars()


@every_lesson
@pytest.mark.sweep
def test_every_step_fits_in_every_window(start, entry, lang):
    screen = opened(start, entry).screen
    table_input, session, steps_seen = screen.table_input, screen.session, set()
    while not session.finished:
        scene = table_input.scene()
        kind = (session.step, scene.acting, scene.mood, scene.question)
        if kind not in steps_seen:
            steps_seen.add(kind)
            assert faults_every_way(screen, WAYS) == [], scene.speech
            if scene.acting:
                table_input.do(lambda state=scene.state: session.move(against_the_rules(state)))
            elif (wrong := wrong_answer(session)) is not None:
                table_input.answer(wrong)
            for _ in range(4 if scene.can_hint else 0):
                assert faults_every_way(screen, TIGHTEST[1:]) == [], table_input.scene().speech
                table_input.do(session.hint)
        screen.controller.forward()


@one_of_each_course
@pytest.mark.sweep
def test_text_stands_out_from_what_is_behind_it(start, entry):
    screen = opened(start, entry).screen
    for step in range(0, len(screen.session.outline()), 3):
        screen.table_input.do(lambda step=step: screen.session.jump(step))
        assert poor_contrast(laid_out(screen, TIGHTEST[2])) == []


@one_of_each_course
@pytest.mark.sweep
def test_a_clicker_drives_a_lesson_forwards_and_back_and_nothing_is_recorded(start, entry):
    driver = opened(start, entry, projector=True)
    table_input = driver.screen.table_input
    first = table_input.scene()
    for press in range(300):
        if table_input.scene().stars:
            break
        driver.press((pygame.K_PAGEDOWN, pygame.K_RIGHT)[press % 2])
    assert table_input.scene().stars
    for back in range(2 * press):
        driver.press((pygame.K_PAGEUP, pygame.K_LEFT)[back % 2])
        driver.frame(3)
    assert (table_input.session.step, table_input.scene().speech) == (0, first.speech)
    assert (driver.store.progress.stars(), driver.store.progress.place()) == ({}, None)


def test_the_arrow_leads_from_card_to_card_through_a_pick(start, tmp_path):
    path = tmp_path / "pick.yaml"
    path.write_text(
        "{title: T, game: kids, steps: [{ask: Q, cards: 7H KD 7S 7C, answer: pick-set, arrow: yes}]}"
    )
    driver = opened(start, library.entry_of(path))
    table_input = driver.screen.table_input
    driver.click(HAND.card(table_input.draft.hand.index(*read_cards("KD"))))
    while table_input.scene().question:
        gesture = table_input.gesture(table_input.scene())
        driver.click(gesture.spots[0] if gesture.spots else gesture.target)
    assert table_input.scene().mood is Mood.HAPPY


def test_the_card_on_offer_is_lit_and_not_its_twin_in_the_hand(start, tmp_path):
    path = tmp_path / "twins.yaml"
    position = "{hands: [8C 2D, 3H, 4H], discard: 8C}"
    path.write_text(
        f"{{title: T, game: liverpool, steps: [{{say: S, position: {position}, light: 8C}}]}}", "utf-8"
    )
    driver = opened(start, library.entry_of(path))
    assert driver.page.controls
    assert [spot for spot, card in driver.screen.layout.placed.items() if card.glow] == [DISCARD]


def test_a_saved_file_is_read_again_and_its_faults_go_when_it_is_mended(start, tmp_path):
    def save(step, when):
        path.write_text(f"title: T\ngame: kids\nsteps:\n  - {step}\n", "utf-8")
        os.utime(path, (when, when))

    path = tmp_path / "mine.yaml"
    save("say: One", 1)
    driver = opened(start, library.entry_of(path))
    save("sai: Two", 2)
    driver.frame(2)
    assert "line 4" in driver.page.speech
    save("say: Three", 3)
    driver.frame(2)
    assert driver.page.speech == "Three"


def test_a_clicker_closes_the_teachers_note(start):
    driver = opened(start, ENTRIES[0], projector=True)
    lesson = driver.screen
    Hands(driver, "click").press("note")
    assert driver.screen is not lesson
    driver.press(pygame.K_PAGEDOWN)
    assert (driver.screen, lesson.session.step) == (lesson, 0)
