"""Reads text aloud with the best voice that the browser has."""

import json
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from tutor.platform.browser.voice_advice import how_to_get_a_voice
from tutor.ui.voices import Voice, chosen_first, plain, speaking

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
    chosen: str
    until: float  # when they no longer count as being said
    tried: list[str] = field(default_factory=list)  # the names of voices
    begun: bool = False


class BrowserSpeech:
    """Call `update` in every frame. `may_go_online` tells whether an adult has chosen an online voice."""

    download = None

    def __init__(self, host: SpeechHost, now: Callable[[], float], may_go_online: Callable[[], bool]) -> None:
        self._host, self._now, self._may_go_online = host, now, may_go_online
        self._words: _Words | None = None
        self._list_is_full = now() + _LIST_SECONDS
        self._failed: set[str] = set()  # by name. They are still tried, since a network comes back.
        self._read_list()

    @property
    def speaking(self) -> bool:
        return self._words is not None and self._now() < self._words.until

    def say(self, text: str, language: str, rate: float, chosen: str = "") -> None:
        self.stop()
        if lines := _in_lines(text):
            # With no voice yet, nobody waits for them, but they are said if one turns up.
            self._words = _Words(lines, language, rate, chosen, until=self._now())
            self._try_next_voice(self._words)

    def stop(self) -> None:
        self._words = None
        self._host.stop()

    def has_voice(self, language: str) -> bool | None:
        if self.in_use(language):
            return True
        return None if self._now() < self._list_is_full else False

    def voices(self, language: str) -> list[Voice]:
        allowed = (each for each in self._speaking(language) if not each.online or self._may_go_online())
        return [each._replace(failed=each.name in self._failed) for each in allowed]

    def in_use(self, language: str, chosen: str = "") -> Voice | None:
        return next((each for each in self._usable(language, chosen) if each.name not in self._failed), None)

    def look_again(self) -> None:
        self._failed.clear()
        self._read_list()

    def has_online_voice(self, language: str) -> bool:
        return any(voice.online for voice in self._speaking(language))

    def how_to_get_a_voice(self, language: str) -> str:
        could_go_online = self.has_online_voice(language) and not self._may_go_online()
        return how_to_get_a_voice(self._host.device, could_go_online)

    def update(self) -> None:
        is_empty = not self._voices and self._now() >= self._looked + _LOOK_SECONDS
        if is_empty or self._host.listChanges != self._list_changes:
            self._read_list()
        if not (words := self._words):
            return
        state = self._host.state
        if words.tried and state in ("speaking", "done"):
            self._failed.discard(words.tried[-1])
        if not words.tried or state == "failed":
            self._failed.update(words.tried)
            self._try_next_voice(words)
        elif state == "done":
            self._words = None
        elif state == "speaking" and not words.begun:
            words.begun = True
            words.until = self._now() + _SECONDS_TO_BEGIN + len(words.text) * _SECONDS_A_LETTER / words.rate

    def _try_next_voice(self, words: _Words) -> None:
        usable = self._usable(words.language, words.chosen)
        if voice := next((each for each in usable if each.name not in words.tried), None):
            words.tried.append(voice.name)
            words.begun, words.until = False, self._now() + _SECONDS_TO_BEGIN
            self._host.say(words.text, self._voices[voice], words.rate)
        elif words.tried:
            self._words = None

    def _usable(self, language: str, chosen: str) -> list[Voice]:
        found = chosen_first(self._speaking(language), chosen)
        on_the_device = [voice for voice in found if not voice.online]
        if not self._may_go_online():
            return on_the_device
        # Without a connection they all fail, so one try is enough.
        return chosen_first([voice for voice in found if voice.online][:1] + on_the_device, chosen)

    def _speaking(self, language: str) -> list[Voice]:
        if language not in self._ranked:
            self._ranked[language] = speaking(language, self._voices)
        return self._ranked[language]

    def _read_list(self) -> None:
        self._list_changes, self._looked = self._host.listChanges, self._now()
        self._voices = _numbered(self._host.voices())
        self._ranked: dict[str, list[Voice]] = {}


def _numbered(text: str) -> dict[Voice, int]:
    """Each voice with its place in the browser's list, less eSpeak's 13,000 variants ("English+croak")."""
    return {
        # Android's online voices say so in their names.
        Voice(id, name, locale, online=not local or name.endswith("-network")): number
        for number, (id, name, locale, local) in enumerate(json.loads(text))
        if "+" not in name
    }


def _in_lines(text: str) -> str:
    """A long text is broken after its sentences, and a long sentence between words."""
    text = plain(text)
    parts = re.split(r"(?<=[.!?])\s+(?=[A-ZÆØÅ])|\n", text) if len(text) > _LINE_LIMIT else text.splitlines()
    return "\n".join(line for part in parts for line in textwrap.wrap(part, _LINE_LIMIT))
