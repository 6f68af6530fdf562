"""Reads text aloud without ever making the window wait."""

import logging
import re
import textwrap
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.platform.desktop.speech.voices import Voice, speaking
from tutor.words.language import available

if TYPE_CHECKING:
    from tutor.platform.desktop.speech.worker_client import WorkerClient

SLOWEST, FASTEST = 0.5, 2.0
TEXT_LIMIT = 5000  # characters, some five minutes of speech; the rest is not read
_SENTENCE_LIMIT = 300
_BREATH_SECONDS = 0.15
_TRIES = 3  # in a row, before a voice is given up


@dataclass(frozen=True, eq=False)
class _Speech:
    text: str
    language: str
    rate: float


class Speaker:
    """Makes the sound, and leaves playing it to the caller.

    `play_wav` starts a sound file's bytes playing and returns its length in seconds. It is called on
    another thread, never after `stop` or `close` has returned. `stop_wav` silences it.
    """

    def __init__(
        self, voices_folder: Path, play_wav: Callable[[bytes], float], stop_wav: Callable[[], object]
    ) -> None:
        self._folder = voices_folder
        self._play_wav = play_wav
        self._stop_wav = stop_wav
        self._changed = threading.Condition()
        self._speech: _Speech | None = None
        self._closed = False
        self._thread: threading.Thread | None = None
        self._client: WorkerClient | None = None
        self._voices: dict[str, list[Voice]] | None = None
        self._failures: Counter[Voice] = Counter()

    @property
    def speaking(self) -> bool:
        """True from `say` until the last word has been heard."""
        return self._speech is not None

    def has_voice(self, language: str) -> bool | None:
        """None until the voices have been looked for, which the first call sets off."""
        self._start()
        return None if self._voices is None else bool(self._working(language))

    def say(self, text: str, language: str, rate: float = 1.0) -> None:
        """Cuts short whatever is being said. With no voice for the language, nothing is said."""
        self.stop()
        if self.has_voice(language) is not False and not self._closed:
            with self._changed:
                self._speech = _Speech(text[:TEXT_LIMIT], language, min(max(rate, SLOWEST), FASTEST))
                self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            if self._speech:
                self._speech = None
                self._stop_wav()
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.stop()
            self._changed.notify()
        if self._client:
            self._client.interrupt()
        if self._thread:
            self._thread.join(timeout=1)

    def _start(self) -> None:
        if self._thread is None and not self._closed:
            self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
            self._thread.start()

    def _working(self, language: str) -> list[Voice]:
        voices = (self._voices or {}).get(language, [])
        return [voice for voice in voices if self._failures[voice] < _TRIES]

    def _run(self) -> None:
        # Imported here to keep it out of the first frame.
        from tutor.platform.desktop.speech.worker_client import WorkerClient

        client = self._client = WorkerClient()
        found = [] if self._closed else client.voices(self._folder)
        self._voices = {language: speaking(language, found) for language in available()}
        while speech := self._next_speech():
            try:
                self._read(client, speech)
            except Exception:
                logging.getLogger(__name__).exception("The speech could not be played")
            with self._changed:
                if self._speech is speech:
                    self._speech = None
        client.close()

    def _next_speech(self) -> _Speech | None:
        with self._changed:
            self._changed.wait_for(lambda: self._speech or self._closed)
            return self._speech

    def _read(self, client: "WorkerClient", speech: _Speech) -> None:
        """Each sentence is made while the one before is heard, so a slow voice starts soon."""
        quiet_at = 0.0
        for sentence in sentences(speech.text):
            sound = self._record(client, speech, sentence)
            with self._changed:
                if sound is None or self._cut_short(speech, quiet_at + _BREATH_SECONDS):
                    break
                quiet_at = self._play_wav(sound) + time.monotonic()
        with self._changed:
            self._cut_short(speech, quiet_at)

    def _cut_short(self, speech: _Speech, until: float) -> bool:
        return self._changed.wait_for(lambda: self._speech is not speech, until - time.monotonic())

    def _record(self, client: "WorkerClient", speech: _Speech, sentence: str) -> bytes | None:
        """A voice that fails gives way to the next one of its language."""
        for voice in self._working(speech.language):
            if self._speech is not speech:
                break
            if sound := client.record(voice, sentence, speech.rate):
                self._failures[voice] = 0
                return sound
            self._failures[voice] += 1
        return None


def sentences(text: str) -> list[str]:
    """The pieces that are spoken one at a time. In "den 7. runden" the full stop ends nothing."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    whole = re.split(r"(?<=[.!?]) +(?=[^ a-zæøå])", plain)
    pieces = (piece.strip() for sentence in whole for piece in textwrap.wrap(sentence, _SENTENCE_LIMIT))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
