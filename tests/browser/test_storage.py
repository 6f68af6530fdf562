"""Progress in real localStorage."""

import shutil

import pytest

from tests.browser.tablet import Tablet

STARS = "app.store.progress.stars()"
MATCHES = "app.store.progress.matches()"
DATABASE = "rummy-tutor /rummy/ file progress.sqlite3"
REFUSE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
# Returns when the app has asked for a frame that it will not get.
STOP_FRAMES = "() => new Promise((done) => (window.requestAnimationFrame = () => setTimeout(done)))"


def another_tab(device, address):
    return Tablet(device.page.context.new_page()).open(address)


def finish(tab, lesson):
    tab.python(f"app.store.progress.finish_lesson({lesson!r}, 3)")
    tab.settle()


def test_a_move_is_kept_though_the_tab_is_closed_before_the_next_frame(tablet, address):
    tab = tablet()
    tab.tap("nb")
    tab.python("[start_practice('kids'), speed_up(10)]")
    tab.wait_for("what_to_tap() and not app.screen.controller.input.pending")
    before = tab.python(MATCHES)
    spot = tab.python("what_to_tap()")
    tab.page.evaluate(STOP_FRAMES)
    tab.press(spot)
    tab.lift()
    after = tab.python(MATCHES)
    tab.page.close()
    assert after != before
    assert another_tab(tab, address).python(MATCHES) == after


def test_two_tabs_keep_each_others_stars_and_another_folder_has_its_own(tablet, address, site):
    one = tablet()
    finish(one, "first")
    other = another_tab(one, address)
    # Both write at the stroke of one second, too late to hear of the other.
    together = """([lesson, at]) => void setTimeout(() => {
        pyodide.runPython(`app.store.progress.finish_lesson("${lesson}", 3)`);
        while (Date.now() < at);
        pyodide.runPython("listener.after_frame()");
    }, at - Date.now() - 500)"""
    at = one.page.evaluate("Date.now() + 1500")
    one.page.evaluate(together, ["one", at])
    other.page.evaluate(together, ["other", at])
    for tab in (one, other):
        tab.wait_for(f"len({STARS}) == 3")
    assert other.faults() == []

    shutil.copytree(site, site.with_name("elsewhere"))
    assert other.open(address.replace("/rummy/", "/elsewhere/")).python(STARS) == {}
    finish(other, "elsewhere")
    assert set(one.reload().python(STARS)) == {"first", "one", "other"}


@pytest.mark.parametrize(
    ("script", "words"),
    [(REFUSE, "lar meg ikke lagre"), (f"({FILL})()", "ikke plass")],
    ids=["refused", "full"],
)
def test_without_storage_it_says_so_once_and_plays_on(tablet, script, words):
    tab = tablet(script)
    assert words in tab.speech
    tab.tap("close")
    tab.tap("nb")
    finish(tab, "a")
    tab.settle()
    assert (tab.screen, tab.python(STARS)) == ("AnimalScreen", {"a": 3})


def test_damaged_progress_gives_way_to_the_last_good_copy(tablet):
    tab = tablet()
    tab.tap("nb")
    finish(tab, "a")
    tab.page.evaluate("(key) => localStorage[key] = localStorage[key].slice(0, -40)", DATABASE)
    assert "kopien er hentet fram" in tab.reload().speech
    assert tab.python(STARS) == {"a": 3}
