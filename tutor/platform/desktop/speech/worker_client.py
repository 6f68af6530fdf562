"""The app's end of the worker process. Every call here waits, so none belongs on the window's thread."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import tutor
from tutor.platform.desktop.speech.voices import Voice, natural_voices, piper_is_installed

COMMAND = [sys.executable, "-P", "-m", "tutor.platform.desktop.speech.worker"]
# Long enough for an old laptop to load a natural voice.
PATIENCE_SECONDS = 30.0


class WorkerClient:
    """Starts the worker when it is needed, and again after it has crashed or hung."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch: str | None = None

    def voices(self, folder: Path) -> list[Voice]:
        natural = natural_voices(folder) if piper_is_installed() else []
        return [*natural, *(Voice(*voice) for voice in self._ask({}) or [])]

    def record(self, voice: Voice, text: str, rate: float) -> bytes | None:
        """A WAV file's bytes (AIFF from the voices of macOS), or None if the voice failed."""
        path = self._ask({"voice": voice, "text": text, "rate": rate})
        try:
            return Path(path).read_bytes() if path else None
        except OSError:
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
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _ask(self, request: dict[str, Any]) -> Any:
        watchdog = threading.Timer(PATIENCE_SECONDS, self.interrupt)
        watchdog.daemon = True
        watchdog.start()
        try:
            process = self._process = self._process or self._start()
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())
        except (OSError, ValueError):
            self.close()
            return None
        finally:
            watchdog.cancel()

    def _start(self) -> subprocess.Popen[bytes]:
        self._scratch = tempfile.mkdtemp(prefix="rummy-tutor-")
        # A checkout that is not installed must be found too.
        paths = [str(Path(tutor.__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
        return subprocess.Popen(
            [*COMMAND, self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
