import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.play.puzzle_results import Solved
from tutor.progress.store import FILE_NAME, Store

# Written by release 156c6f6, the match by `practice basic --players 3 --seed 5 --text` and "draw".
VERSION_1 = Path(__file__).parents[1] / "progress" / "version_1.sqlite3"


@pytest.fixture
def run(tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    return lambda *words, **how: CliRunner(**how).invoke(main, [*words, "--data-dir", str(tmp_path)])


def test_json_has_all_that_release_1_saved_as_utf_8_on_any_console(run):
    assert json.loads(run("progress", "--json", charset="cp1252").stdout_bytes.decode()) == [
        {
            "name": "",
            "picture": "cat",
            "stars": {"kids/suits": 1},
            "rounds": {},
            "unfinished": [],
            "puzzles": {},
            "ladder": {},
            "album": {
                "stars": 1,
                "drills": 0,
                "hats": ["party"],
                "backs": [],
                "diplomas": [],
                "trophies": [],
            },
        },
        {
            "name": "Åse",
            "picture": "unicorn",
            "stars": {"kids/suits": 3},
            "rounds": {"gin": {"played": 1, "won": 1}},
            "unfinished": ["basic"],
            "puzzles": {},
            "ladder": {},
            "album": {
                "stars": 4,
                "drills": 0,
                "hats": ["party"],
                "backs": [],
                "diplomas": [],
                "trophies": [],
            },
        },
    ]


def test_puzzles_are_reported_with_the_level(run, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.progress.count_puzzle(Solved("gin", 1))
        store.progress.rate_puzzles("gin", 1)
    assert {"gin": {"solved": 1, "level": 2}} in [
        row["puzzles"] for row in json.loads(run("progress", "--json").stdout)
    ]
    assert "1 puzzle, now level 2: Gin rummy" in run("progress", "--lang", "en").stdout


def test_an_adult_reads_it_in_the_saved_language(run):
    nameless, åse = run("progress").output.split("\n\n")
    assert nameless.startswith("Uten navn\n  1 av 3 stjerner: ")
    assert åse.splitlines()[2] == "  Vant 1 av 1 runde: Gin rummy"
    assert åse.splitlines()[3].startswith("  Uferdige partier: ")


def test_a_match_that_release_1_saved_is_resumed(run):
    result = run("practice", "--resume", "--text", "--lang", "en")
    assert (result.exit_code, "Hanna" in result.output) == (0, True)


@pytest.fixture
def elsewhere(tmp_path):
    """Runs `progress` in another data folder."""
    folder = str(tmp_path / "elsewhere")
    return lambda *words: CliRunner().invoke(main, ["progress", *map(str, words), "--data-dir", folder])


@pytest.fixture
def exported(run, tmp_path):
    path = tmp_path / "new folder" / "klassen.json"
    assert run("progress", "--export", str(path)).output == f"Framgangen til 2 barn ligger i {path}\n"
    return path


def test_progress_moves_to_another_folder_where_the_match_is_resumed(run, elsewhere, exported, tmp_path):
    assert elsewhere("--import", exported, exported).output == "No name: New here\nÅse: New here\n"
    again = elsewhere("--import", exported, "--json")
    assert again.stderr == "No name: Nothing new\nÅse: Nothing new\n"
    assert again.stdout == run("progress", "--json").stdout
    with closing(Store(tmp_path / "elsewhere")) as store:
        store.choose_child(store.children()[1])
    words = ["practice", "--resume", "--text", "--data-dir", str(tmp_path / "elsewhere")]
    assert "Hanna" in CliRunner().invoke(main, words).output


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.json", "not there"), ("new folder", "a folder"), (FILE_NAME, "not a progress file")],
)
def test_if_one_file_cannot_be_read_none_is_imported(elsewhere, exported, tmp_path, name, cause):
    before = elsewhere("--json").output
    result = elsewhere("--import", exported, tmp_path / name)
    assert (result.exit_code, name in result.stderr, cause in result.stderr) == (1, True, True)
    assert elsewhere("--json").output == before


def test_a_database_that_cannot_be_used_fails_both_ways_and_spares_the_file(elsewhere, exported, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    with closing(sqlite3.connect(tmp_path / "elsewhere" / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = exported.read_bytes()
    for flag, said in (("--import", "Nothing was imported"), ("--export", "Nothing was exported")):
        result = elsewhere(flag, exported)
        assert (result.exit_code, said in result.stderr, "newer version" in result.stderr) == (1, True, True)
    assert exported.read_bytes() == before


def test_a_file_needs_a_flag_and_an_export_needs_a_file(elsewhere, exported):
    assert "Put --import or --export before" in elsewhere(exported).stderr
    assert "cannot be written. It is a folder" in elsewhere("--export", exported.parent).stderr
