import configparser
import io
import os
import shlex
import struct
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner
from pyshortcuts import darwin

from tutor.cli import pictures
from tutor.cli.main import VERSION, main
from tutor.platform.desktop.picture_files import icon_file
from tutor.progress.store import FILE_NAME, Store
from tutor.ui.metrics import MIN_SIZE

LESSON = """\
title: Two steps
game: basic
steps:
  - say: Watch me.
    position: {hands: [5C 6C 7C KD 2D, 9S 9D 4H], discard: QS, phase: play}
    show: [meld 5C 6C 7C]
  - ask: Is this a run?
    cards: QS KS AS
    answer: is-run
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the menu is not under HOME")


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments, data="data"):
        arguments = [*arguments, *(["--data-dir", tmp_path / data] if data else [])]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "mine.yaml").write_text(LESSON, "utf-8")
    return tmp_path / "mine.yaml"


@pytest.fixture
def draw(run, lesson, tmp_path):
    """The bytes of the lesson's first picture."""

    def first(*arguments):
        result = run("picture", lesson, "--out", tmp_path / "out", "--size", "800x600", *arguments)
        assert result.exit_code == 0, result.output
        return max((tmp_path / "out").glob("*-01.png"), key=lambda path: path.stat().st_mtime_ns).read_bytes()

    return first


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "Kari Ås"))
    monkeypatch.delenv("SUDO_USER", raising=False)
    return tmp_path / "Kari Ås"


def menu_entry(home):
    (path,) = (home / ".local/share/applications").iterdir()
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, "utf-8")
    return parser["Desktop Entry"]


def test_each_step_is_saved_with_no_display_and_no_data_folder_is_made(lesson, tmp_path):
    hidden = ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    out = tmp_path / "new" / "folder"
    command = [sys.executable, "-m", "tutor", "picture", lesson, "--out", out, "--size", "1024 X 768"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == (f"Saved 2 pictures in {out}\n", "")
    first, second = sorted(out.iterdir())
    assert (first.name, second.name) == ("own-mine-en-01.png", "own-mine-en-02.png")
    assert pygame.image.load(first).size == (1024, 768)
    assert first.read_bytes() != second.read_bytes()
    assert not (tmp_path / "data-home").exists()


def test_the_language_and_the_projector_change_the_picture_and_nothing_else_does(draw):
    plain = draw()
    assert draw() == plain
    assert len({plain, draw("--lang", "nb"), draw("--projector")}) == 3


def test_a_demonstration_is_pictured_when_it_has_been_played(draw, lesson):
    played = draw()
    lesson.write_text(LESSON.replace("    show: [meld 5C 6C 7C]\n", ""), "utf-8")
    assert draw() != played


def test_the_cards_look_as_in_the_app_whose_file_is_left_alone(draw, tmp_path):
    plain = draw()
    with closing(Store.open(tmp_path / "data")) as store:
        store.change(four_colours=True)
        store.progress.finish_lesson("own/mine", 2)
        settings = asdict(store.settings)
    saved = (tmp_path / "data" / FILE_NAME).read_bytes()
    assert draw("--lang", "en") != plain
    assert (tmp_path / "data" / FILE_NAME).read_bytes() == saved
    with closing(Store.open(tmp_path / "data")) as store:
        assert (store.progress.stars(), asdict(store.settings)) == ({"own/mine": 2}, settings)


@pytest.mark.parametrize(
    "size", ["", "big", "1024", "1024x", "-800x600", "800.5x600", "8x6x2", "9" * 5000 + "x600"]
)
def test_what_is_not_a_size_is_refused_with_an_example(run, lesson, tmp_path, size):
    result = run("picture", lesson, "--out", tmp_path / "out", f"--size={size}")
    assert result.exit_code == 2 and "like this: 1024x768" in result.output


@pytest.mark.parametrize("size", ["0x0", "799x600", "800x599", "3841x2160", "3840x2161", "99999x99999"])
def test_a_size_past_the_limits_is_refused_with_the_limits(run, lesson, tmp_path, size):
    result = run("picture", lesson, "--out", tmp_path / "out", "--size", size, "--lang", "nb")
    assert result.exit_code == 2 and "fra 800x600 til 3840x2160" in result.output
    assert not (tmp_path / "out").exists()


def test_the_smallest_picture_is_the_smallest_window():
    assert pictures.SMALLEST == MIN_SIZE


def test_a_broken_or_unknown_lesson_is_explained_and_nothing_is_written(run, lesson, tmp_path):
    lesson.write_text(LESSON.replace("basic", "basik"), "utf-8")
    broken = run("picture", lesson, "--out", tmp_path / "out")
    assert broken.exit_code == 1 and "mine.yaml, line 2" in broken.output
    unknown = run("picture", "kids/deeling", "--out", tmp_path / "out")
    assert unknown.exit_code == 1 and "kids/dealing" in unknown.output
    assert not (tmp_path / "out").exists()


def test_a_folder_or_a_file_that_cannot_be_written_is_named(run, lesson, tmp_path):
    taken = tmp_path / "out" / "own-mine-en-02.png"
    taken.mkdir(parents=True)
    below = lesson / "below"
    blocked = lesson if sys.platform == "win32" else below  # Windows names the file that is in the way
    for out, at_fault, why in (
        (below, blocked, "A file or a folder"),
        (taken.parent, taken, "It is a folder"),
    ):
        result = run("picture", lesson, "--out", out, "--size", "800x600")
        assert result.exit_code == 1 and f"{at_fault} cannot be written. {why}" in result.output


@on_linux
def test_the_menu_entry_starts_the_app_from_paths_with_spaces(run, home, tmp_path, monkeypatch):
    (tmp_path / "my programs").symlink_to(sys.prefix)
    python = tmp_path / "my programs" / os.path.relpath(sys.executable, sys.prefix)
    monkeypatch.setattr(sys, "executable", str(python))
    assert run("shortcut", data="our data").output == "Rummy Tutor is now in the computer’s menu.\n"
    entry = menu_entry(home)
    command = shlex.split(entry["Exec"])
    assert command == [str(python), "-m", "tutor", "--data-dir", str(tmp_path / "our data")]
    assert (entry["Name"].split(), entry["Terminal"]) == (["Rummy", "Tutor"], "false")
    assert pygame.image.load(entry["Icon"]).size == (256, 256)
    started = subprocess.run([*command, "--version"], cwd=entry["Path"], capture_output=True, text=True)
    assert started.stdout == f"rummy-tutor {VERSION}\n"


@on_linux
def test_the_entry_is_named_in_the_language_but_leaves_the_choice_to_the_child(run, home):
    for _ in range(2):
        assert run("shortcut", "--lang", "nb", data=None).exit_code == 0
    entry = menu_entry(home)
    assert entry["Name"] == "Rummyskolen" and entry["Exec"].endswith(" -m tutor")
    assert [path.name for path in home.iterdir()] == [".local"]


@on_linux
def test_a_shortcut_that_cannot_be_made_or_would_not_start_is_explained(run, home):
    result = run("shortcut", data="100% rummy")
    assert result.exit_code == 1 and "because of the '%'" in result.output
    assert not home.exists()
    home.write_text("not a folder")
    result = run("shortcut")
    assert result.exit_code == 1 and "cannot be written" in result.output


def test_on_macos_the_app_goes_in_the_users_own_applications(run, home, monkeypatch):
    built = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    monkeypatch.setattr("pyshortcuts.make_shortcut", darwin.make_shortcut)
    monkeypatch.setattr(darwin, "_build_app_bundle", lambda path, *_: built.append(path))  # needs Automator
    assert run("shortcut", "--lang", "nb").exit_code == 0
    assert [Path(path).with_suffix("") for path in built] == [home / "Applications" / "Rummyskolen"]


def test_the_icons_for_windows_and_macos_hold_the_whole_png():
    image, ico, icns = map(icon_file, ("png", "ico", "icns"))
    assert pygame.image.load(io.BytesIO(image)).size == (256, 256)
    length, start = struct.unpack_from("<2I", ico, 14)
    assert ico[start : start + length] == image
    assert struct.unpack_from(">4sI4sI", icns) == (b"icns", len(icns), b"ic08", len(icns) - 8)
    assert icns[16:] == image
