"""The commands and the voice of the Linux download."""

import os
import shlex
import subprocess
import wave
from pathlib import Path

import pytest
from click.testing import CliRunner

from bundle import libraries
from tests.bundles.built import ask_worker, import_everything
from tutor.cli.main import VERSION, main
from tutor.platform.desktop.speech import espeak


@pytest.fixture
def run(linux_program, no_python, tmp_path):
    def run(*arguments, status=0):
        command = [linux_program, *arguments]
        done = subprocess.run(command, env=no_python, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run


def test_it_has_every_module(linux_program, no_python):
    assert ask_worker([linux_program], no_python, exec, import_everything()) is None


def test_it_has_the_lessons_and_their_translations(run, lang):
    assert run("list", "--lang", lang) == CliRunner().invoke(main, ["list", "--lang", lang]).output


def test_it_draws(run, tmp_path):
    run("picture", "kids/dealing", "--out", "pictures", "--lang", "nb")
    assert min(path.stat().st_size for path in (tmp_path / "pictures").iterdir()) > 10_000


def test_it_speaks_with_its_own_voices(run, linux_program, no_python, tmp_path):
    assert run("voice").count("(in use)") == 2
    voices = ask_worker([linux_program], no_python, espeak.voices)
    assert {voice.locale[:2] for voice in voices} == {"en", "nb"}  # the system's has a hundred
    norwegian = next(voice for voice in voices if voice.locale == "nb")
    path = str(tmp_path / "speech.wav")
    ask_worker([linux_program], no_python, espeak.record, norwegian.id, "Kløver åtte og spar ni.", 150, path)
    with wave.open(path) as file:
        assert file.getnframes() > file.getframerate() and any(file.readframes(file.getnframes()))


def test_the_killed_worker_leaves_no_files(run, no_python, tmp_path):
    (tmp_path / "temporary").mkdir()
    no_python.update(TMPDIR=str(tmp_path / "temporary"), LANG="nb_NO.UTF-8")
    assert "(i bruk)" in run("voice")
    assert list((tmp_path / "temporary").glob("rummy-tutor*")) == []


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/mine"}])
def test_other_programs_do_not_get_its_libraries(linux_program, no_python, own):
    found = ask_worker([linux_program], no_python | own, os.getenv, "LD_LIBRARY_PATH")
    assert found == own.get("LD_LIBRARY_PATH")


def test_its_menu_entry_starts_it(run, linux_program, no_python):
    run("shortcut")
    (entry,) = Path(no_python["HOME"]).rglob("*.desktop")
    values = dict(line.split("=", 1) for line in entry.read_text("utf-8").splitlines() if "=" in line)
    assert shlex.split(values["Exec"]) == [str(linux_program)]
    assert Path(values["Icon"]) == Path(no_python["HOME"], ".local/share/rummy-tutor/icon.png")
    assert run("--version") == f"rummy-tutor {VERSION}\n"


def test_what_it_cannot_do_is_explained(run):
    assert "cannot build the web site" in run("web", "--serve", status=1)
    assert "no natural voices" in run("voice", "--download", status=1)


def test_it_carries_its_licences(linux_program):
    page = linux_program.with_name("licences.html").read_text("utf-8")
    for name in ("Andika", "GPL-3.0-or-later", "LGPL-2.1-or-later", "Python-2.0.1", "espeak-ng", "pydantic"):
        assert f"<h2>{name}" in page


def test_a_library_with_no_known_licence_stops_the_build():
    assert "mpg123" in [part.name for part in libraries.parts(["pygame/libmpg123-8b3c.so.0"])]
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8"):
        libraries.parts(["libreadline.so.8"])
