"""The process that turns text into sound files, so that no speech library can crash or hang the app.

It reads one JSON request a line and answers each with one line; `null` is a failure. It ends the moment
its input closes, which also happens when the app is killed.
"""

import json
import os
import shutil
import sys
import threading
import time
import wave
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from tutor.platform.desktop.speech.voices import Voice

# Both are slower than the voices' own pace, which is for adults.
WORDS_A_MINUTE = 150
PIPER_STRETCH = 1.1


class SystemVoices:
    """pyttsx3, used only to write files: its own playing cannot be stopped on Linux."""

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._errors: list[Exception] = []
        self._done = threading.Event()
        self._done.set()
        self._engine.connect("started-utterance", lambda **_: self._done.clear())
        self._engine.connect("finished-utterance", lambda **_: self._done.set())
        self._engine.connect("error", lambda exception, **_: self._errors.append(exception))

    def all(self) -> list[Voice]:
        """The one that the user has chosen for the computer comes first."""
        usual = self._engine.getProperty("voice")
        voices = sorted(self._engine.getProperty("voices"), key=lambda voice: voice.id != usual)
        return [Voice(voice.id, voice.name, str(tag)) for voice in voices for tag in voice.languages[:1]]

    def record(self, voice: Voice, text: str, rate: float, path: Path) -> None:
        self._errors.clear()
        self._choose(voice, round(WORDS_A_MINUTE * rate))
        # Unless it is busy, pyttsx3 ends its loop before starting it, and then waits for ever.
        self._engine.proxy.setBusy(True)
        self._engine.save_to_file(text, str(path))
        self._engine.runAndWait()
        self._done.wait()
        # Without this, a voice that failed to load would leave another language's voice to read.
        if self._errors:
            raise self._errors[0]

    def _choose(self, voice: Voice, pace: int) -> None:
        """espeak sets the rate on its own thread, and pyttsx3 cancels what is under way at its start."""
        self._engine.proxy.setBusy(False)
        self._engine.setProperty("voice", voice.id)
        self._engine.setProperty("rate", pace)
        for _ in range(100):
            time.sleep(0.005)
            if round(self._engine.getProperty("rate")) == pace:
                break


_system = cache(SystemVoices)


@lru_cache(maxsize=1)
def _piper(model: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(model)


def _record_naturally(voice: Voice, text: str, rate: float, path: Path) -> None:
    from piper import SynthesisConfig

    piper = _piper(voice.id)
    pace = SynthesisConfig(length_scale=piper.config.length_scale * PIPER_STRETCH / rate)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, piper.config.sample_rate, 0, "NONE", ""))
        piper.synthesize_wav(text, file, pace, set_wav_format=False)


def _answer(request: dict[str, Any], scratch: Path) -> object:
    if not request:
        return _system().all()
    voice, path = Voice(*request["voice"]), scratch / "speech.wav"
    path.unlink(missing_ok=True)
    record = _record_naturally if voice.natural else _system().record
    record(voice, request["text"], request["rate"], path)
    return str(path)


def main(scratch: Path) -> None:
    # The libraries print, so the answers get the real output to themselves.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    requests: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, scratch), daemon=True).start()
    while True:
        request = json.loads(requests.get())
        try:
            answer = _answer(request, scratch)
        except Exception:
            answer = None
        print(json.dumps(answer), file=answers, flush=True)


def _listen(requests: SimpleQueue[str], scratch: Path) -> None:
    for line in sys.stdin:
        requests.put(line)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
