"""The app's end of the worker process. Every call here waits, so none belongs on the window's thread."""

import logging
import os
import pickle
import sys
import threading
import wave
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

import tutor
from tutor.platform.desktop.speech import espeak, natural, sapi, say
from tutor.ui.voices import Voice

SYSTEM = {"darwin": say, "win32": sapi}.get(sys.platform, espeak)
PATIENCE_SECONDS = 30.0  # enough for an old laptop to load a natural voice
_WORDS_A_MINUTE = 150  # slower than the voices' own pace, which is for adults


class WorkerClient:
    """Starts the worker when it is needed, and again after it has crashed or hung."""

    _process: Popen[bytes] | None = None

    def voices(self, folder: Path) -> list[Voice]:
        return [*natural.voices(folder), *(self._call(SYSTEM.voices) or [])]

    def record(self, voice: Voice, text: str = "1 2 3", rate: float = 1.0) -> bytes | None:
        """A WAV file's bytes, or None if the voice failed or was silent. Any voice can say the default."""
        record = natural.record if voice.natural else SYSTEM.record
        with suppress(OSError, EOFError, wave.Error), TemporaryDirectory(prefix="rummy-tutor-") as scratch:
            path = Path(scratch, "speech.wav")
            self._call(record, voice.id, text, round(_WORDS_A_MINUTE * rate), str(path))
            with wave.open(str(path)) as file:
                return path.read_bytes() if any(file.readframes(file.getnframes())) else None
        return None

    def interrupt(self) -> None:
        """Makes a waiting call fail at once. For any thread."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _call(self, function: Callable[..., object], *arguments: object) -> Any:
        watchdog = threading.Timer(PATIENCE_SECONDS, self.interrupt)
        watchdog.start()
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.PickleError):
            self.close()
            return None
        finally:
            watchdog.cancel()
        if error:
            logging.getLogger(__name__).warning("%s failed: %s", function.__module__, error)
            self.close()  # it may have left a file open
        return result


def _start() -> Popen[bytes]:
    # A bundle's `sys.executable` is the app itself. A checkout that is not installed must be found too.
    worker = ["voice", "--worker"] if hasattr(sys, "frozen") else ["-P", "-m", f"{__package__}.worker"]
    paths = filter(None, [str(Path(tutor.__file__).parent.parent), os.environ.get("PYTHONPATH")])
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    flags = 0x08000000 if sys.platform == "win32" else 0  # CREATE_NO_WINDOW
    command = [sys.executable, *worker]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=env, creationflags=flags)
