"""Files that come in by picker or drop, and go out as downloads."""

import csv
import json
import subprocess
import sys
from contextlib import closing

from tests.browser.gate import as_adult, pass_the_gate
from tutor.lessons import library
from tutor.lessons.document import read_document
from tutor.progress.store import Store

LESSON = """title: Blåbær
game: basic
steps:
  - ask: Er dette en serie?
    cards: 4H 5H 6H
    choices: [Ja?, Nei?]
    answer: Ja?
"""
OWN = "sorted(path.name for path in app.store.lessons_folder.glob('*'))"
READ_AND_CHECK = """
from tutor.lessons import checker, document, library

def verdict(path):
    problems = checker.check(library.Entry(path.stem, library.OWN, path))
    return document.read_document(path).data, [problem.text() for problem in problems]

json.dumps({entry.id: verdict(entry.path) for entry in library.built_in_entries()})
"""


def pick(tab, key, *files):
    with tab.page.expect_file_chooser() as chooser:
        tab.tap(key)
    chooser.value.set_files(files)


def drop(tab, *files):
    tab.settle()
    data = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        tab.devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})


def download(tab, key, folder):
    """Returns the file, under the name that the browser would give it."""
    with tab.page.expect_download() as started:
        tab.tap(key)
    started.value.save_as(path := folder / started.value.suggested_filename)
    assert f"«{path.name}»" in tab.speech
    tab.tap("close")
    return path


def hears(tab, words):
    tab.page.locator("#speech", has_text=words).wait_for(state="attached")


def progress_command(data_dir, *arguments):
    command = [sys.executable, "-m", "tutor", "progress", "--data-dir", data_dir, *arguments]
    return subprocess.run(command, check=True, capture_output=True).stdout


def test_own_lessons_are_picked_dropped_played_kept_and_removed(tablet, tmp_path):
    picked, dropped, broken = (tmp_path / name for name in ("blåbær.yaml", "min.yaml.txt", "feil.yaml"))
    picked.write_text(LESSON, "utf-8")
    dropped.write_text(LESSON.replace("Blåbær", "Min"), "utf-16", newline="\r\n")
    broken.write_text(LESSON.replace("cards", "crads"), "utf-8")
    tab = tablet()
    tab.tap("nb")
    as_adult(tab, "own-lessons")
    pick(tab, "add", picked)
    hears(tab, "1 leksjon")
    tab.tap("try")
    hears(tab, "Er dette en serie?")
    tab.python("speed_up(10)")
    tab.page.get_by_role("button", name="Ja?").tap()
    tab.follow_the_light("'own/blåbær' in app.store.progress.stars()", seconds=30)

    tab.python("app.go_home()")
    drop(tab, dropped, broken)
    hears(tab, "feil.yaml, linje 5")
    assert tab.reload().python(OWN) == ["blåbær.yaml", "min.yaml"]

    as_adult(tab, "own-lessons", "own/min")
    (downloads := tmp_path / "downloads").mkdir()
    assert download(tab, "download", downloads).read_bytes() == dropped.read_bytes()
    for key in ("own/blåbær", "remove", "yes"):
        tab.tap(key)
    assert tab.reload().python(OWN) == ["min.yaml"]
    assert list(tab.python("app.store.progress.stars()")) == ["own/blåbær"]


def test_progress_goes_from_the_desktop_to_a_browser_and_back_and_nothing_counts_twice(tablet, tmp_path):
    desktop, there = tmp_path / "desktop", tmp_path / "there.json"
    with closing(Store(desktop)) as store:
        store.rename_child(store.child, "Åse")
        store.progress.finish_lesson("kids/suits", 2)
        store.progress.count_round("gin", won=True)
    progress_command(desktop, "--export", there)

    tab = tablet()
    tab.tap("nb")
    drop(tab, there)
    tab.tap("import")
    pass_the_gate(tab)
    hears(tab, "1 barn")
    tab.python("app.store.progress.count_round('gin', won=False)")
    tab.python("app.store.progress.finish_lesson('kids/sets', 3)")
    as_adult(tab, "move")
    back = download(tab, "export", tmp_path)

    with closing(Store(desktop)) as store:
        store.progress.count_round("gin", won=True)
    progress_command(desktop, "--import", back, back, there)
    (child,) = json.loads(progress_command(desktop, "--json"))
    stars = {"kids/suits": 2, "kids/sets": 3}
    assert (child["name"], child["stars"], child["rounds"]) == (
        "Åse",
        stars,
        {"gin": {"played": 3, "won": 2}},
    )

    progress_command(desktop, "--export", there)
    pick(tab, "choose", there, back)
    tab.wait_for("len(getattr(app.screen, '_imported', ())) == 2")
    tab.tap("import")
    everybody = "[[(p := app.store.progress_of(c)).stars(), p.rounds()] for c in app.store.children()]"
    assert tab.reload().python(everybody) == [[stars, {"gin": [3, 2]}]]


def test_the_adults_pages_tell_of_safari_and_what_they_save_is_a_download(tablet, tmp_path):
    tab = tablet()
    tab.tap("nb")
    tab.python("app.store.rename_child(app.store.child, 'Åse')")
    as_adult(tab)
    assert "Safari sletter framgangen etter sju dager" in tab.page.text_content("#controls")
    tab.tap("files")
    assert "Legg til på Hjem-skjerm" in tab.page.text_content("#controls")

    tab.tap("back")
    tab.tap("reports")
    with download(tab, "export", tmp_path).open(encoding="utf-8-sig", newline="") as spreadsheet:
        assert [*csv.reader(spreadsheet, delimiter=";")][1][0] == "Åse"

    tab.python("app.go_home()")
    tab.tap("rules")
    assert "Reglene for" in download(tab, "save", tmp_path).read_text("utf-8")


def test_the_built_in_lessons_read_as_on_the_desktop_and_pass_the_check_as_own_lessons(tablet):
    """A browser has no libyaml."""
    read = tablet().page.evaluate("(code) => pyodide.runPython(code)", READ_AND_CHECK)
    expected = {entry.id: [read_document(entry.path).data, []] for entry in library.built_in_entries()}
    assert json.loads(read) == expected
