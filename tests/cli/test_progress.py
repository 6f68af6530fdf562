import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.progress.store import FILE_NAME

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
            "album": {"stars": 1, "drills": 0, "hats": ["party"], "backs": [], "diplomas": []},
        },
        {
            "name": "Åse",
            "picture": "unicorn",
            "stars": {"kids/suits": 3},
            "rounds": {"gin": {"played": 1, "won": 1}},
            "unfinished": ["basic"],
            "album": {"stars": 4, "drills": 0, "hats": ["party"], "backs": [], "diplomas": []},
        },
    ]


def test_an_adult_reads_it_in_the_saved_language(run):
    nameless, åse = run("progress").output.split("\n\n")
    assert nameless.startswith("Uten navn\n  1 av 3 stjerner: ")
    assert åse.splitlines()[2] == "  Vant 1 av 1 runde: Gin rummy"
    assert åse.splitlines()[3].startswith("  Uferdige partier: ")


def test_a_match_that_release_1_saved_is_resumed(run):
    result = run("practice", "--resume", "--text", "--lang", "en")
    assert (result.exit_code, "Hanna" in result.output) == (0, True)
