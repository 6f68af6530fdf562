import random
import shutil
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path

import pytest

import tutor
from tutor.progress import database, snapshot
from tutor.progress.child import PICTURES
from tutor.progress.notice import Notice, Trouble
from tutor.progress.store import Store
from tutor.words import language

SETS = {"kids/sets": 3}
BOTH = {**SETS, "kids/runs": 2}


@pytest.fixture
def saved(window):
    """A closed database with three stars in it."""
    with closing(window()) as store:
        store.rename_child(store.child, "Åse")
        store.progress.finish_lesson("kids/sets", 3)


def troubles(store):
    return [notice.trouble for notice in store.take_notices()]


def another_process(folder, code):
    start = (
        "import sys, pathlib\nfrom tutor.progress.store import Store\nfolder = pathlib.Path(sys.argv[1])\n"
    )
    return subprocess.Popen(
        [sys.executable, "-c", start + textwrap.dedent(code), folder],
        cwd=Path(tutor.__file__).parent.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def damage_table(file, table):
    with closing(sqlite3.connect(file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        raw.write(b"\xff" * size)


def test_two_windows_keep_each_others_settings_and_stars(window):
    one, two = window(), window()
    one.change(sound=False)
    two.change(large_text=True)
    one.progress.finish_lesson("kids/sets", 3)
    two.progress.finish_lesson("kids/sets", 1)
    later = window()
    assert (later.settings.sound, later.settings.large_text, later.progress.stars()) == (False, True, SETS)


def test_two_windows_can_have_a_child_each(window):
    one, two = window(), window()
    first = one.child
    two.choose_child(second := two.add_child("Ola", "dog"))
    assert (one.child, two.child) == (first, second)


def test_a_child_deleted_in_another_window_stays_deleted(window):
    one, two = window(), window()
    one.choose_child(child := one.add_child("Ola", "dog"))
    progress = one.progress
    two.delete_child(child)
    progress.finish_lesson("kids/sets", 3)
    assert (one.child.name, one.progress.stars(), progress.stars(), troubles(one)) == ("", {}, {}, [])


def test_windows_that_start_and_write_at_the_same_moment_lose_nothing(folder, window):
    code = """
        print(flush=True); input()
        store = Store.open(folder)
        for _ in range(100):
            store.progress.count_mistake("gap")
        store.close()
        print(store.take_notices())
    """
    writers = [another_process(folder, code) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.communicate()[0] for writer in writers] == ["[]\n"] * 3
    assert (len(window().children()), window().progress.tricky()) == (1, {"gap": 300})


@pytest.mark.parametrize("moves", [1, 9])
def test_a_kill_in_mid_write_loses_nothing_that_was_saved(saved, folder, window, moves):
    code = """
        progress = Store.open(folder).progress
        for move in range(1, 1000):
            progress.save_match(1, f"{move:04}" * 250_000)
            print(move, flush=True)
    """
    with another_process(folder, code) as writer:
        for _ in range(moves):
            writer.stdout.readline()
        writer.kill()
    store = window()
    ((_id, match),) = store.progress.matches()
    assert int(match[:4]) >= moves
    assert match == match[:4] * 250_000
    assert (store.progress.stars(), troubles(store)) == (SETS, [])


def test_half_a_change_on_disk_is_undone_after_a_kill(saved, folder, file, window):
    code = """
        import sqlite3
        half = sqlite3.connect(folder / "progress.sqlite3")
        half.execute("DELETE FROM lesson")
        half.execute("INSERT INTO saved VALUES (1, 'setup', ?)", ["x" * 5_000_000])
        print(flush=True); input()
    """
    with another_process(folder, code) as writer:
        writer.stdout.readline()
        writer.kill()
    assert file.stat().st_size > 1_000_000
    store = window()
    assert (store.progress.stars(), store.progress.setup(), troubles(store)) == (SETS, None, [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("full_at_the_start", [True, False])
@pytest.mark.parametrize("room_later", [True, False])
@pytest.mark.sweep
def test_a_full_disk_loses_nothing_and_the_app_goes_on(saved, folder, window, full_at_the_start, room_later):
    code = f"""
        from resource import RLIM_INFINITY, RLIMIT_FSIZE, setrlimit
        if {full_at_the_start}: setrlimit(RLIMIT_FSIZE, (0, RLIM_INFINITY))
        store = Store.open(folder)
        setrlimit(RLIMIT_FSIZE, (0, RLIM_INFINITY))
        store.progress.finish_lesson("kids/runs", 2)
        store.progress.count_mistake("gap")
        print(store.progress.stars() == {BOTH}, *(notice.trouble for notice in store.take_notices()))
        if {room_later}: setrlimit(RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        store.close()
    """
    assert another_process(folder, code).communicate()[0] == "True not-saved\n"
    store = window()
    expected = (BOTH, {"gap": 1}) if room_later else (SETS, {})
    assert (store.progress.stars(), store.progress.tricky()) == expected
    assert troubles(store) == []


def test_what_a_lock_held_back_is_saved_when_it_lets_go(saved, file, window, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    store = window()
    with closing(sqlite3.connect(file)) as other:
        other.execute("UPDATE child SET name = 'Ola'")
        store.progress.finish_lesson("kids/runs", 2)
        store.progress.save_match(1, "1")
        store.progress.clear_match(1)
        store.progress.save_match(1, "2")
        store.progress.count_mistake("gap")
        assert (store.progress.stars(), troubles(store)) == (BOTH, [Trouble.LOCKED])
        other.commit()
    store.progress.count_mistake("gap")
    later = window().progress
    assert (later.stars(), later.matches(), later.tricky()) == (BOTH, [(1, "2")], {"gap": 2})
    assert (store.child.name, troubles(store)) == ("Ola", [])


@pytest.mark.parametrize("in_the_way", ["a file for the folder", "a folder for the file"])
def test_with_an_impossible_folder_it_works_in_memory_and_says_so_once(folder, file, window, in_the_way):
    if in_the_way == "a file for the folder":
        folder.write_text("mine")
    else:
        file.mkdir(parents=True)
    store = window()
    store.change(sound=False)
    store.progress.finish_lesson("kids/sets", 3)
    assert (store.progress.stars(), store.settings.sound) == (SETS, False)
    assert store.take_notices() == [Notice(Trouble.NO_FOLDER, folder)]
    store.progress.count_mistake("gap")
    assert store.take_notices() == []
    assert file.is_dir() or folder.read_text("utf-8") == "mine"


def test_garbage_is_set_aside_and_never_overwritten(folder, file, window):
    folder.mkdir()
    aside = []
    for garbage in (b"first" * 300, b"second" * 300):
        file.write_bytes(garbage)
        with closing(window()) as store:
            store.progress.finish_lesson("kids/sets", 3)
            (notice,) = store.take_notices()
            assert notice.trouble is (Trouble.RESTORED if aside else Trouble.DAMAGED)
            aside.append(notice.path)
    assert [path.read_bytes() for path in aside] == [b"first" * 300, b"second" * 300]
    assert window().progress.stars() == SETS


DAMAGES = {
    "last page cut off": lambda file: file.write_bytes(file.read_bytes()[:-4096]),
    "emptied": lambda file: file.write_bytes(b""),
    "a table overwritten": lambda file: damage_table(file, "tally"),
    "a column lost": lambda file: file.write_bytes(file.read_bytes().replace(b"TEXT, stars", b"TEXT  stars")),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_after_damage_the_whole_class_is_back(file, window, damage):
    def everything(store):
        return [(c, store.progress_of(c).stars(), store.progress_of(c).matches()) for c in store.children()]

    with closing(window()) as store:
        for number in range(25):
            progress = store.progress_of(store.add_child(f"Barn {number}", "dog"))
            progress.finish_lesson("kids/sets", number % 3 + 1)
            progress.save_match(number, "x" * 1000)
        before = everything(store)
    DAMAGES[damage](file)
    damaged = file.read_bytes()
    store = window()
    (notice,) = store.take_notices()
    assert (notice.trouble, notice.path.read_bytes()) == (Trouble.RESTORED, damaged)
    later = window()
    assert (everything(store), everything(later), troubles(later)) == (before, before, [])


def test_a_result_is_in_the_copy_before_the_app_is_closed(file, window, tmp_path_factory):
    window().progress.finish_lesson("kids/sets", 3)
    # As a power cut would leave it. Windows cannot set aside a file that is still open.
    left = shutil.copytree(file.parent, tmp_path_factory.mktemp("cut") / "data")
    (left / file.name).write_bytes(b"")
    with closing(Store.open(left)) as store:
        assert (store.progress.stars(), troubles(store)) == (SETS, [Trouble.RESTORED])


def test_a_file_that_is_gone_does_not_take_the_copy_with_it(saved, file, window):
    file.unlink()
    store = window()
    assert (store.progress.stars(), troubles(store)) == (SETS, [Trouble.RESTORED])


def test_opening_writes_the_copy_only_when_it_differs(saved, file, window):
    copy = database.copy_of(file)
    written = copy.stat().st_mtime_ns
    window().close()
    assert copy.stat().st_mtime_ns == written
    with closing(sqlite3.connect(file)) as other, other:
        other.execute("UPDATE child SET name = 'Ola'")
    window().close()
    file.write_bytes(b"")
    assert window().child.name == "Ola"


def test_a_damaged_copy_is_replaced_or_with_a_damaged_file_set_aside(saved, folder, file, window):
    copy = database.copy_of(file)
    copy.write_bytes(b"garbage" * 100)
    with closing(window()) as store:
        assert (store.progress.stars(), troubles(store)) == (SETS, [])
    assert copy.read_bytes().startswith(b"SQLite")
    for path in (file, copy):
        path.write_bytes(path.read_bytes()[:-4096])
    assert troubles(window()) == [Trouble.DAMAGED]
    assert len(list(folder.glob("*damaged*"))) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
@pytest.mark.parametrize("damage", ["last page cut off", "emptied"])
def test_two_open_windows_both_go_on_after_damage(saved, folder, file, window, damage):
    one, two = window(), window()
    DAMAGES[damage](file)
    one.progress.count_mistake("gap")
    two.progress.finish_lesson("kids/runs", 2)
    one.progress.count_mistake("gap")
    assert (window().progress.stars(), window().progress.tricky()) == (BOTH, {"gap": 2})
    assert troubles(one) + troubles(two) == [Trouble.RESTORED]
    assert len(list(folder.glob("*damaged*"))) == 1


def test_a_lock_at_the_start_is_not_waited_for_and_is_not_damage(saved, folder, file, window):
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = window()
        store.progress.finish_lesson("kids/runs", 2)
        assert (store.child.name, store.progress.stars(), troubles(store)) == ("Åse", BOTH, [])
        with closing(snapshot.connect(file)) as connection:
            assert connection.execute("PRAGMA busy_timeout").fetchone() == (0,)
    store.close()
    assert (window().progress.stars(), list(folder.glob("*damaged*"))) == (BOTH, [])


def test_a_network_path_is_not_damage_and_gets_no_write_ahead_log(folder, file):
    folder.mkdir()
    file.write_bytes(Path(__file__).with_name("version_1.sqlite3").read_bytes())
    # It begins with two slashes, as a server's folder does, but is on this computer.
    shared = Path(rf"\\?\{folder}" if sys.platform == "win32" else f"/{folder}")
    with closing(Store.open(shared)) as store:
        store.progress.finish_lesson("kids/runs", 2)
        assert (store.child.name, troubles(store)) == ("Åse", [])
        assert sorted(folder.iterdir()) == sorted([file, database.copy_of(file)])


def test_no_damage_to_the_bytes_stops_the_app(saved, folder, file, window):
    whole, chance = file.read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(60):
        for old in folder.iterdir():
            old.unlink()
        spoilt = bytearray(whole)
        # Half of the time among the rows, which are few beside the tables' definitions.
        for place in chance.sample(chance.choice([used, [place for place in used if place > 4096]]), 3):
            spoilt[place] = chance.randrange(256)
        file.write_bytes(spoilt[: chance.choice([None, None, None, chance.randrange(len(whole))])])
        with closing(window()) as store:
            store.choose_child(store.add_child("Ola", "dog"))
            store.progress.finish_lesson("kids/runs", 2)
            assert store.progress.stars() == {"kids/runs": 2}
            for child in store.children():
                assert child.picture in PICTURES
                assert set(store.progress_of(child).stars().values()) <= {1, 2, 3}


@pytest.mark.parametrize("ending", ["connection.close()", "import os; os._exit(0)"])
def test_a_database_from_a_newer_version_is_left_alone(saved, folder, window, ending):
    code = f"""
        import sqlite3
        connection = sqlite3.connect(folder / "progress.sqlite3")
        connection.execute("PRAGMA user_version = 99")
        {ending}
    """
    with another_process(folder, code) as newer:
        assert newer.wait() == 0
    before = {path: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}
    with closing(window()) as store:
        store.progress.finish_lesson("kids/runs", 2)
        assert (store.progress.stars(), troubles(store)) == (BOTH, [Trouble.NEWER])
    assert {path: path.read_bytes() for path in before} == before


def test_an_open_window_stops_writing_when_a_newer_version_takes_over(saved, file, window):
    store = window()
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 99")
        store.progress.finish_lesson("kids/runs", 2)
        assert troubles(store) == [Trouble.NEWER]
        assert newer.execute("SELECT lesson FROM lesson").fetchall() == [("kids/sets",)]


@pytest.mark.parametrize("trouble", Trouble)
def test_a_notice_is_in_the_language_of_the_moment(trouble):
    notice = Notice(trouble, Path("{mine}"))
    english = notice.text
    language.use("nb")
    assert notice.text != english
    assert ("{mine}" in notice.text) == (
        trouble in (Trouble.NO_FOLDER, Trouble.LOCKED, Trouble.RESTORED, Trouble.DAMAGED)
    )
