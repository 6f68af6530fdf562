import io
import queue
import shutil
import sys
import threading
import time
import wave

import pytest

from tutor.platform.desktop.speech.speaker import Speaker


class Ear:
    """Stands in for the loudspeaker. Each sound lasts `seconds`."""

    def __init__(self):
        self.sounds = queue.Queue()
        self.threads = set()
        self.seconds = 0.0
        self.stops = 0

    def play(self, sound):
        self.threads.add(threading.current_thread())
        self.sounds.put(sound)
        return self.seconds

    def stop(self):
        self.stops += 1

    def hear(self):
        return self.sounds.get(timeout=60)

    def hear_speech(self):
        """The length in seconds of the next sound, which must not be silence."""
        with wave.open(io.BytesIO(self.hear())) as file:
            assert max(memoryview(file.readframes(file.getnframes())).cast("h")) > 3000
            return file.getnframes() / file.getframerate()


@pytest.fixture
def ear():
    return Ear()


@pytest.fixture
def speaker(tmp_path, ear):
    speaker = Speaker(tmp_path / "voices", ear.play, ear.stop)
    yield speaker
    speaker.close()


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    return wait


@pytest.fixture
def espeak():
    if sys.platform != "linux" or not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")
