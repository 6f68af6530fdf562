"""Which of a browser's voices speak a language, and how well. A browser tells little but their names."""

import json
import re
from functools import cache
from typing import NamedTuple

from tutor.words.language import recognise

# Firefox on Android gives a language three letters.
_SHORT_CODES = {"eng": "en", "nob": "nb", "nor": "nb", "nno": "nn"}
# Ahead of nynorsk, and of regional accents.
_PLAINEST = re.compile(r"(nb|no|nob|nor)\b|eng?-(gb|us)")
# Apple's sound effects. Chrome gives their names translated, so those are only kept behind `_GOOD`.
_JOKES = re.compile(
    r"(^|\.voice\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester"
    r"|organ|princess|superstar|trinoids|whisper|wobble|zarvox)( \(|$)"
)
_ROBOTS = re.compile(
    r"espeak|eloquence|speechd|^(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b"
)
_BEST = re.compile(r"natural|premium|enhanced")
_GOOD = re.compile(r"^(google|microsoft|chrome os|nora|henrik|daniel|samantha|karen|moira|tessa|alex)\b")


class Voice(NamedTuple):
    """`number` is its place in the browser's list. An `online` voice sends the text off the device."""

    number: int
    id: str
    name: str
    locale: str
    online: bool


def read_list(text: str) -> list[Voice]:
    """From the JSON of `voices` in web/speech.js, less eSpeak's 13,000 variants, such as "English+croak"."""
    return [
        # Android's voices say so in their names.
        Voice(number, id, name, locale.lower().replace("_", "-"), not local or name.endswith("-network"))
        for number, (id, name, locale, local) in enumerate(json.loads(text))
        if "+" not in name
    ]


def speaking(language: str, voices: list[Voice]) -> list[Voice]:
    """Only the voices of that language, the best first, and no jokes."""
    found = (voice for voice in voices if _language(voice.locale) == language and not _is(_JOKES, voice))
    return sorted(found, key=_rank)


@cache
def _language(locale: str) -> str | None:
    code = locale.partition("-")[0]
    return recognise(_SHORT_CODES.get(code, code))


def _rank(voice: Voice) -> tuple[bool, ...]:
    is_plain = _PLAINEST.match(voice.locale)
    return _is(_ROBOTS, voice), not _is(_BEST, voice), not _is(_GOOD, voice), not is_plain


def _is(kind: re.Pattern[str], voice: Voice) -> bool:
    return any(kind.search(text.lower()) for text in (voice.id, voice.name))
