import pytest

from tests.ui.fit import faults_every_way
from tests.ui.home.ways import pass_the_gate
from tutor.progress.store import saved_settings
from tutor.ui.adults.gate import RESET_NUMBER, Gate
from tutor.ui.home import navigation
from tutor.ui.home.adults_menu import AdultsMenu
from tutor.ui.metrics import Metrics
from tutor.ui.teachers.menu import TeachersMenu

TIGHTEST = (Metrics((800, 600), large_text=True), Metrics((1024, 768), projector=True))


@pytest.fixture
def driver(start):
    driver = start(TeachersMenu)
    driver.draws = False
    return driver


def tap(driver, digits):
    assert faults_every_way(driver.screen, TIGHTEST) == []
    for digit in digits:
        driver.click(("digit", int(digit)))


def knock(driver):
    navigation.adults(driver.app, "kids", print)


def test_a_code_is_kept_once_it_is_given_twice_and_can_be_removed(driver, lang):
    driver.click("code")
    assert faults_every_way(driver.screen, TIGHTEST) == []
    driver.click("set")
    tap(driver, "01230124")
    assert not driver.store.settings.adults_code
    tap(driver, "01230123")
    assert saved_settings(driver.store.folder).adults_code == "0123"
    driver.click("remove")
    assert not saved_settings(driver.store.folder).adults_code


@pytest.mark.parametrize("projector", [False, True])
def test_only_the_code_opens_the_door(driver, projector):
    driver.app.change(adults_code="0123")
    driver.app.use_projector(projector)
    knock(driver)
    tap(driver, "1230")
    assert isinstance(driver.screen, Gate)
    tap(driver, "0123")
    assert isinstance(driver.screen, AdultsMenu)


@pytest.mark.parametrize("key", ["class", "code"])
def test_the_projector_is_no_way_round_it(driver, key):
    driver.app.change(adults_code="0123")
    driver.app.use_projector(True)
    driver.click(key)
    assert isinstance(driver.screen, Gate)


def test_a_forgotten_code_is_removed_and_nothing_else(driver, lang):
    driver.store.progress.finish_lesson("kids/sets", 2)
    driver.app.change(adults_code="0123")
    knock(driver)
    driver.click("forgotten")
    tap(driver, "0" * 8)
    assert driver.store.settings.adults_code
    tap(driver, RESET_NUMBER)
    driver.click("close")
    knock(driver)
    pass_the_gate(driver)
    assert isinstance(driver.screen, AdultsMenu) and driver.store.progress.stars() == {"kids/sets": 2}
