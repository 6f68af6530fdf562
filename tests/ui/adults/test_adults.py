import csv
import errno
from pathlib import Path

import pygame
import pytest

from tests.ui.children.classroom import fill
from tests.ui.children.reading import words
from tests.ui.driver import Nowhere
from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tests.ui.home.ways import pass_the_gate
from tutor.cards.refusal import Code
from tutor.coach.drills.skills import Skill
from tutor.lessons import library
from tutor.play.drill.mistakes import describe_mistake
from tutor.progress.names import distinct_names
from tutor.rules.games import GAMES
from tutor.ui.adults.screen import AdultsScreen
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.metrics import Metrics

PROJECTOR = Metrics((1024, 768), projector=True)
TIGHTEST = (Metrics((800, 600), large_text=True), PROJECTOR)


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


@pytest.fixture
def driver(start, documents):
    driver = start(Nowhere)
    driver.draws = False
    driver.store.rename_child(driver.store.child, "Åse")
    driver.store.lessons_folder.mkdir()
    (driver.store.lessons_folder / "mine.yaml").write_text("title: '{x} 100%'\n")
    (driver.store.lessons_folder / "broken.yaml").write_text("title: [\n")
    driver.app.open(AdultsScreen(driver.app))
    return driver


def visit(driver, child, *keys):
    driver.app.refresh()
    for key in (("child", child.id), *keys):
        driver.click(key)


def after(driver, text, count=1):
    texts = words(driver.page)
    return texts[texts.index(text) + 1 :][:count]


def all_pages(screen, metrics):
    """The words of every page, each of which must fit."""
    found, screen.pager.index = [], 0
    while True:
        page = laid_out(screen, metrics)
        assert faults(page) == []
        found += words(page)
        if not page.find("next"):
            screen.pager.index = 0
            return found
        page.find("next").action()


def test_stars_are_counted_by_course_with_own_lessons_and_those_that_are_gone(driver):
    for lesson, stars in {"kids/dealing": 2, "own/mine": 3, "own/gone": 1}.items():
        driver.store.progress.finish_lesson(lesson, stars)
    assert after(driver, "Åse", 2) == [f"3 of {len(library.built_in_entries()) + 3} lessons", "★ 6"]
    visit(driver, driver.store.child)
    assert after(driver, "Rummy for children", 2) == [f"1 of {len(library.entries('kids'))} lessons", "★ 2"]
    assert after(driver, "Our own lessons", 2) == ["2 of 3 lessons", "★ 4"]
    driver.click(("course", "own"))
    assert {"broken.yaml", "{x} 100%", "gone"} <= set(words(driver.page))


def test_rounds_and_what_is_hard_are_in_words(driver):
    visit(driver, driver.store.child, "hard")
    assert "Nothing has been hard so far." in words(driver.page)
    progress = driver.store.progress
    for code in ("high-ace", "gap", "gap", "from-a-newer-version"):
        progress.count_mistake(code)
    progress.clear_tricky("high-ace")
    for game, won in (("gin", True), ("gin", False), ("canasta", False)):
        progress.count_round(game, won)
    driver.click("rounds")
    assert after(driver, "Gin rummy") + after(driver, "canasta") == ["Won 1 of 2 rounds", "Won 0 of 1 round"]
    driver.click("hard")
    assert words(driver.page)[-6::2] == ["A run has no gaps", "from-a-newer-version", "The ace is low"]
    assert words(driver.page)[-5::2] == ["2 mistakes", "1 mistake", "Practised"]


def test_a_lesson_is_reset_for_one_child_and_only_after_a_yes(driver):
    ola = driver.store.add_child("Ola", "dog")
    his, hers = driver.store.progress_of(ola), driver.store.progress
    for progress, lesson in ((his, "own/mine"), (his, "kids/dealing"), (hers, "own/mine")):
        progress.finish_lesson(lesson, 2)
    for key in (("child", ola.id), ("course", "own"), ("reset", "own/mine")):
        driver.key_to(key)
    assert "{x} 100%" in driver.page.speech
    driver.press(pygame.K_RETURN)
    assert "own/mine" in his.stars()
    driver.key_to(("reset", "own/mine"))
    driver.key_to("yes")
    assert (his.stars(), hers.stars()) == ({"kids/dealing": 2}, {"own/mine": 2})
    assert not driver.page.find(("reset", "own/mine"))


def test_a_lesson_that_is_only_begun_can_be_reset(driver):
    driver.store.progress.save_place("own/mine", 3)
    visit(driver, driver.store.child, ("course", "own"), ("reset", "own/mine"), "yes")
    assert driver.store.progress.place() == ("own/mine", 0)


def test_renaming_does_not_change_who_is_playing(driver):
    visit(driver, driver.store.add_child("Ola", "dog"), "rename")
    driver.type("v [7H]")
    driver.click("done")
    assert "Olav (7H)" in words(driver.page)
    assert driver.store.child.name == "Åse"


@pytest.mark.parametrize(("name", "then"), [("Åse", ChildrenScreen), ("Ola", Nowhere)])
def test_deleting_the_child_who_is_playing_asks_who_plays_now(driver, name, then):
    children = {each.name: each for each in (driver.store.child, driver.store.add_child("Ola", "dog"))}
    driver.store.add_child("Per", "pig")
    visit(driver, children[name], "delete", "close")
    assert children[name] in driver.store.children()
    driver.click("delete")
    driver.click("yes")
    pass_the_gate(driver)
    assert {child.name for child in driver.store.children()} == {"Åse", "Ola", "Per"} - {name}
    assert name not in words(driver.page)
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.screen, then)


def test_deleting_the_last_child_starts_over(driver):
    driver.store.progress.finish_lesson("kids/dealing", 3)
    visit(driver, driver.store.child, "delete")
    assert "starts over" in driver.page.speech
    driver.click("yes")
    pass_the_gate(driver)
    assert after(driver, "No name", 2)[1] == "★ 0"
    driver.click("back")
    assert isinstance(driver.screen, Nowhere)


def test_a_child_who_is_deleted_in_another_window_does_no_harm(driver):
    ola = driver.store.add_child("Ola", "dog")
    visit(driver, ola)
    driver.store.delete_child(ola)
    for key in ("hard", "rename", "done", "delete", "yes"):
        driver.click(key)
    pass_the_gate(driver)
    assert [child.name for child in driver.store.children()] == ["Åse"]


def test_the_spreadsheet_is_saved_beside_the_last_one(driver, documents, lang):
    driver.store.progress.finish_lesson("own/mine", 2)
    driver.store.progress.count_round("canasta", True)
    told = []
    for _ in range(2):
        driver.click("export")
        told += [path for path in documents.iterdir() if path.name in driver.page.speech]
        assert str(documents) in driver.page.speech
        driver.click("close")
    assert sorted(told) == sorted(documents.iterdir()) and len(told) == 2
    rows = csv.reader(told[1].read_text("utf-8-sig").splitlines(), delimiter=";")
    own = {"en": "Our own lessons", "nb": "Våre egne leksjoner"}[lang]
    assert [f"{own}: {{x}} 100%", "2", "3"] in [row[2:] for row in rows]


@pytest.mark.parametrize(
    ("number", "why"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "not allowed"), (errno.EIO, "{Bad}")]
)
def test_an_adult_is_told_why_it_was_not_saved(driver, documents, monkeypatch, number, why):
    def fail(path, data):
        raise OSError(number, "{Bad}")

    monkeypatch.setattr(Path, "write_bytes", fail)
    driver.click("export")
    assert why in driver.page.speech and str(documents) in driver.page.speech
    assert list(documents.iterdir()) == []


def test_the_files_can_be_found(driver):
    store = driver.store
    store.lessons_folder = store.folder / "not-made-yet"
    driver.click("files")
    shown = "".join(words(driver.page)).replace(" ", "")
    for key, path in {"data": store.folder / "progress.sqlite3", "lessons": store.lessons_folder}.items():
        driver.click(key)
        assert pygame.scrap.get_text() == str(path)
        assert path.exists() and str(path).replace(" ", "") in shown
    assert store.log_file.name in shown


def test_everything_fits_and_nothing_of_ours_is_cut_short(driver, lang):
    def check(*wanted):
        assert faults_every_way(driver.screen) == []
        assert poor_contrast(laid_out(driver.screen, PROJECTOR)) == []
        for metrics in TIGHTEST if wanted else ():
            assert set(wanted) <= set(all_pages(driver.screen, metrics))

    store = driver.store
    widest, *others = fill(store)
    progress, codes = store.progress_of(widest), [*map(str, Code), *map(str, Skill)]
    for entry in library.built_in_entries():
        progress.finish_lesson(entry.id, 3)
    for code in codes:
        progress.count_mistake(code)
    for game in GAMES:
        progress.count_round(game, True)
    names = distinct_names(store.children())  # there are two of Åse
    check(*(names[child.id] for child in others))
    while not driver.page.find(("child", widest.id)):
        driver.press(pygame.K_PAGEDOWN)
    visit(driver, widest)
    check()
    for course in filter(library.entries, library.COURSES):
        driver.click(("course", course))
        for metrics in TIGHTEST:
            assert {entry.title() for entry in library.entries(course)} <= set(
                all_pages(driver.screen, metrics)
            )
        driver.click("back")
    driver.click("hard")
    check(*map(describe_mistake, codes))
    for key in ("rounds", "delete"):
        driver.click(key)
        check()
    driver.click("close")
    driver.click("lessons")
    driver.click(("course", "kids"))
    check()


def test_a_long_path_is_shown_whole(driver, lang):
    driver.store.log_file = Path(r"C:\Users\kari.nordmann\AppData\Local\rummy-tutor\rummy-tutor.log")
    driver.click("files")
    assert faults_every_way(driver.screen) == []
    for metrics in EVERY_WAY:
        assert str(driver.store.log_file) in "".join(words(laid_out(driver.screen, metrics))).replace(" ", "")


@pytest.mark.parametrize("slash", "/\\")
def test_a_long_path_goes_on_to_the_next_line_after_a_slash(start, slash):
    page = start(AdultsScreen).page
    path = slash.join(("Users", "Åse\xa0Hansen", "AppData", "Local", "rummy-tutor", "lessons"))
    paragraph = page.measure(path, width=page.measure(path).width // 2)
    *full, last = lines = ["".join(line) for line in paragraph.lines]
    assert full and all(line.endswith(slash) for line in full) and last.endswith("lessons")
    assert "".join(lines) == path and not paragraph.broken
