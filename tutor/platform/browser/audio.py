"""Sounds, played by the browser."""

from base64 import b64encode
from typing import Protocol


class AudioHost(Protocol):
    """`Audio` in web/audio.js."""

    def load(self, base64: str) -> int: ...

    def play(self, sound: int) -> None: ...


class BrowserAudio:
    missing = False  # a browser does not tell

    def __init__(self, host: AudioHost) -> None:
        self._host = host
        self._loaded: dict[bytes, int] = {}

    def play(self, wav: bytes) -> None:
        if wav not in self._loaded:
            self._loaded[wav] = self._host.load(b64encode(wav).decode())
        self._host.play(self._loaded[wav])
