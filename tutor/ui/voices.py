"""Which of a device's voices speak a language, and how well. A device tells little but their names."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tutor.words.language import recognise

_TEXT_LIMIT = 5000  # characters, some five minutes of speech; the rest is not read
# Firefox on Android gives a language three letters.
_SHORT_CODES = {"eng": "en", "nob": "nb", "nor": "nb", "nno": "nn"}
# Ahead of nynorsk, and of regional accents.
_PLAINEST = re.compile(r"(nb|no|nob|nor)\b|eng?-(gb|us)")
# Apple's sound effects. Chrome gives their names translated, so those are only kept behind `_GOOD`.
_JOKES = re.compile(
    r"(^|\.voice\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester"
    r"|(pipe )?organ|princess|superstar|trinoids|whisper|wobble|zarvox)( \(|$)"
)
_ROBOTS = re.compile(
    r"espeak|eloquence|speechd|^(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b"
)
_BEST = re.compile(r"natural|premium|enhanced")
_GOOD = re.compile(r"^(google|microsoft|chrome os|nora|henrik|daniel|samantha|karen|moira|tessa|alex)\b")


class Voice(NamedTuple):
    id: str
    name: str
    locale: str
    online: bool = False  # it sends the text off the device
    natural: bool = False  # it is Piper's, and `id` is its file
    failed: bool = False  # when it was last tried

    @property
    def is_espeak(self) -> bool:
        return "espeak" in f"{self.id} {self.name}".lower()


def speaking(language: str, voices: Iterable[Voice]) -> list[Voice]:
    """Only the voices of that language, the best first, each name once, and no jokes."""
    found = (voice for voice in voices if _language(voice.locale) == language and not _is(_JOKES, voice))
    by_name: dict[str, Voice] = {}
    for voice in sorted(found, key=_rank):
        by_name.setdefault(voice.name, voice)
    return list(by_name.values())


def chosen_first(voices: Iterable[Voice], id: str) -> list[Voice]:
    return sorted(voices, key=lambda voice: voice.id != id)


def plain(text: str) -> str:
    r"""Without the signs by which voices take commands, as in [[rate 900]], <silence/> and \pau=900\."""
    text = re.sub(r"[\[\]<>\\]", " ", text[:_TEXT_LIMIT])
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


@cache
def _language(locale: str) -> str | None:
    code = re.split("[-_]", locale.lower())[0]
    return recognise(_SHORT_CODES.get(code, code))


def _rank(voice: Voice) -> tuple[bool, ...]:
    is_plain = _PLAINEST.match(voice.locale.lower().replace("_", "-"))
    return not voice.natural, _is(_ROBOTS, voice), not _is(_BEST, voice), not _is(_GOOD, voice), not is_plain


def _is(kind: re.Pattern[str], voice: Voice) -> bool:
    return any(kind.search(text.lower()) for text in (voice.id, voice.name))
