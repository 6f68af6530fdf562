import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import faults_every_way
from tutor.files import create
from tutor.lessons import library
from tutor.play.worksheet.tasks import lesson_tasks
from tutor.ui.metrics import Metrics
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.teachers.menu import TeachersMenu
from tutor.ui.teachers.printing.menu import with_tasks
from tutor.ui.theme import CardStyle
from tutor.words import language


@pytest.fixture
def teacher(start):
    driver = start(Nowhere)
    driver.draws = False
    driver.app.open(TeachersMenu(driver.app))
    driver.click("print")
    return driver


def made(driver, tmp_path):
    """The name and text of the page, once the dialog has finished."""
    for _ in range(40):
        driver.frame()
    assert driver.page.find("open"), driver.page.speech
    (file,) = (tmp_path / "Documents").iterdir()
    return file.name, file.read_text("utf-8")


def test_a_lessons_sheet_is_saved_and_opened(teacher, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    for key in ("lesson-sheet", "kids", ("print", library.entries("kids")[2].path)):
        teacher.click(key)
    name, page = made(teacher, tmp_path)
    teacher.click("open")
    assert "Circle the card that makes a set." in page and opened == [
        (tmp_path / "Documents" / name).as_uri()
    ]


@pytest.mark.parametrize("course", ["kids", pytest.param("gin", marks=pytest.mark.thorough)])
def test_a_course_offers_the_lessons_that_have_tasks(course):
    entries = library.entries(course)
    assert with_tasks(course) == [each for each in entries if any(lesson_tasks(library.load(each), None))]


def test_an_own_lesson_that_is_a_whole_game_says_so(teacher, tmp_path):
    own = teacher.store.lessons_folder / "game.yaml"
    create(own, b"title: A game\ngame: kids\nsteps:\n  - play: Go on!\n    position: {players: 2, seed: 1}\n")
    for key in ("lesson-sheet", "own", ("print", own)):
        teacher.click(key)
    for _ in range(5):
        teacher.frame()
    assert "has no task for a pencil" in teacher.page.speech and not (tmp_path / "Documents").exists()


def test_a_game_gets_a_numbered_sheet(teacher, tmp_path):
    teacher.click("game-sheet")
    teacher.click("kids")
    assert made(teacher, tmp_path)[0].startswith("Worksheet - Rummy for children - Sheet ")


def test_the_rules_are_for_the_chosen_players(teacher, tmp_path):
    for key in ("rule-sheet", ("game", "basic"), ("count", 5), "make"):
        teacher.click(key)
    assert "Deal 6 cards each" in made(teacher, tmp_path)[1]


def test_diplomas_go_to_everybody_or_to_those_who_have_finished(teacher, tmp_path):
    teacher.store.add_child("Åse", "frog")
    teacher.click("diplomas")
    teacher.click(next(each.key for each in teacher.page.controls if each.label == "Those who have finished"))
    assert "Nobody has finished" in teacher.page.speech
    teacher.click(next(each.key for each in teacher.page.controls if each.label == "Everybody"))
    teacher.click("make")
    page = made(teacher, tmp_path)[1]
    assert page.count('class="sheet"') == len(teacher.store.children()) and ">Åse</text>" in page


def test_a_lesson_at_the_projector_has_its_sheet_in_the_menu(teacher, tmp_path):
    teacher.app.use_projector(True)
    teacher.app.open(LessonScreen(teacher.app, library.entries("kids")[2]))
    teacher.click("more")
    teacher.click("worksheet")
    assert made(teacher, tmp_path)[0].startswith("Worksheet - ")


def test_the_pages_fit_the_smallest_projector_in_norwegian(teacher):
    language.use("nb")
    ways = [Metrics((800, 600), CardStyle(), False, True), Metrics((768, 1024), CardStyle())]
    assert not faults_every_way(teacher.screen, ways)
    for key in ("lesson-sheet", "game-sheet", "plan-notes", "rule-sheet", "score-sheet", "diplomas"):
        teacher.page.find(key).action()
        assert not faults_every_way(teacher.screen, ways), key
        teacher.app.close()
