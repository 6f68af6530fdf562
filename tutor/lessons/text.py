"""A lesson's own words, in the language of the moment. They are never used as a template."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from tutor.cards.malformed import Malformed
from tutor.words import language

MAX_TEXT = 300
LANGUAGE_CODE = r"[a-z]{2}([-_]\w+)?"
TEXT_KEYS = (
    "title",
    "aim",
    "question",
    "mistake",
    "say",
    "task",
    "ask",
    "play",
    "hints",
    "praise",
    "why",
    "choices",
    "paper",
    # In a plan.
    "aims",
    "bring",
    "note",
    "groups",
    "talk",
)

Text = Callable[[], str]


def read_text(written: object, course: str | None = None, limit: int = MAX_TEXT) -> Text:
    """Plain text, text for each language, or a function. A built-in `course` has a catalogue."""
    if callable(written):
        return written
    if isinstance(written, Mapping) and written:
        versions = {_language(key): _plain(text, limit) for key, text in written.items()}
        versions |= {code: tidy(written[key]) for code, key in keys_in_use(written).items()}
        fallback = versions.get(language.SOURCE) or next(iter(versions.values()))
        return lambda: versions.get(language.current(), fallback)
    text = _plain(written, limit)
    return (lambda: language.course_text(course, text)) if course else lambda: text


def keys_in_use(keys: Iterable[str]) -> dict[str, str]:
    """For each language, the key whose text is shown: `nb` goes before `no`, and both before `nn`."""
    ranked = sorted(keys, key=lambda key: (not key.startswith("nn"), key.startswith(_language(key))))
    return {_language(key): key for key in ranked}


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _language(key: str) -> str:
    if not re.fullmatch(LANGUAGE_CODE, key) or not (code := language.recognise(key)):
        error = Malformed(
            "“{text}” is not a language: use {known}. Text with a brace, a colon or a comma in it "
            'may need "quotes".',
            text=key[:40],
            known=", ".join(language.available()),
        )
        raise error.under(key)
    return code


def _plain(written: object, limit: int) -> str:
    if not isinstance(written, str):
        raise Malformed('Text that begins with a bracket must be in "quotes".')
    text = tidy(written)
    if not text:
        raise Malformed("The text is missing. Write it after the colon.")
    if len(text) > limit:
        raise Malformed(
            "This text has {count} characters, and there is room for {limit}. Shorten it, or split the step.",
            count=len(text),
            limit=limit,
        )
    return text
