import json
import os
import re
import subprocess
import sys

import platformdirs
import pytest
from click.testing import CliRunner

from tutor import folders
from tutor.cards.refusal import Code
from tutor.cli.judge import MAX_LINE, verdict
from tutor.cli.main import main
from tutor.rules.games import GAMES
from tutor.rules.position import KEYS

ROOT = folders.LOCALE.parent
POSITION = {"game": "basic", "hands": ["4H 5H 6H KS", "2C 9D"], "discard": "QC"}


def line(**keys):
    return json.dumps({**POSITION, **keys}).encode()


def judge(given, *options):
    result = CliRunner().invoke(main, ["judge", *options], input=given, catch_exceptions=False)
    return result.exit_code, [json.loads(answer) for answer in result.stdout_bytes.splitlines()]


def test_it_stops_at_the_first_refused_move_which_is_no_error():
    status, [answer] = judge(line(moves=["Take", "discard QC", "discard KS"]))
    assert (status, answer["played"], answer["refused"]["code"]) == (0, ["take"], "throw-back")
    assert (answer["turn"], answer["hands"][0], answer["points"]) == (1, "4H 5H 6H KS QC", None)


def test_a_bom_windows_line_ends_and_blank_lines_are_fine(tmp_path):
    path = tmp_path / "positions.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + line() + b"\r\n\r\n  \r\n" + line())
    assert judge(b"", str(path)) == (0, [verdict(POSITION)] * 2)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"\xff\xfe{}", "not UTF-8"),
        (b'{"game": ', "not JSON"),
        (b"[1]", "one JSON object"),
        (b"[" * 100_000, "too deeply"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "number that is too long"),
        (b"x" * (2 * MAX_LINE + 5), "too long"),
        (b'{"game": "gin", "Game": "kids"}', "given twice"),
        (b'{"game": "\\ud800"}', "not one of"),
        (line(move=["draw"]), "Did you mean “moves”?"),
        (line(moves="draw"), "as a list"),
        (line(moves=["discard KS", "drow"]), "moves 2: “drow” is not a move"),
        (line(moves=[["draw"]]), "plain text"),
        (line(hint="maybe"), "true, false"),
        (line(hands=["KS", "2C"], phase="play", taken="KS", hint=True), "no legal move"),
        (line(hands=["", "2C"], moves=["auto"]), "no cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_an_error_and_the_next_is_read(bad, cause):
    status, [first, second] = judge(bad + b"\n" + line())
    assert (status, list(first), second) == (1, ["error"], verdict(POSITION))
    assert cause in first["error"]


@pytest.mark.parametrize("game", GAMES)
def test_auto_is_spelled_out_and_starts_with_the_hint(game):
    deal = {"game": game, "players": min(GAMES[game].players), "seed": 4}
    answer = verdict({**deal, "moves": ["auto"] * 3})
    assert answer == verdict({**deal, "moves": answer["played"]})
    assert verdict({**deal, "hint": True})["hint"]["move"] == answer["played"][0]


def test_there_is_no_hint_and_no_auto_when_the_round_is_over():
    answer = verdict({**POSITION, "phase": "play", "moves": ["auto", "auto"], "hint": True})
    assert (answer["winners"], answer["refused"]["code"], answer["hint"]) == ([1], "round-over", None)


def test_each_line_is_answered_at_once_in_utf8_without_pygame_or_a_data_folder(tmp_path):
    program = "import sys; sys.modules['pygame'] = None; import tutor.__main__"
    command = [sys.executable, "-c", program, "--lang", "nb", "judge"]
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(command, stdin=-1, stdout=-1, cwd=ROOT, env=env) as process:
        process.stdin.write(line(moves=["take", "discard QC"]) + b"\n")
        process.stdin.flush()
        assert "kløver dame" in process.stdout.readline().decode()
    cache = platformdirs.user_cache_path("rummy-tutor", appauthor=False)  # on Windows, in the data folder
    left = [path for path in tmp_path.rglob("*") if cache not in path.parents]
    assert (process.returncode, set(left) - {cache, *cache.parents}) == (0, set())


def test_the_manuals_examples_are_true():
    page = (ROOT / "docs" / "notation.md").read_text("utf-8").partition("## `judge`")[2]
    examples = re.findall(r"```json\n(.*?)\n```", page, re.DOTALL)
    assert len(examples) >= 4
    for given, answer in zip(examples[::2], examples[1::2], strict=True):
        assert judge(given)[1] == [json.loads(answer)]


def test_the_manual_names_all_that_is_public():
    notation, rules = ((ROOT / "docs" / name).read_text("utf-8") for name in ("notation.md", "rules.md"))
    assert [word for word in (*Code, *KEYS, *verdict(POSITION)) if f"`{word}`" not in notation] == []
    choices = [word for kind in GAMES.values() for o in kind.offered for word in (o.name, *o.values)]
    assert [word for word in choices if f"`{word}`" not in rules] == []


def test_strength_gives_that_computer_players_move():
    position = {
        "game": "rummikub",
        "hands": ["6B 13K", "1Y 2Y 9K 9R"],
        "table": ["4B 5B 6B 7B 8B"],
        "down": [1],
    }

    def moves(strength):
        asked = [{**position, "strength": strength, "seed": seed} for seed in range(12)]
        hinted = [verdict({**each, "hint": True})["hint"]["move"] for each in asked]
        assert [verdict({**each, "moves": ["auto"]})["played"][0] for each in asked] == hinted
        return set(hinted)

    split = "table 4B 5B 6B / 6B 7B 8B"
    assert moves("gentle") == moves("clever") == {"draw", split}
    assert moves("Expert") == {split}
    status, [answer] = judge(line(strength="exprt"))
    assert status == 1 and answer["error"].startswith("strength: ") and "expert" in answer["error"]
