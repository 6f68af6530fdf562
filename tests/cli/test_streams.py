"""Closed streams and full disks, in real processes."""

import json
import os
import subprocess
import sys

import pytest

from tutor import folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, ulimit and /dev/full")
CLOSED, FULL = "Error: The command’s input or output is closed.\n", "Error: The disk is full.\n"


@pytest.fixture
def shell(tmp_path):
    def run(arguments, before="", **variables):
        env = {**os.environ, "PYTHONPATH": str(folders.LOCALE.parent), "PYTHONUNBUFFERED": "", **variables}
        command = ["sh", "-c", f'{before} "$0" -m tutor {arguments}', sys.executable]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("judge <&-", CLOSED),
        ("practice kids --text <&-", CLOSED),
        ("--version >&-", CLOSED),
        ("list >/dev/full", FULL),
        ("--help --lang nb >/dev/full", "Feil: Disken er full.\n"),
    ],
)
@pytest.mark.sweep
def test_a_closed_or_full_stream_gets_one_sentence(shell, arguments, sentence):
    result = shell(arguments)
    assert (result.returncode, result.stderr) == (1, sentence)


@pytest.mark.parametrize("arguments", ["new out/a.yaml", "picture kids/suits --size 800x600 --out out"])
@pytest.mark.parametrize("blocks", [0, 1])
@pytest.mark.sweep
def test_a_file_that_does_not_fit_is_not_left_behind_and_spoils_none(shell, tmp_path, arguments, blocks):
    older = tmp_path / "out" / "kids-suits-nb-01.png"
    older.parent.mkdir()
    older.write_bytes(b"older")
    result = shell(f"{arguments} --lang nb", before=f"ulimit -f {blocks};", PYTHONDONTWRITEBYTECODE="1")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith("Feil: out")
    assert "ikke plass" in line or "ikke er full" in line
    assert [path.read_bytes() for path in older.parent.iterdir()] == [b"older"]


def test_json_is_utf_8_in_an_ascii_terminal(shell):
    rows = json.loads(shell("list --json --lang nb", PYTHONIOENCODING="ascii").stdout)
    assert any("å" in row["title"] for row in rows)
