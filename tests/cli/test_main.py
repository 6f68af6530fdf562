import os
import subprocess
import sys
import tomllib
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.benchmarks.window import FIRST_FRAME
from tutor import folders
from tutor.cli.main import main, subcommands
from tutor.cli.options import Options
from tutor.progress.store import FILE_NAME, Store

ROOT = folders.LOCALE.parent


def run(*args):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version").output == f"rummy-tutor {version}\n"


@pytest.mark.parametrize("command", [[], *([command.name] for command in subcommands())], ids=str)
def test_help_comes_in_both_languages(command):
    norwegian, english = run(*command, "--help", "--lang", "nb").output, run(*command, "--help").output
    assert (norwegian.split()[0], english.split()[0]) == ("Bruk:", "Usage:")
    assert "--data-dir MAPPE" in norwegian
    assert {"the", "and", "Options:", "[OPTIONS]"}.isdisjoint(norwegian.split())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--nope", "Valget '--nope' finnes ikke."),
        ("jugde", "Kommandoen 'jugde' finnes ikke. Mente du 'judge'?"),
        ("judge nowhere", "'nowhere' finnes ikke."),
        ("judge - more", "Fikk et argument for mye"),
        ("--display x", "'x' er ikke et gyldig tall."),
        ("--display 0", "0 er ikke i området"),
        ("judge --data-dir", "må ha en verdi"),
        ("lesson", "Mangler argumentet"),
        ("practice poker", "er ikke blant disse"),
    ],
)
def test_clicks_own_errors_come_in_norwegian(args, message):
    result = run("--lang", "no", *args.split())
    assert result.exit_code == 2
    assert "Feil: " in result.output
    assert message in result.output


def test_an_unknown_language_is_refused():
    assert "“xx” is not one of: en, nb." in run("judge", "--lang", "xx").output


def test_the_language_is_the_flag_or_the_saved_choice_or_the_systems(tmp_path, monkeypatch):
    def first_word(*args):
        return run("judge", "--data-dir", tmp_path, *args, "--help").output.split()[0]

    monkeypatch.setenv("LANG", "nb_NO.UTF-8")
    assert first_word() == "Bruk:"
    with closing(Store.open(tmp_path)) as store:
        store.change(language="en")
    assert first_word() == "Usage:"
    assert first_word("--lang", "nb") == "Bruk:"


@pytest.mark.parametrize(("wanted", "word"), [("sv nb en", "Bruk:"), ("en nb", "Usage:"), ("", "Usage:")])
def test_started_from_finder_it_has_the_language_of_the_mac(wanted, word, monkeypatch):
    locales = [{"language": code, "country": "NO"} for code in wanted.split()]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("LANG")
    assert run("--help").output.split()[0] == word


def test_windows_has_its_own_name_for_norwegian(monkeypatch):
    monkeypatch.setattr("locale.getlocale", lambda: ("Norwegian Bokmål_Norway", "1252"))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delenv("LANG")
    assert run("--help").output.startswith("Bruk:")


def test_looking_for_the_language_leaves_a_damaged_file_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    assert run("--data-dir", tmp_path, "judge").exit_code == 0
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def test_options_count_before_and_after_the_command(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("tutor.cli.window.open_window", lambda options, **start: opened.append(options))
    run("--projector", "--lang", "nb", "practice", "gin", "--display", 2, "--data-dir", tmp_path)
    run()
    assert opened == [Options("nb", tmp_path, True, 2), Options()]


def test_output_survives_an_ascii_terminal_and_a_closed_pipe():
    command = [sys.executable, "-m", "tutor", "judge", "--lang", "nb", "--help"]
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert b"--lang" in subprocess.run(command, capture_output=True, cwd=ROOT, env=env, check=True).stdout
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, cwd=ROOT).stderr == b""
    os.close(writer)


def test_a_second_start_in_norwegian_loads_neither_babel_nor_the_subcommands(tmp_path):
    command = [sys.executable, "-X", "importtime", "-c", FIRST_FRAME, "--lang", "nb", "--data-dir", tmp_path]
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache"), "TMPDIR": str(tmp_path)}
    first, second = (
        subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=True).stderr
        for _start in range(2)
    )
    assert "babel" in first
    assert "babel" not in second
    assert "tutor.cli.judge" not in second


def test_norwegian_is_not_left_behind_in_the_environment():
    assert run("--lang", "nb", "--help").output.startswith("Bruk:")
    assert run("--help").output.startswith("Usage:")
