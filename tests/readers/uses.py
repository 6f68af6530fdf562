"""Gives the window a file or a code as a user does, and then uses whatever the app accepts.

Each function returns whether it was accepted, and raises if anything fails.
"""

import json

import pygame
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.lessons.plans.checker import check_plan
from tutor.lessons.plans.files import plan_entry
from tutor.progress.transfer.file import read_profiles, write_profiles
from tutor.progress.transfer.merge import arrivals, profiles
from tutor.progress.work import link, received
from tutor.ui.adults.importing import ImportScreen, offer_import
from tutor.ui.adults.report import ReportScreen
from tutor.ui.adults.spreadsheet import save_by_pupil, save_spreadsheet
from tutor.ui.classroom.class_list import ClassListScreen
from tutor.ui.classroom.details import MistakesScreen, TasksScreen
from tutor.ui.classroom.screen import ClassScreen
from tutor.ui.events import CodeRead
from tutor.ui.home import navigation
from tutor.ui.home.unfinished import UnfinishedScreen, resume_match
from tutor.ui.home.work.hand_in import HandInScreen
from tutor.ui.home.work.map import WorkMap
from tutor.ui.paper.plan import plan_notes
from tutor.ui.table.screen import TableScreen
from tutor.ui.teachers.collect import CollectScreen
from tutor.ui.teachers.plan_notes import NotesScreen
from tutor.ui.teachers.plan_parts import open_part
from tutor.ui.teachers.plan_screen import PlanScreen
from tutor.words.language import current

_MOST_USED = 3  # of the children, lessons or parts in one input


def plan(driver, path):
    problems = [problem.text() for problem in check_plan(plan_entry(path), driver.store.lessons_folder)]
    _drop(driver, path)
    if not isinstance(driver.screen, PlanScreen):
        assert problems, "`check` passes what the window refuses"
        return _refused(driver)
    app, run = driver.app, driver.screen.run
    plan_notes(run.plan, {}, app.metrics.card_style)
    _visit(driver, NotesScreen(app, run))
    for index in range(min(len(run.plan.parts), 2 * _MOST_USED)):
        run.go_to(index)
        _show(driver)
        run.begin_part()
        open_part(app, run)
        _show(driver)
        app.close()
    return True


def work_file(driver, path):
    _drop(driver, path)
    return _work(driver)


def work_link(driver, path):
    text = _text(path)
    driver.runner.handle(CodeRead(text))
    _show(driver)
    # Any other code in front of the camera is passed over, and a link may only lead to choosing a file.
    return bool(link.WORK_LINK.match(text)) and _work(driver)


def hand_in_file(driver, path):
    driver.app.open(screen := CollectScreen(driver.app))
    _drop(driver, path)
    return _collected(driver, screen) if screen.waiting else _refused(driver)


def hand_in_code(driver, path):
    driver.app.open(screen := CollectScreen(driver.app))
    driver.runner.handle(CodeRead(_text(path)))
    _show(driver)
    return bool(screen.waiting) and _collected(driver, screen)


def progress_file(driver, path):
    app, store = driver.app, driver.store
    offer_import(app, path, behind_gate=True)
    _show(driver)
    if not isinstance(driver.screen, ImportScreen):
        return _refused(driver)
    driver.click("import")
    _show(driver)
    assert not any(each.changes for each in arrivals(store, read_profiles(path))), "not all was stored"
    for child in store.children()[-_MOST_USED:]:
        store.choose_child(child)
        if store.progress.stars() or store.progress.matches() or store.progress.rounds():
            _a_childs_screens(driver)
    return _the_class(driver)


def class_list(driver, path):
    driver.app.open(screen := ClassListScreen(driver.app))
    _drop(driver, path)
    if not driver.page.find("add"):
        assert driver.screen is screen and driver.page.speech
        return False
    driver.click("add")
    assert all(child.name for child in driver.store.children())
    return _the_class(driver)


def _text(path):
    return path.read_bytes().decode(errors="replace")


def _drop(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))
    _show(driver)


def _show(driver):
    driver.app.refresh()
    driver.frame()
    assert driver.page.controls and driver.runner.layers()


def _visit(driver, screen, *keys):
    driver.app.open(screen)
    _show(driver)
    for key in keys:
        driver.click(key)
        _show(driver)
    driver.app.close()


def _refused(driver):
    assert driver.screen.is_dialog and driver.page.speech, "refused with no message"
    return False


def _work(driver):
    app = driver.app
    if not any(isinstance(screen, WorkMap) for screen in app.screens):
        assert len(app.screens) > 1 and driver.page.speech, "refused with no message"
        return False
    work = received.kept(driver.store)
    driver.store.rename_child(driver.store.child, "Åse")
    app.go_home()
    _show(driver)
    stops = [each for each in driver.page.controls if isinstance(each.key, tuple) and each.key[0] == "stop"]
    for stop in stops[-_MOST_USED:]:
        stop.action()
        assert isinstance(driver.screen, TableScreen), "an accepted lesson does not open"
        for _ in range(3):
            _show(driver)
            driver.screen.controller.forward()
            if not isinstance(driver.screen, TableScreen):
                break
        app.go_home()
    _visit(driver, HandInScreen(app, work))
    return True


def _collected(driver, screen):
    (waiting,) = screen.waiting
    driver.click("save")
    _show(driver)
    assert driver.store.progress.stars() == waiting.hand_in.stars or len(driver.store.children()) > 1
    return _the_class(driver)


def _a_childs_screens(driver):
    app = driver.app
    app.start_afresh()
    _show(driver)
    for door in navigation.landmarks(app, "gin")[:-1]:
        door.action()
        _show(driver)
        app.go_home()
    navigation.set_up(app, "basic")
    _show(driver)
    _visit(driver, UnfinishedScreen(app))
    for saved in driver.store.progress.matches()[:_MOST_USED]:
        resume_match(app, saved)
        _show(driver)
        if isinstance(driver.screen, TableScreen):
            driver.screen.controller.forward()
            _show(driver)


def _the_class(driver):
    """The reports, the spreadsheets, the terminal's list, and an export that can be imported again."""
    app, store = driver.app, driver.store
    _visit(driver, screen := ClassScreen(app))
    results = screen.results
    if not results.is_empty:
        _visit(driver, MistakesScreen(app, results, screen.course))
    for child in store.children()[-_MOST_USED:]:
        _visit(driver, ReportScreen(app, child, results.courses), "rounds", "hard")
        for lesson in list(store.progress_of(child).first_tries())[:_MOST_USED]:
            if results.task_count(lesson):
                _visit(driver, TasksScreen(app, results, lesson))
    for save in (save_by_pupil, save_spreadsheet):
        save(app, results.courses)
        _show(driver)
    assert store.database.is_saved
    words = ["progress", "--lang", current(), "--data-dir", str(store.folder)]
    assert CliRunner().invoke(main, words, catch_exceptions=False).exit_code == 0
    assert json.loads(CliRunner().invoke(main, [*words, "--json"], catch_exceptions=False).stdout)
    (exported := store.folder / "exported.json").write_bytes(write_profiles(profiles(store)))
    assert not any(each.changes for each in arrivals(store, read_profiles(exported)))
    return True
