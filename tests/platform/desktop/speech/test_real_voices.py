import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

import tutor
from tutor.cli.voice import voice
from tutor.platform.desktop.speech.natural import piper_is_installed
from tutor.platform.desktop.speech.natural import voices as natural_voices
from tutor.platform.desktop.speech.worker_client import WorkerClient
from tutor.ui.voices import Voice


def test_espeak_reads_both_languages_at_the_chosen_rate_and_prints_nothing(espeak, speaker, ear, capfd):
    assert speaker.has_voice("nb") is None
    seconds = {}
    for language in ("nb", "en"):
        for rate in (0.6, 1.5):
            speaker.say("77 77 77", language, rate)
            seconds[language, rate] = ear.hear_speech()
        assert seconds[language, 0.6] > 2 * seconds[language, 1.5] > 1
    # "Seventy-seven" is longer than "syttisju".
    assert seconds["en", 0.6] > 1.1 * seconds["nb", 0.6]
    assert capfd.readouterr() == ("", "")


def test_a_voice_that_will_not_load_does_not_leave_the_last_one_to_read(espeak, tmp_path):
    with closing(WorkerClient()) as client:
        working = client.voices(tmp_path)[0]
        assert client.record(working, "hei", 1)
        assert client.record(Voice("gone", "", "nb"), "hei", 1) is None
        assert client.record(working, "hei", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the process in /proc")
def test_the_worker_does_not_outlive_a_killed_app(espeak, tmp_path, until):
    code = (
        "from tutor.platform.desktop.speech.worker_client import *; "
        "s = WorkerClient(); s.record(s.voices(Path())[0]); print(s._worker.process.pid); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-uc", code],
        cwd=Path(tutor.__file__).parent.parent,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as app:
        running = Path(f"/proc/{int(app.stdout.readline())}/cwd")
        assert running.exists()
        app.kill()
    until(lambda: not running.exists())
    assert not list(tmp_path.glob("rummy-tutor-*"))


def test_the_command_lists_the_voices_of_each_language(espeak, tmp_path):
    both = CliRunner().invoke(voice, ["--data-dir", tmp_path]).output
    assert "(en)\n  English (Great Britain) (in use)\n" in both
    assert "(nb)\n  Norwegian Bokmål (in use)\n" in both
    norwegian = CliRunner().invoke(voice, ["--data-dir", tmp_path, "--lang", "no"]).output
    assert norwegian.startswith("norsk bokmål (nb)\n  Norwegian Bokmål (i bruk)\nNaturlige")


@pytest.mark.piper
@pytest.mark.skipif(not piper_is_installed(), reason="needs the voice extra")
def test_a_downloaded_piper_voice_reads_english(tmp_path, speaker, ear):
    result = CliRunner().invoke(voice, ["--data-dir", tmp_path, "--lang", "en", "--download"])
    assert "en_US-ljspeech-medium (in use)" in result.output
    (natural,) = natural_voices(tmp_path / "voices")
    with closing(WorkerClient()) as client:
        assert client.record(natural, "Hello", 1).startswith(b"RIFF")
    speaker.say("Take the 7 of hearts, because it makes three sevens.", "en", 0.6)
    slow = ear.hear_speech()
    speaker.say("Take the 7 of hearts, because it makes three sevens.", "en", 1.5)
    assert slow > 1.4 * ear.hear_speech() > 2
