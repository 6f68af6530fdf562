"""Reads text aloud without ever making the window wait."""

import re
import textwrap
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING

from tutor.ui.voices import Voice, chosen_first, plain, speaking
from tutor.words.language import available

if TYPE_CHECKING:
    from tutor.platform.desktop.speech.worker_client import WorkerClient

SLOWEST, FASTEST = 0.5, 2.0
_SENTENCE_LIMIT = 300
_BREATH_SECONDS = 0.15
_TRIES = 3  # sentences in a row that fail, before a voice is given up


class Speaker:
    """`play` starts a WAV file's bytes and returns their seconds, on another thread. `silence` stops them."""

    def __init__(self, folder: Path, play: Callable[[bytes], float], silence: Callable[[], object]) -> None:
        self._folder, self._play, self._silence = folder, play, silence
        self._thread = ThreadPoolExecutor(1, "speech")
        self._lock = Lock()  # so that nothing is played after `stop` has returned
        self._over = Event()  # of the latest words
        self._over.set()
        self._started = self._closed = False
        self._voices: dict[str, list[Voice]] | None = None
        self._faults: Counter[Voice] = Counter()

    @property
    def speaking(self) -> bool:
        return not self._over.is_set()

    def has_voice(self, language: str) -> bool | None:
        """None until the voices have been looked for, which the first call sets off."""
        if not self._started:
            self.look_again()
        return None if self._voices is None else bool(self.in_use(language))

    def voices(self, language: str) -> list[Voice]:
        found = (self._voices or {}).get(language, [])
        return [each._replace(failed=self._faults[each] >= _TRIES) for each in found]

    def in_use(self, language: str, chosen: str = "") -> Voice | None:
        return next((each for each in chosen_first(self.voices(language), chosen) if not each.failed), None)

    def look_again(self) -> None:
        if not self._closed:
            self._started = True
            self._thread.submit(self._look)

    def say(self, text: str, language: str, rate: float = 1.0, chosen: str = "") -> None:
        self.stop()
        self.has_voice(language)
        if not self._closed:
            over = self._over = Event()
            reading = self._thread.submit(self._read, over, text, language, rate, chosen)
            reading.add_done_callback(lambda _reading: over.set())

    def stop(self) -> None:
        with self._lock:
            if self.speaking:
                self._over.set()
                self._silence()

    def close(self) -> None:
        self.stop()
        self._closed = True
        if self._started:
            self._client.interrupt()
            self._thread.shutdown()
            self._client.close()

    @cached_property
    def _client(self) -> "WorkerClient":
        from tutor.platform.desktop.speech.worker_client import WorkerClient  # not for the first frame

        return WorkerClient()

    def _look(self) -> None:
        found = [] if self._closed else self._client.voices(self._folder)
        self._voices, self._faults = {code: speaking(code, found) for code in available()}, Counter()

    def _read(self, over: Event, text: str, language: str, rate: float, chosen: str) -> None:
        """Each sentence is made while the one before is heard. A voice that fails gives way to the next."""
        left, quiet_at = sentences(text), 0.0
        while left and not over.is_set() and (voice := self.in_use(language, chosen)):
            if sound := self._client.record(voice, left[0], min(max(rate, SLOWEST), FASTEST)):
                over.wait(quiet_at + _BREATH_SECONDS - time.monotonic())
                try:
                    with self._lock:
                        quiet_at = 0 if over.is_set() else self._play(sound) + time.monotonic()
                    self._faults[voice], left = 0, left[1:]
                except RuntimeError:  # pygame's error
                    self._faults[voice] = _TRIES
            elif not over.is_set():
                if self._client.record(voice):  # so the sentence may be at fault
                    self._faults[voice], left = self._faults[voice] + 1, left[1:]
                else:
                    self._faults[voice] = _TRIES
        over.wait(quiet_at - time.monotonic())


def sentences(text: str) -> list[str]:
    """The pieces that are spoken one at a time. In "den 7. runden" the full stop ends nothing."""
    whole = re.split(r"(?<=[.!?])\s+(?=[^\sa-zæøå])", plain(text))
    pieces = (piece.strip() for sentence in whole for piece in textwrap.wrap(sentence, _SENTENCE_LIMIT))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
