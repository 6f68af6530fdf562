import pygame
import pytest

from tests.ui.children.classroom import WIDEST, fill
from tests.ui.children.reading import words
from tests.ui.driver import Nowhere
from tests.ui.fit import faults_every_way, laid_out, poor_contrast
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.progress.child import NAME_LIMIT
from tutor.ui.children.editor import ChildEditor
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.metrics import Metrics
from tutor.ui.table.screen import TableScreen

PROJECTOR = Metrics((1024, 768), projector=True)


@pytest.fixture
def driver(start):
    driver = start(Nowhere)
    driver.draws = False
    driver.app.open(ChildrenScreen(driver.app))
    return driver


def keystrokes(driver, text):
    """As a keyboard sends them: the key, then its text."""
    for letter in text:
        driver.press(ord(letter.lower()), unicode=letter)
        driver.type(letter)


def test_picking_a_child_goes_home_with_that_child(driver):
    ola = driver.store.add_child("Ola", "dog")
    driver.store.progress_of(ola).finish_lesson("kids/sets", 3)
    driver.store.progress_of(ola).finish_lesson("kids/runs", 2)
    assert words(driver.page)[-4:] == ["★ 0", "No name", "★ 5", "Ola"]
    driver.click(("child", ola.id))
    assert driver.store.child == ola
    assert [type(screen) for screen in driver.app.screens] == [Nowhere]


def test_every_child_of_thirty_is_on_one_page(driver):
    fill(driver.store)
    seen = []
    while True:
        seen += [control.key[1] for control in driver.page.controls if control.key[0] == "child"]
        if not driver.page.find("next"):
            break
        driver.press(pygame.K_PAGEDOWN)
    assert seen == [child.id for child in driver.store.children()]
    driver.key_to(("child", seen[-1]))
    assert driver.store.child.name == "Åse"


def test_a_new_child_by_mouse_alone_is_chosen_and_in_view(driver):
    fill(driver.store)
    driver.click("new")
    driver.click("name")
    driver.click(("picture", "lion"))
    for letter in "ØYX":
        driver.click(("letter", letter))
    for key in ("erase", ("letter", "-"), ("letter", "Å"), "done"):
        driver.click(key)
    child = driver.store.child
    assert (child.name, child.picture) == ("Øy-Å", "lion")
    assert driver.page.find(("child", child.id))


@pytest.mark.parametrize("projector", [False, True])
def test_a_new_child_by_keyboard_alone(driver, projector):
    driver.app.projector = projector
    driver.key_to("new")
    driver.key_to("name")
    driver.key_to(("picture", "pig"))
    keystrokes(driver, "Bjørn  Æ.x")
    driver.press(pygame.K_BACKSPACE)
    driver.press(pygame.K_RETURN)
    assert (driver.store.child.name, driver.store.child.picture) == ("Bjørn Æ.", "pig")


def test_a_space_that_presses_a_button_is_not_typed(driver):
    driver.click("new")
    driver.click("name")
    keystrokes(driver, "O")
    driver.key_to(("letter", "L"))
    keystrokes(driver, " ")
    assert driver.screen.name == "Oll"


def test_a_child_who_types_nothing_gets_an_animal_of_their_own(driver):
    driver.click("new")
    driver.click("name")
    driver.click("done")
    assert sorted((child.name, child.picture) for child in driver.store.children()) == [
        ("", "cat"),
        ("", "dog"),
    ]


def test_the_first_child_takes_a_name_and_keeps_the_stars(driver):
    driver.store.progress.finish_lesson("kids/sets", 3)
    driver.click("edit")
    driver.type("A\u030ase")
    driver.click(("picture", "frog"))
    driver.click("done")
    assert [(child.name, child.picture) for child in driver.store.children()] == [("Åse", "frog")]
    assert driver.store.progress.stars() == {"kids/sets": 3}


@pytest.mark.parametrize("button", ["new", "edit"])
def test_going_back_saves_nothing(driver, button):
    before = driver.store.children()
    driver.click(button)
    driver.type("Ola")
    driver.press(pygame.K_ESCAPE)
    assert driver.store.children() == before


@pytest.mark.parametrize(
    ("typed", "kept", "told"),
    [("å" * 30, "å" * NAME_LIMIT, "room for 20"), ("Ola😀", "Ola", "cannot write that sign")],
)
def test_what_cannot_be_written_is_explained(driver, typed, kept, told):
    driver.click("new")
    driver.click("name")
    driver.type(typed)
    assert told in driver.page.speech
    driver.click("done")
    assert driver.store.child.name == kept


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("[7H]", "(7H)"), ("{x} {0} %s", "{x} {0} %s"), ("a\0\u200b\n\ud800b", "a b"), ("\u0301", "\u0301")],
)
def test_a_name_stays_text_here_and_at_the_table(driver, typed, shown):
    driver.draws = True
    driver.click("edit")
    driver.type(typed)
    assert shown.replace(" ", "\xa0") in words(driver.page)
    driver.click("done")
    assert shown in words(driver.page)
    setup = Setup.usual("basic", driver.app.learner).with_person(1)
    driver.app.open(TableScreen(driver.app, PracticeSession(setup, driver.app.record())))
    driver.screen.controller.skip_ahead()
    driver.app.refresh()
    driver.frame()
    assert any(shown in text for text in words(driver.page))


def test_everything_fits(driver, lang):
    assert faults_every_way(driver.screen) == []
    fill(driver.store)
    assert faults_every_way(driver.screen) == []
    assert poor_contrast(laid_out(driver.screen, PROJECTOR)) == []
    driver.app.open(ChildEditor(driver.app, driver.store.child))
    assert faults_every_way(driver.screen) == []
    driver.type(WIDEST[1:] + "😀")
    assert faults_every_way(driver.screen) == []
    assert poor_contrast(laid_out(driver.screen, PROJECTOR)) == []
