"""Tabs that share a stand-in for localStorage, each with a data folder of its own."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.platform.browser import stored_form
from tutor.platform.browser.history import REMEMBERED
from tutor.platform.browser.storage import BrowserStorage
from tutor.progress.notice import Trouble
from tutor.progress.store import FILE_NAME

COPY, LESSON, LOG = "progress-copy.sqlite3", "lessons/blåbær.yaml", "rummy-tutor.log"


class Browser:
    def __init__(self, folder):
        if sys.platform == "win32":
            pytest.skip("a page's file system has POSIX paths, and lets an open file be replaced")
        self.texts, self.room, self.refuses = {}, 5_000_000, False
        self.written = []
        self.tabs = []
        self._folders = (folder / str(number) for number in count())

    def open_tab(self):
        self.tabs.append(BrowserStorage(Host(self), next(self._folders)))
        return self.tabs[-1]

    def fill(self):
        self.room = sum(map(len, self.texts.values()))


class Host:
    def __init__(self, browser):
        self._browser, self._seen = browser, {}

    def changed(self):
        return self._seen != self._browser.texts

    def readAll(self):
        self._seen = dict(self._browser.texts)
        return json.dumps(self._seen)

    def write(self, name, text):
        browser = self._browser
        if browser.refuses:
            return "refused"
        if sum(map(len, (browser.texts | {name: text}).values())) > browser.room:
            return "full"
        browser.texts[name] = self._seen[name] = text
        browser.written.append(name)
        return "done"

    def remove(self, name):
        self._browser.texts.pop(name, None)
        self._seen.pop(name, None)
        return "done"


@pytest.fixture
def browser(tmp_path):
    yield (browser := Browser(tmp_path))
    for tab in browser.tabs:
        tab.store.close()


def finish(tab, lesson):
    tab.take_up()
    tab.store.progress.finish_lesson(lesson, 3)
    tab.save()


def write(tab, name, data):
    path = tab.store.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    tab.save()


def finished(tab):
    return set(tab.store.progress.stars())


def troubles(tab):
    return [notice.trouble for notice in tab.store.take_notices()]


def test_the_next_visit_has_everything_though_the_tab_was_never_closed(browser):
    tab = browser.open_tab()
    finish(tab, "kids/suits")
    tab.store.change(language="nb")
    tab.store.progress.save_match(7, "{}")
    write(tab, LESSON, b"title: x")
    write(tab, LOG, b"a fault")
    store = browser.open_tab().store
    assert store.progress.stars() == {"kids/suits": 3}
    assert (store.settings.language, store.progress.matches()) == ("nb", [(7, "{}")])
    assert (store.folder / LESSON).read_bytes() == b"title: x"
    assert store.log_file.read_bytes() == b"a fault"
    assert store.take_notices() == []


def test_only_what_changed_is_written(browser):
    first = browser.open_tab()
    finish(first, "a")
    write(first, LESSON, b"title: x")
    browser.written.clear()
    second = browser.open_tab()
    second.save()
    assert browser.written == []
    second.store.progress.save_match(7, "{}")
    second.save()
    assert first.take_up()
    assert not (first.take_up() or second.take_up())
    assert browser.written == [FILE_NAME]


def test_a_move_is_saved_though_the_files_time_is_as_before(browser):
    tab = browser.open_tab()
    finish(tab, "a")
    before = (file := tab.store.folder / FILE_NAME).stat()
    tab.store.progress.save_place("b", 2)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    tab.save()
    assert browser.open_tab().store.progress.place() == ("b", 2)


def test_two_tabs_take_turns(browser):
    one, other = browser.open_tab(), browser.open_tab()
    for tab, lesson in zip((one, other, one, other), "abcd", strict=True):
        finish(tab, lesson)
    one.take_up()
    assert finished(one) == finished(other) == finished(browser.open_tab()) == set("abcd")


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), max_size=12))
def test_tabs_that_write_at_the_same_moment_count_each_change_once(tmp_path_factory, steps):
    browser = Browser(tmp_path_factory.mktemp("tabs"))
    finish(browser.open_tab(), "a")
    tabs = [browser.open_tab() for _ in range(3)]
    for number, has_heard in steps:
        if has_heard:
            tabs[number].take_up()
        tabs[number].store.progress.count_round("gin", won=True)
        tabs[number].save()
    for tab in tabs:
        tab.take_up()
    rounds = browser.open_tab().store.progress.rounds()
    assert rounds.get("gin", (0, 0)) == (len(steps), len(steps))
    for tab in browser.tabs:
        tab.store.close()


@pytest.mark.parametrize("changes", [REMEMBERED - 1, REMEMBERED, REMEMBERED + 1])
def test_a_tab_that_slept_long_does_not_repeat_its_changes(browser, changes):
    sleeper = browser.open_tab()
    sleeper.store.progress.count_round("gin", won=False)
    sleeper.save()
    other = browser.open_tab()
    for step in range(changes):
        other.store.progress.save_place("a", step)
    other.save()
    sleeper.take_up()
    assert sleeper.store.progress.rounds() == {"gin": (1, 0)}


def test_lessons_come_and_go_in_the_other_tab(browser):
    one, other = browser.open_tab(), browser.open_tab()
    write(one, LESSON, b"title: x")
    other.take_up()
    (other.store.folder / LESSON).unlink()
    other.save()
    one.take_up()
    assert not (one.store.folder / LESSON).exists()
    assert LESSON not in browser.texts


def test_refused_storage_is_told_once_and_play_goes_on(browser):
    browser.refuses = True
    tab = browser.open_tab()
    assert troubles(tab) == [Trouble.NO_FOLDER]
    finish(tab, "a")
    assert (finished(tab), troubles(tab)) == ({"a"}, [])


def test_full_storage_is_told_once_keeps_the_old_and_catches_up(browser):
    tab = browser.open_tab()
    finish(tab, "a")
    browser.fill()
    write(tab, LESSON, b"title: x")
    finish(tab, "b")
    assert troubles(tab) == [Trouble.NOT_SAVED]
    other = browser.open_tab()
    assert finished(other) == {"a"}
    browser.room *= 2
    finish(other, "c")
    tab.take_up()
    assert finished(browser.open_tab()) == set("abc")
    assert LESSON in browser.texts
    assert troubles(tab) == []


def test_the_log_gives_way_to_progress(browser):
    tab = browser.open_tab()
    write(tab, LOG, os.urandom(5000))
    browser.fill()
    finish(tab, "a")
    assert (finished(browser.open_tab()), troubles(tab)) == ({"a"}, [])


def test_storage_that_was_cleared_is_filled_again_by_an_open_tab(browser):
    tab = browser.open_tab()
    finish(tab, "a")
    write(tab, LESSON, b"title: x")
    browser.texts.clear()
    tab.take_up()
    assert browser.texts == {}
    finish(tab, "b")
    assert finished(browser.open_tab()) == {"a", "b"}
    assert LESSON in browser.texts


DAMAGES = {
    "cut short": lambda text: text[:-40],
    "a block gone": lambda text: text.rpartition(" ")[0],
    "its note changed": lambda text: text.replace(",", ";", 1),
    "empty": lambda text: "",
    "something else": lambda text: "æ \ud800 ø å",
    "no database": lambda text: stored_form.pack(b"hello" * 999, "0"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_set_aside_and_the_copy_is_back(browser, damage, lang):
    finish(browser.open_tab(), "a")
    browser.texts[FILE_NAME] = DAMAGES[damage](browser.texts[FILE_NAME])
    tab = browser.open_tab()
    (notice,) = tab.store.take_notices()
    assert (finished(tab), notice.trouble) == ({"a"}, Trouble.RESTORED)
    assert "sqlite3" not in notice.text and "None" not in notice.text
    assert "progress-damaged-1.sqlite3" in browser.texts
    assert troubles(browser.open_tab()) == []


def test_with_the_copy_damaged_too_it_starts_afresh(browser):
    finish(browser.open_tab(), "a")
    browser.texts |= {FILE_NAME: "x" * 200, COPY: "y" * 200}
    tab = browser.open_tab()
    assert troubles(tab) == [Trouble.DAMAGED]
    finish(tab, "b")
    assert finished(browser.open_tab()) == {"b"}
    assert stored_form.unpack(browser.texts["progress-damaged-1.sqlite3"])[0] == b"x" * 200


def test_a_damaged_lesson_is_set_aside(browser):
    write(browser.open_tab(), LESSON, b"title: x")
    browser.texts[LESSON] = "x"
    tab = browser.open_tab()
    assert troubles(tab) == [Trouble.LESSON_DAMAGED]
    assert not (tab.store.folder / LESSON).exists()
    assert "blåbær.yaml.damaged" in browser.texts
    assert troubles(browser.open_tab()) == []


def newer_database(browser, tmp_path):
    (file := tmp_path / "newer").write_bytes(stored_form.unpack(browser.texts[FILE_NAME])[0])
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")
    return stored_form.pack(file.read_bytes(), "0")


@pytest.mark.parametrize("newer", [newer_database, lambda *_: "rummy-tutor/2 whatever"])
def test_what_a_newer_version_stored_is_left_alone(browser, tmp_path, newer):
    open_before = browser.open_tab()
    finish(open_before, "a")
    browser.texts[FILE_NAME] = newer(browser, tmp_path)
    stored = dict(browser.texts)
    for tab in (open_before, browser.open_tab()):
        finish(tab, "b")
        assert "b" in finished(tab)
        assert troubles(tab) == [Trouble.NEWER]
    assert browser.texts == stored


def test_a_database_of_version_1_is_migrated_and_stored(browser):
    old = (Path(__file__).parents[2] / "progress" / "version_1.sqlite3").read_bytes()
    browser.texts[FILE_NAME] = stored_form.pack(old, "0")
    children = browser.open_tab().store.children()
    assert len(children) > 1
    assert stored_form.unpack(browser.texts[FILE_NAME])[0] != old
    assert browser.open_tab().store.children() == children


def test_a_stored_name_cannot_lead_out_of_the_folder(browser, tmp_path):
    browser.texts = dict.fromkeys(("../out", str(tmp_path / "out"), ""), stored_form.pack(b"x"))
    browser.open_tab()
    assert not (tmp_path / "out").exists()


def test_the_stored_form_of_version_1_is_read():
    assert stored_form.unpack("rummy-tutor/1 20749e64 1,ab eF4rySzJSbVSqAAADlUC9Q==") == (b"title: x", "1,ab")


@given(st.binary(max_size=50), st.integers(0, 1500))
def test_any_file_comes_back_as_it_was(part, times):
    assert stored_form.unpack(stored_form.pack(part * times, "3,a")) == (part * times, "3,a")
