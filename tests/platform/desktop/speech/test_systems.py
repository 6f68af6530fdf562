"""macOS, Windows and Piper through the real worker, with the stand-ins in `stand_ins`."""

import io
import json
import os
import shutil
import sys
import wave
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from subprocess import PIPE, Popen

import pygame
import pytest

from bundle import HERE
from tutor.platform.desktop.speech import sapi, say, worker_client
from tutor.platform.desktop.speech.worker_client import WorkerClient
from tutor.ui.voices import Voice, speaking

TEXT = '-o blåbær "$(x)" & %PATH%'


@pytest.fixture
def client(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(__file__).with_name("stand_ins"), tmp_path / "Bjørn")
    (folder / "say").write_text(f"#!{sys.executable} -S\nimport say_command\n")
    (folder / "say").chmod(0o755)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    with closing(WorkerClient()) as client:
        yield client


def heard(sound):
    with wave.open(io.BytesIO(sound)) as file:
        return json.loads(file.readframes(file.getnframes()))


def names(language, voices):
    return [voice.name for voice in speaking(language, voices)]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")
def test_a_mac_speaks_with_its_best_voice_in_a_form_that_the_mixer_plays(client, monkeypatch, tmp_path):
    monkeypatch.setattr(worker_client, "SYSTEM", say)
    found = client.voices(tmp_path)
    assert names("nb", found) == ["Nora (Enhanced)", "Nora"]
    assert names("en", found) == ["Samantha", "Fiona", "Eddy (English (UK))"]
    sound = client.record(speaking("nb", found)[0], TEXT, 0.8)
    assert heard(sound) == ["Nora (Enhanced)", 120, TEXT]
    pygame.mixer.init()
    assert pygame.mixer.Sound(io.BytesIO(sound)).get_length() > 0
    pygame.mixer.quit()
    assert client.record(Voice("Alex", "Alex", "en_US")) is None


def test_windows_speaks_with_the_voices_of_its_settings_at_a_childs_pace(client, monkeypatch, tmp_path):
    monkeypatch.setattr(worker_client, "SYSTEM", sapi)
    found = client.voices(tmp_path)
    assert names("en", found) == ["Microsoft Mark", "Microsoft Zira Desktop", "Microsoft Sam"]
    (jon,) = speaking("nb", found)
    for rate, step in ((0.8, -4), (1, -2), (1.25, 0)):
        assert heard(client.record(jon, f"<b>{TEXT}", rate)) == ["Microsoft Jon", step, f"<b>{TEXT}"]
    assert client.record(speaking("en", found)[-1]) is None  # it is silent


def test_piper_speaks_from_any_folder_and_comes_back_after_a_crash_or_a_hang(client, monkeypatch):
    voice = Voice("model.onnx", "", "nb", natural=True)
    assert client.record(voice, "Crash") is None
    assert heard(client.record(voice, TEXT, 0.5)) == ["model.onnx", 2.2, TEXT]
    with monkeypatch.context() as patch:
        patch.setattr(worker_client, "PATIENCE_SECONDS", 0.05)
        assert client.record(voice, "Hang") is None
    assert client.record(voice)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")
def test_a_bundle_with_no_python_and_no_streams_is_its_own_worker(client, monkeypatch, tmp_path):
    app = tmp_path / "app"
    app.write_text(
        f"#!{sys.executable}\nimport runpy, sys\nsys.stdin = sys.stdout = sys.stderr = None\n"
        f"runpy.run_path({str(HERE / 'start.py')!r}, run_name='__main__')\n"
    )
    app.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(app))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(worker_client, "SYSTEM", sapi)
    assert names("nb", client.voices(tmp_path)) == ["Microsoft Jon"]


def test_a_killed_worker_whose_pipe_stays_open_holds_nobody_up(client, monkeypatch, tmp_path):
    """Wine leaves it open if the worker is killed in its first moments."""
    read, write = os.pipe()
    process = Popen([sys.executable, "-c", "import time; time.sleep(60)"], stdin=PIPE)
    process.stdout = os.fdopen(read, "rb")
    monkeypatch.setattr(worker_client, "_start", lambda: process)
    with ThreadPoolExecutor(1) as thread, os.fdopen(write, "wb"):
        voices = thread.submit(client.voices, tmp_path)
        for _ in range(200):
            client.interrupt()
            if wait([voices], timeout=0.05).done:
                break
        assert voices.result(timeout=0) == []
