"""The app's end of the worker process. Every call here waits, so none belongs on the window's thread."""

import logging
import os
import pickle
import sys
import wave
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, Any

import tutor
from tutor.platform.desktop.speech import espeak, natural, sapi, say
from tutor.ui.voices import Voice

SYSTEM = {"darwin": say, "win32": sapi}.get(sys.platform, espeak)
PATIENCE_SECONDS = 30.0  # enough for an old laptop to load a natural voice
_WORDS_A_MINUTE = 150  # slower than the voices' own pace, which is for adults


class _Worker:
    """One process. Only a daemon thread waits on its pipe, which can stay open after an early kill."""

    def __init__(self) -> None:
        self.process = _start()
        assert self.process.stdin and self.process.stdout
        self._requests = self.process.stdin
        self._answers: SimpleQueue[tuple[object, object] | None] = SimpleQueue()
        Thread(target=self._read, args=(self.process.stdout,), daemon=True).start()

    def ask(self, function: Callable[..., object], arguments: object) -> tuple[object, object] | None:
        """The result and the error, or None if the process has ended. Raises `OSError` or `Empty`."""
        pickle.dump((function, arguments), self._requests)
        self._requests.flush()
        return self._answers.get(timeout=PATIENCE_SECONDS)

    def kill(self) -> None:
        self._answers.put(None)
        self.process.kill()

    def close(self) -> None:
        with suppress(OSError), self._requests:
            self.kill()
            self.process.wait()

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, EOFError, pickle.PickleError), pipe:
            while True:
                self._answers.put(pickle.load(pipe))
        self._answers.put(None)


class WorkerClient:
    """Starts the worker when it is needed, and again after it has crashed or hung."""

    _worker: _Worker | None = None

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
        if worker := self._worker:
            worker.kill()

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def _call(self, function: Callable[..., object], *arguments: object) -> Any:
        answer = None
        with suppress(OSError, Empty):
            worker = self._worker = self._worker or _Worker()
            answer = worker.ask(function, arguments)
        if answer is None:
            self.close()
            return None
        result, error = answer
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
