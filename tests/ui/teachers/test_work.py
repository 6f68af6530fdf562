"""Handing out, doing the work, and collecting, in the window."""

import time
from unittest.mock import Mock

import pygame
import pygame.camera
import pytest
import zxingcpp

from tests.ui.fit import RENDERER, faults_every_way
from tests.ui.teachers import work_scenes
from tutor.progress.transfer.profile import Profile
from tutor.progress.work.hand_in import write_code, write_file
from tutor.progress.work.link import write_link
from tutor.progress.work.model import Work
from tutor.progress.work.received import write_work
from tutor.ui.art import qr
from tutor.ui.events import CodeRead
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.metrics import Metrics
from tutor.ui.teachers.menu import TeachersMenu
from tutor.words import language

WORK = Work("nb", ("kids/suits", "kids/runs"))
EMMA = Profile(id=5, name="Emma", picture="panda", stars={"kids/runs": 2})


def code_in(surface):
    pixels = memoryview(pygame.image.tobytes(surface, "RGB")).cast("B", (surface.height, surface.width, 3))
    return zxingcpp.read_barcode(pixels).text


def opened(start, *keys):
    driver = start(HomeScreen, (800, 600))
    driver.draws = False
    if keys:
        driver.app.open(TeachersMenu(driver.app))
        click(driver, *keys)
    return driver


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def drop(driver, path, data=None):
    if data:
        path.write_bytes(data)
    driver.send(pygame.DROPFILE, file=str(path))
    driver.frame()


def at(driver):
    return type(driver.screen).__name__


def wait_for(driver, condition):
    end = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)
        driver.runner.frame()
        driver.frame()


def test_picked_lessons_become_a_code_once_the_address_is_known(start):
    driver = opened(start, "hand-out", "lessons", ("lesson", "kids/game-three"), ("course", "basic"))
    click(driver, ("lesson", "basic/sets"), "hand-out", "address")
    driver.type("min skole")
    click(driver, "done")
    assert at(driver) == "AddressScreen"
    click(driver, "clear")
    driver.type("skole.example/rummy")
    click(driver, "done")
    driver.runner.frame()
    assert code_in(driver.window.surface) == "https://skole.example/rummy/#v1/en/kids/game-three+basic/sets"


def test_the_finest_code_can_be_read_and_longer_work_does_not_fit():
    link = write_link(work_scenes.ADDRESS, work_scenes.long_work(300))
    assert qr.fits(link) and code_in(RENDERER.surface(qr.code(link, 400))) == link
    assert not qr.fits(write_link(work_scenes.ADDRESS, work_scenes.long_work(400)))


def test_a_pupil_gives_a_name_comes_home_to_the_work_and_finds_it_again(start, tmp_path):
    driver = opened(start)
    open_first_screen(driver.app)
    drop(driver, tmp_path / "oppgaver.json", write_work(WORK))
    click(driver, "done")
    assert driver.page.speech == "Du må skrive fornavnet ditt."
    click(driver, "back", "hand-in", ("letter", "Å"), ("picture", "panda"), "done")
    assert (at(driver), driver.store.child.name) == ("HandInScreen", "Å")
    click(driver, "back", ("stop", "kids/runs"), "home")
    assert driver.page.default == ("stop", "kids/suits")
    click(driver, "leave", "work")
    assert at(driver) == "WorkMap"
    driver.runner.handle(CodeRead("#v1/en/kids/runs"))
    click(driver, ("child", driver.store.child.id))
    assert (driver.page.default, language.current()) == (("stop", "kids/runs"), "nb")
    driver.runner.handle(CodeRead("#v1/en/kids/ru"))
    assert "Vis dette til læreren" in driver.page.speech
    driver.app.start_afresh()
    open_first_screen(driver.app)
    assert driver.page.default == ("stop", "kids/runs")


def test_dropped_hand_ins_wait_for_an_adult(start, tmp_path):
    driver = opened(start)
    drop(driver, tmp_path / "a.json", write_file(EMMA))
    (folder := tmp_path / "klasse" / "Emma S").mkdir(parents=True)
    (folder / "b.json").write_bytes(write_file(EMMA.model_copy(update={"id": 6})))
    (folder / "c.json").write_bytes(write_file(EMMA)[:-9])
    drop(driver, folder.parent)
    assert driver.page.speech == "“c.json” cannot be opened. It is damaged or cut short."
    click(driver, "close", "back", "close", "save")
    assert (at(driver), len(driver.store.children())) == ("Gate", 1)
    click(driver, *(("digit", int(digit)) for digit in driver.screen._asked))
    assert [child.name for child in driver.store.children()] == ["Emma", "Emma"]


def test_it_asks_before_one_pupils_results_go_to_another_who_has_some(start, tmp_path):
    driver = opened(start, "collect")
    store = driver.store
    nora, per = (store.add_child(name, "cat") for name in ("Nora", "Per"))
    store.progress_of(nora).finish_lesson("kids/sets", 3)
    drop(driver, tmp_path / "a.json", write_file(EMMA))
    click(driver, "save", ("child", store.identity_of(nora)))
    assert "Are Emma and Nora the same pupil?" in driver.page.speech
    click(driver, "close", ("child", store.identity_of(per)), ("pupil", EMMA.id))
    assert store.progress_of(nora).stars() == {"kids/sets": 3}
    click(driver, ("child", store.identity_of(nora)), "yes", "save")
    assert [store.progress_of(child).stars() for child in (nora, per)] == [{"kids/sets": 3} | EMMA.stars, {}]


def test_the_camera_reads_a_code_and_is_off_when_its_picture_is_gone(start, monkeypatch):
    picture = RENDERER.surface(qr.code(write_code(EMMA), 240))
    device = Mock(get_image=lambda: time.sleep(0.02) or picture)
    monkeypatch.setattr(pygame.camera, "init", Mock())
    monkeypatch.setattr(pygame.camera, "list_cameras", Mock(side_effect=[[], ["front"]]))
    monkeypatch.setattr(pygame.camera, "Camera", Mock(return_value=device))
    driver = opened(start, "collect", "scan")
    wait_for(driver, lambda: "The camera cannot be used" in driver.page.speech)
    driver.runner.frame()
    click(driver, "scan")
    wait_for(driver, lambda: driver.page.find(("pupil", EMMA.id)))
    driver.runner.frame()
    before = pygame.image.tobytes(driver.window.surface, "RGB")
    driver.desktop.camera.paint()
    assert pygame.image.tobytes(driver.window.surface, "RGB") != before
    click(driver, "save")
    wait_for(driver, lambda: device.stop.called)
    assert driver.store.progress.stars() == EMMA.stars


@pytest.mark.parametrize(
    ("screens", "code", "ways"),
    [
        (work_scenes.teachers_screens, "nb", [Metrics((1024, 768), projector=True), Metrics((768, 1024))]),
        (work_scenes.pupils_screens, "en", [Metrics((800, 600), large_text=True), Metrics((768, 1024))]),
    ],
)
def test_the_screens_fit(start, screens, code, ways):
    language.use(code)
    driver = start(HomeScreen, language=code)
    for name in screens(driver.app):
        assert faults_every_way(driver.screen, ways) == [], name
