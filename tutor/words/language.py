"""The current language, and gettext for it.

Each source folder has its own catalogue, `locale/<lang>/LC_MESSAGES/<folder>.po`. They are read as
they are, with no build step, each when a message is first looked for in it.
"""

import gettext
import io
import locale
import os
import re
from functools import cache, cached_property
from pathlib import Path

from tutor import folders

SOURCE = "en"
_ALIASES = {"no": "nb", "nn": "nb", "norwegian": "nb", "english": "en"}
# Babel knows the rest, but is slow to load.
_OWN_NAMES = {"en": "English", "nb": "Norsk"}
# The home screen finds its words in these, so the rest are not read before it is up.
_ASKED_FIRST = re.compile(r"tutor\.(cli|ui.*|play|words)")
_current = SOURCE


def available() -> list[str]:
    return [SOURCE, *sorted(path.parent.name for path in folders.LOCALE.glob("*/LC_MESSAGES"))]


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


def of_system() -> str:
    names = [os.environ.get(key, "") for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return next(filter(None, map(recognise, wanted.split(":"))), SOURCE)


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
    paths = (root / code / "LC_MESSAGES").glob(f"{pattern}.po")
    return _Unread(sorted(paths, key=lambda path: (not _ASKED_FIRST.fullmatch(path.stem), path)))


class _Unread(gettext.NullTranslations):
    """Passes every question to its fallback, which is read at the first one."""

    def __init__(self, paths: list[Path]) -> None:
        self._paths = paths

    @cached_property
    def _fallback(self) -> gettext.NullTranslations | None:
        if not self._paths:
            return None
        first = _read(self._paths[0])
        first.add_fallback(_Unread(self._paths[1:]))
        return first


def _read(path: Path) -> gettext.GNUTranslations:
    # Imported here so that English starts without Babel.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(path.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
