import csv
from unittest.mock import Mock

import pygame
import pytest

from tests.ui.children.reading import words
from tests.ui.classroom.thirty import NAMES, play_some_weeks
from tests.ui.fit import faults, faults_every_way, laid_out, poor_contrast
from tutor.cards.refusal import Code
from tutor.coach.drills.skills import Skill
from tutor.lessons import library
from tutor.play.drill.mistake_lessons import lesson_for
from tutor.progress.transfer.merge import add_class
from tutor.ui.classroom.screen import ClassScreen
from tutor.ui.metrics import Metrics
from tutor.ui.teachers.menu import TeachersMenu

PROJECTOR = Metrics((1024, 768), projector=True)
TIGHTEST = (Metrics((800, 600), large_text=True), PROJECTOR)


@pytest.fixture
def driver(start):
    driver = start(TeachersMenu)
    driver.draws = False
    return driver


def go(driver, *keys):
    for key in keys:
        driver.click(key)


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.press(pygame.K_v, pygame.KMOD_CTRL)


def names(driver):
    return [child.name for child in driver.store.children()]


def results(page):
    return [control.label for control in page.controls if control.key[0] == "result"]


def test_a_list_is_pasted_corrected_and_added_once(driver):
    go(driver, "class", "class-list")
    for _ in range(2):
        paste(driver, "Emma Hansen\nKari Lærer\nEmma Berg")
    driver.click(("name", 1))
    paste(driver, "12345")
    assert "no names" in driver.page.speech
    driver.type("Ola")
    driver.press(pygame.K_RETURN)
    driver.type("Ola")
    assert names(driver) == [""] and "Add 4 pupils" in words(driver.page)
    go(driver, "add", "class-list")
    pygame.scrap.put_text("Ola\nPer")
    driver.click("paste")
    assert any(text.startswith("1 is here already") for text in words(driver.page))
    driver.click("add")
    assert names(driver) == ["Emma B.", "Emma H.", "Ola", "Ola", "Per"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-8-sig"])
def test_a_list_is_dropped_as_excel_saves_it(driver, tmp_path, encoding):
    (path := tmp_path / "3B.csv").write_text("Etternavn;Fornavn\nLi;Åse\nBø;Øyvind", encoding)
    go(driver, "class", "class-list")
    driver.send(pygame.DROPFILE, file=str(path))
    driver.frame()
    driver.click("add")
    assert names(driver) == ["Øyvind", "Åse"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_list_in_another_encoding_is_refused_with_the_way_round(driver, tmp_path, encoding):
    (path := tmp_path / "3B.csv").write_text("Etternavn;Fornavn\nLi;Åse\nBø;Øyvind", encoding)
    go(driver, "class", "class-list")
    driver.send(pygame.DROPFILE, file=str(path))
    driver.frame()
    assert driver.page.speech == "The file is not UTF-8. Open it, copy the names, and paste them here."
    assert not driver.page.find("add")


def test_the_grid_leads_to_each_task_and_to_the_spreadsheet(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    store = driver.store
    store.rename_child(store.child, "Emma")
    other = store.add_child("Emma", "dog")
    for child, tries in ((store.child, (True, False)), (other, (False,))):
        for task, right in enumerate(tries):
            store.progress_of(child).save_first_try("own/gone", task, right)
    store.progress.finish_lesson("own/gone", 2)
    driver.click("class")
    assert results(driver.page) == ["Emma (cat), gone: 1 of 2", "Emma (dog), gone: 0 of 2"]
    driver.click(("lesson", "own/gone"))
    assert words(driver.page)[-6:] == [
        *("1 of 2", "Missed by: Emma (dog)", "Task 1"),
        *("0 of 1", "Missed by: Emma (cat)", "Task 2"),
    ]
    go(driver, "back", ("result", other.id, "own/gone"))
    assert words(driver.page)[-4:] == ["Missed", "Task 1", "Not tried", "Task 2"]
    go(driver, "back", "spreadsheet", "by-pupil")
    with next(tmp_path.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        rows = [(row[0], row[4]) for row in csv.reader(file, delimiter=";")]
    assert rows[1:] == [("Emma (cat)", "50"), ("Emma (dog)", "0")]


def test_the_mistake_of_most_pupils_comes_first_and_its_lesson_counts_for_nobody(driver):
    add_class(driver.store, ["Ola", "Per"])
    ola, per = map(driver.store.progress_of, driver.store.children())
    for progress, code in ((ola, "gap"), (per, "gap"), *[(per, "from-a-newer-version")] * 3):
        progress.count_mistake(code)
    go(driver, "class", "mistakes")
    assert words(driver.page)[-5:] == [
        *("2 pupils", "Lesson: Find a run", "A run has no gaps"),
        *("1 pupil", "from-a-newer-version"),
    ]
    go(driver, ("mistake", "gap"), "open")
    driver.screen.controller.forward()
    assert "run" in driver.page.speech
    assert (driver.store.progress.place(), driver.store.progress.first_tries()) == (None, {})


def test_every_mistake_has_a_lesson_and_the_classs_own_course_comes_first():
    lessons = {entry.id for entry in library.built_in_entries()}
    assert {lesson_for(code, course) for code in (*Code, *Skill) for course in library.COURSES} <= lessons
    assert [lesson_for(Code.GAP, course) for course in ("rummikub", "own")] == ["rummikub/runs", "kids/runs"]


def test_the_results_are_read_once_on_opening(driver, monkeypatch):
    monkeypatch.setattr("tutor.ui.classroom.results.pupils_of", read := Mock(return_value=[]))
    driver.click("class")
    assert read.call_count == 1


def test_at_the_projector_the_teacher_is_warned_first(driver):
    driver.app.use_projector(True)
    go(driver, "class", "close")
    assert isinstance(driver.screen, TeachersMenu)
    go(driver, "class", "yes")
    assert isinstance(driver.screen, ClassScreen)


def test_thirty_pupils_and_the_longest_course_are_one_page_and_all_fits(driver, lang):
    go(driver, "class", "class-list")
    paste(driver, NAMES)
    assert faults_every_way(driver.screen, TIGHTEST) == []
    driver.click("add")
    play_some_weeks(driver.store)
    driver.screen.shown()
    for size in ((800, 600), (1280, 720), (768, 1024)):
        page = laid_out(driver.screen, Metrics(size))
        assert faults(page) == [] and not page.find("next")
        assert len({control.label for control in page.controls if control.key[0] == "pupil"}) == 30
    assert faults_every_way(driver.screen, TIGHTEST) == []
    assert poor_contrast(laid_out(driver.screen, PROJECTOR)) == []
    driver.app.refresh()
    grid = driver.page
    for key in (("lesson", "kids/runs"), ("lesson", "kids/game-six"), "mistakes"):
        grid.find(key).action()
        assert faults_every_way(driver.screen, TIGHTEST) == []
