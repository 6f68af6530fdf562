"""The current language, and gettext for it.

Each source folder has its own catalogue, `locale/<lang>/LC_MESSAGES/<folder>.po`. There is no build
step: they are compiled when the app first needs them.
"""

import gettext
import io
import re
from functools import cache
from pathlib import Path

from tutor import folders
from tutor.words.mo_cache import compiled

SOURCE = "en"
_ALIASES = {"no": "nb", "nn": "nb", "norwegian": "nb", "english": "en"}
# Babel knows the rest, but is slow to load.
_OWN_NAMES = {"en": "English", "nb": "Norsk"}
_current = SOURCE


def available() -> list[str]:
    return [SOURCE, *sorted(path.parent.name for path in folders.LOCALE.glob("*/LC_MESSAGES"))]


def babel_locales() -> set[str]:
    """All that a build needs. English lists are written the British way, and Norwegian is under `no`."""
    return {"root", "en_001", "en_GB", "no", *available()}


def recognise(name: str) -> str | None:
    """Our code for a language's or a locale's name, such as `no` or `nb_NO.UTF-8`."""
    code = re.split(r"[^a-z]", name.strip().lower())[0]
    code = _ALIASES.get(code, code)
    return code if code in available() else None


@cache
def own_name(code: str) -> str:
    """What a language calls itself."""
    if code in _OWN_NAMES:
        return _OWN_NAMES[code]
    from babel import Locale

    return (Locale.parse(code).language_name or code).capitalize()


def first_known(names: list[str]) -> str:
    return next(filter(None, map(recognise, names)), SOURCE)


def use(code: str) -> None:
    global _current
    _current = code


def current() -> str:
    return _current


def _(message: str) -> str:
    return _catalogues(folders.LOCALE, _current, "tutor.*").gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogues(folders.LOCALE, _current, "tutor.*").ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogues(folders.LOCALE, _current, "tutor.*").pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _catalogues(folders.LOCALE, _current, "tutor.*").npgettext(context, one, many, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated with `_` when it is shown."""
    return message


def course_text(course: str, message: str) -> str:
    """A built-in lesson's text in the current language."""
    return _catalogues(folders.LOCALE, _current, f"lessons.{course}").gettext(message)


@cache
def _catalogues(root: Path, code: str, pattern: str) -> gettext.NullTranslations:
    data = compiled(root / code / "LC_MESSAGES", pattern)
    return gettext.GNUTranslations(io.BytesIO(data)) if data else gettext.NullTranslations()
