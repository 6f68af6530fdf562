"""Progress and own lessons coming in, and files going out, on the desktop and with a browser's `Files`."""

import json
import os
from base64 import b64decode
from contextlib import closing

import pygame
import pytest

from tests.ui.children.reading import words
from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out
from tests.ui.home.ways import pass_the_gate
from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.platform.browser.files import BrowserFiles
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Setup
from tutor.progress.store import Store
from tutor.progress.transfer.file import write_profiles
from tutor.progress.transfer.merge import profiles
from tutor.ui.adults.gate import Gate
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.home.unfinished import UnfinishedScreen
from tutor.ui.narrator import Narrator
from tutor.ui.page import Text
from tutor.ui.table.lesson import LessonScreen
from tutor.words.markup import pieces

LESSON = "title: Min\ngame: basic\nsteps:\n  - say: Hei\n"


class Host:
    def __init__(self):
        self.downloads, self.pickers = {}, 0

    def download(self, name, media_type, base64):
        self.downloads[name] = b64decode(base64)

    def pick(self):
        self.pickers += 1

    def manual(self, name):
        self.page = name


@pytest.fixture
def host():
    return Host()


@pytest.fixture
def desktop(start, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    driver = start(HomeScreen)
    driver.draws = False
    return driver


@pytest.fixture
def browser(start, host):
    driver = start(HomeScreen)
    driver.desktop.files, driver.draws = BrowserFiles(host), False
    return driver


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (path := tmp_path / "Downloads" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def pupil(tmp_path, file):
    """`pupil(name)` is the file from that child's device."""

    def export(name, *matches):
        with closing(Store(tmp_path / name)) as store:
            store.rename_child(store.child, name)
            store.progress.finish_lesson("kids/sets", 2)
            for id, text in enumerate(matches):
                store.progress.save_match(id, text)
            return file(f"{name}.json", write_profiles(profiles(store)))

    return export


def drop(driver, *paths):
    for path in paths:
        driver.send(pygame.DROPFILE, file=str(path))
    driver.frame()


def go(driver, *keys):
    """To the adults' pages, past the celebration of a hat that imported stars have earned."""
    driver.frame()
    driver.app.go_home()
    driver.click("adults")
    pass_the_gate(driver)
    for key in keys:
        driver.click(key)


def children_in(data):
    return [(child["id"], child["name"], child["stars"]) for child in json.loads(data)["children"]]


def names(driver):
    return [child.name for child in driver.store.children()]


def test_the_desktop_exports_to_the_documents_and_finds_files_to_import(desktop, pupil, file, tmp_path):
    file("other.json", "{}")
    go(desktop, "move", "export")
    assert "nothing to export" in desktop.page.speech
    desktop.click("close")
    path = pupil("Emma")
    desktop.click("choose")
    assert [word for word in words(desktop.page) if ".json" in word] == ["Emma.json"]
    desktop.click(path)
    assert ({"Emma", "New here"} <= set(words(desktop.page)), names(desktop)) == (True, [""])
    desktop.click("import")
    assert (desktop.page.speech, names(desktop)) == ("The progress of 1 child is imported.", ["Emma"])
    desktop.click("close")
    go(desktop, "move", "export")
    (saved,) = (tmp_path / "Documents").iterdir()
    assert children_in(saved.read_bytes()) == children_in(path.read_bytes())
    drop(desktop, saved)
    assert ("Nothing new" in words(desktop.page), desktop.page.find("import")) == (True, None)


def test_files_dropped_together_are_one_list_and_outside_the_gate_need_an_adult(desktop, pupil, file):
    ola = pupil("Ola")
    drop(desktop, file("a.json", "{"), pupil("Emma"), file("b.json", ola.read_bytes()[:-9]), ola, ola)
    first, second = desktop.page.speech.splitlines()
    assert ("“a.json”" in first, "“b.json”" in second, "cut short" in second) == (True, True, True)
    desktop.click("close")
    assert [word for word in words(desktop.page) if word in ("Emma", "Ola")] == ["Emma", "Ola"]
    desktop.click("import")
    assert (type(desktop.screen), names(desktop)) == (Gate, [""])
    pass_the_gate(desktop)
    desktop.click("close")
    assert (type(desktop.screen), names(desktop)) == (ChildrenScreen, ["Emma", "Ola"])


def test_going_back_from_the_list_imports_nothing(desktop, pupil):
    desktop.click("rules")
    rules = desktop.screen
    drop(desktop, pupil("Emma"))
    desktop.click("back")
    assert (desktop.screen, names(desktop)) == (rules, [""])


def test_odd_text_in_a_file_stays_text_on_every_page_that_shows_it(desktop, pupil):
    match = Match(Setup.usual("kids")).to_json()
    odd = "{0} [7H] [\0\x1b \ud800"
    named = match.replace('"Mikkel"', json.dumps(odd))
    path = pupil("Emma", "[", named, match.replace('"cat"', '"dragon"'))
    content = json.loads(path.read_bytes())
    counts = [{"device": 0, "numbers": {"played": {odd: 1}, "mistakes": {odd: 1}}}]
    content["children"][0] |= {"name": odd, "stars": {odd: 1}, "counts": counts, "place": ["kids/runs", 99]}
    content["children"][0] |= {"hat": odd, "setup": odd, "picture": odd, "rewards": [["hat", odd]]}
    path.write_text(json.dumps(content), "utf-8")
    desktop.draws = True
    go(desktop)
    drop(desktop, path)
    desktop.click("import")
    for key in ("play", "practice", "drill", "album", ("stop", library.find("kids/runs", path).path)):
        desktop.app.go_home()
        desktop.frame()
        desktop.app.go_home()
        desktop.click(key)
    desktop.app.go_home()
    go(desktop, "reports", ("child", desktop.store.child.id), "rounds", "hard", "lessons")
    desktop.click(("course", library.OWN))
    desktop.app.open(UnfinishedScreen(desktop.app))
    desktop.click(("match", 1))
    assert names(desktop) == ["{0} (7H) ("]


def test_a_lesson_written_as_json_is_still_a_lesson(desktop, file):
    drop(desktop, file("min.json", '{"title": "Min", "game": "basic", "steps": [{"say": "Hei"}]}'))
    assert isinstance(desktop.screen, LessonScreen)
    assert not desktop.store.lessons_folder.exists()


def test_a_browser_picks_and_downloads_progress_and_the_log(browser, host, pupil):
    go(browser, "move", "choose")
    assert host.pickers == 1
    drop(browser, path := pupil("Emma"))
    for key in ("import", "close"):
        browser.click(key)
    browser.store.log_file.write_text("Traceback")
    go(browser, "move", "export", "close", "back", "files")
    while not browser.page.find("log"):
        browser.click("next")
    browser.click("log")
    progress, log = host.downloads.values()
    assert (children_in(progress), log) == (children_in(path.read_bytes()), b"Traceback")


@pytest.mark.parametrize("name", ["min.yaml", "min.YML", "min.yaml.txt", "min.txt", ".min.yaml", "min"])
def test_a_browser_keeps_a_lesson_and_one_of_the_same_name_replaces_it(browser, file, name):
    drop(browser, first := file("min.yaml", LESSON))
    first.unlink()
    drop(browser, second := file(name, LESSON.replace("Min", "Ny")))
    second.unlink()
    assert {(e.id, e.title()) for e in library.own_entries(browser.store.lessons_folder)} == {
        ("own/min", "Ny")
    }
    browser.click("close")
    go(browser, "own-lessons", "own/min")
    assert browser.page.speech == "Ny\nmin.yaml"
    browser.click("try")
    assert isinstance(browser.screen, LessonScreen)


def test_a_broken_lesson_gets_the_messages_of_check_and_replaces_nothing(browser, file):
    drop(browser, file("min.yaml", LESSON))
    browser.click("close")
    broken = file("min.yaml", LESSON.replace("say", "sya"))
    drop(browser, broken, file("din.yaml", LESSON))
    said = [problem.text("min.yaml") for problem in check(library.entry_of(broken))]
    assert browser.page.speech.splitlines()[1:] == ["“min.yaml” was not added.", *said]
    assert (browser.store.lessons_folder / "min.yaml").read_text("utf-8") == LESSON
    browser.click("try")
    assert isinstance(browser.screen, LessonScreen)


def test_a_lesson_that_plays_is_kept_with_what_check_finds_in_it(browser, file):
    drop(browser, file("min.yaml", f"{LESSON}    cards: 7H\n    light: 8H\n"))
    added, remark = browser.page.speech.splitlines()
    assert (added.startswith("1 lesson is added"), remark.startswith("min.yaml, line 6: ")) == (True, True)
    browser.click("close")
    go(browser, "own-lessons", "own/min", "check")
    assert browser.page.speech == remark


DOUBTFUL = f"{LESSON}  - say: Se på 7H\n  - say: Og [7R]\n  - {{ask: Hva er 2 + 2?, answer: 5}}\n"


def written(driver):
    """The page's words as they are drawn, with any little cards left as cards."""
    texts = [item for item in driver.page.items if isinstance(item, Text)]
    return [piece for item in texts for piece in pieces(item.sentence)]


def test_a_browser_shows_all_of_a_lessons_warnings_and_opens_the_manual(browser, host, file, lang):
    drop(browser, file("min.yaml", DOUBTFUL))
    browser.click("writing")
    assert host.page == f"lessons.{lang}.html"
    go(browser, "own-lessons", "own/min", "check", "all")
    shown = " ".join(written(browser))
    assert all(words in shown for words in ("[7H]", "7D", "2 + 2"))
    assert faults_every_way(browser.screen) == []
    go(browser, "teachers", "guide")
    assert host.page == f"teachers.{lang}.html"


def test_the_window_warns_whoever_drops_or_saves_a_lesson_but_not_a_child(desktop, file):
    drop(desktop, path := file("min.yaml", DOUBTFUL))
    assert "line 5: Warning" in desktop.page.speech
    desktop.app.go_home()
    desktop.screen.choose("own")
    desktop.app.refresh()
    desktop.click(("stop", path))
    assert isinstance(desktop.screen, LessonScreen)
    path.write_text(DOUBTFUL.replace("7H", "8H"), "utf-8")
    os.utime(path, (1, 1))
    desktop.frame(2)
    assert "8H" in desktop.page.speech


def test_a_lesson_that_is_broken_below_its_head_is_marked_before_it_is_opened(desktop):
    def picture():
        desktop.app.refresh()
        desktop.frame()
        return desktop.page.layers()

    go(desktop, "own-lessons", "new", "close")
    assert "In order" in written(desktop)
    desktop.app.go_home()
    desktop.screen.choose("own")
    sound = picture()
    (path,) = desktop.store.lessons_folder.iterdir()
    path.write_text(path.read_text("utf-8") + "  - sya: Hei\n", "utf-8")
    assert picture() != sound
    go(desktop, "own-lessons")
    assert "1 mistake" in written(desktop)


def test_the_window_opens_the_guide_from_the_documents_folder(desktop, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    go(desktop, "teachers", "guide")
    (page,) = tmp_path.rglob("teachers.en.html")
    assert opened == [page.as_uri()] and f"“{page.name}”, and is in {page.parent}" in desktop.page.speech


def test_an_own_lesson_is_downloaded_and_removed_and_its_stars_stay(browser, host, file):
    browser.store.progress.finish_lesson("own/min", 3)
    go(browser, "own-lessons", "add")
    drop(browser, file("min.yaml", LESSON))
    for key in ("close", "own/min", "download", "close", "own/min", "remove", "yes"):
        browser.click(key)
    assert (host.pickers, host.downloads) == (1, {"min.yaml": LESSON.encode()})
    assert (browser.page.find("own/min"), list(browser.store.lessons_folder.iterdir())) == (None, [])
    assert browser.store.progress.stars() == {"own/min": 3}


def test_a_browser_s_pages_fit_and_name_no_path_but_safari_s_seven_days(browser, pupil, lang, monkeypatch):
    browser.store.change(voice=True)
    monkeypatch.setattr(Narrator, "available", False)
    go(browser)
    browser.frame()
    assert browser.page.find("no-voice")
    screens = [browser.screen]
    for key in ("files", "move", "own-lessons"):
        browser.click(key)
        screens.append(browser.screen)
        browser.click("back")
    drop(browser, pupil("W" * 20), pupil("Åse"))
    screens.append(browser.screen)
    said = []
    for screen in screens:
        for metrics in EVERY_WAY:
            while True:
                page = laid_out(screen, metrics)
                assert faults(page) == []
                said += words(page)
                if not page.find("next"):
                    break
                page.find("next").action()
            while previous := laid_out(screen, metrics).find("previous"):
                previous.action()
    assert [text for text in said if "/" in text or "pip" in text] == []
    assert any("Safari" in text and {"en": "seven", "nb": "sju"}[lang] in text for text in said)
