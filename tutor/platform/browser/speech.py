"""Reads text aloud with the best voice that the browser has."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from tutor.platform.browser import voices
from tutor.platform.browser.voice_advice import how_to_get_a_voice
from tutor.platform.browser.voices import Voice

_TEXT_LIMIT = 5000  # characters; the rest is not read
_LINE_LIMIT = 160  # Chrome's online voices break off after 14 seconds.
_LIST_SECONDS = 3.0  # for the list of voices to fill
_LOOK_SECONDS = 0.5  # between looks at an empty list, since not every browser says when it fills
# A browser may never say that the voice has begun or ended. These are far more than either takes.
_SECONDS_TO_BEGIN = 4.0
_SECONDS_A_LETTER = 0.15


class SpeechHost(Protocol):
    """`Speech` in web/speech.js. `state` is "waiting", "speaking", "done" or "failed"."""

    device: str
    listChanges: int
    state: str

    def voices(self) -> str: ...

    def say(self, text: str, voice: int, rate: float) -> None: ...

    def stop(self) -> None: ...


@dataclass(slots=True)
class _Words:
    text: str
    language: str
    rate: float
    until: float  # when they no longer count as being said
    tried: list[str] = field(default_factory=list)  # the names of voices
    begun: bool = False


class BrowserSpeech:
    """Call `update` in every frame. `may_go_online` tells whether an adult has chosen an online voice."""

    def __init__(self, host: SpeechHost, now: Callable[[], float], may_go_online: Callable[[], bool]) -> None:
        self._host, self._now, self._may_go_online = host, now, may_go_online
        self._words: _Words | None = None
        self._list_is_full = now() + _LIST_SECONDS
        self._read_list()

    @property
    def speaking(self) -> bool:
        return self._words is not None and self._now() < self._words.until

    def say(self, text: str, language: str, rate: float) -> None:
        self.stop()
        if lines := _in_lines(text):
            # With no voice yet, nobody waits for them, but they are said if one turns up.
            self._words = _Words(lines, language, rate, until=self._now())
            self._try_next_voice(self._words)

    def stop(self) -> None:
        self._words = None
        self._host.stop()

    def has_voice(self, language: str) -> bool | None:
        if self._usable(language):
            return True
        return None if self._now() < self._list_is_full else False

    def has_online_voice(self, language: str) -> bool:
        return any(voice.online for voice in self._speaking(language))

    def how_to_get_a_voice(self, language: str) -> str:
        return how_to_get_a_voice(self._host.device, self.has_online_voice(language))

    def update(self) -> None:
        is_empty = not self._voices and self._now() >= self._looked + _LOOK_SECONDS
        if is_empty or self._host.listChanges != self._list_changes:
            self._read_list()
        if not (words := self._words):
            return
        state = self._host.state
        if not words.tried or state == "failed":
            self._try_next_voice(words)
        elif state == "done":
            self._words = None
        elif state == "speaking" and not words.begun:
            words.begun = True
            words.until = self._now() + _SECONDS_TO_BEGIN + len(words.text) * _SECONDS_A_LETTER / words.rate

    def _try_next_voice(self, words: _Words) -> None:
        if voice := next(
            (each for each in self._usable(words.language) if each.name not in words.tried), None
        ):
            words.tried.append(voice.name)
            words.begun, words.until = False, self._now() + _SECONDS_TO_BEGIN
            self._host.say(words.text, voice.number, words.rate)
        elif words.tried:
            self._words = None

    def _usable(self, language: str) -> list[Voice]:
        found = self._speaking(language)
        on_the_device = [voice for voice in found if not voice.online]
        if not self._may_go_online():
            return on_the_device
        # Without a connection they all fail, so one try is enough.
        return [voice for voice in found if voice.online][:1] + on_the_device

    def _speaking(self, language: str) -> list[Voice]:
        if language not in self._ranked:
            self._ranked[language] = voices.speaking(language, self._voices)
        return self._ranked[language]

    def _read_list(self) -> None:
        self._list_changes, self._looked = self._host.listChanges, self._now()
        self._voices = voices.read_list(self._host.voices())
        self._ranked: dict[str, list[Voice]] = {}


def _in_lines(text: str) -> str:
    """A long text is broken after its sentences, and a long sentence between words."""
    text = text[:_TEXT_LIMIT]
    parts = re.split(r"(?<=[.!?])\s+(?=[A-ZÆØÅ])|\n", text) if len(text) > _LINE_LIMIT else text.splitlines()
    return "\n".join(line for part in parts for line in textwrap.wrap(part, _LINE_LIMIT))
