"""The voices of Windows, through its speech API."""

import math
from collections.abc import Iterator
from contextlib import suppress
from locale import windows_locale
from typing import Any

from tutor.ui.voices import Voice

# SAPI lists only the second by itself. The voices of Windows' settings, such as Jon, are in the first.
_LISTS = [rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\{key}\Voices" for key in ("Speech_OneCore", "Speech")]
_CREATE_FOR_WRITE, _IS_NOT_XML = 3, 16
_OWN_WORDS_A_MINUTE = 180  # roughly, at rate 0. Ten steps up triple it.


def _create(name: str) -> Any:
    from comtypes.client import CreateObject

    return CreateObject(f"SAPI.{name}", dynamic=True)


def _tokens() -> Iterator[tuple[Voice, Any]]:
    """A list or a voice that cannot be read costs only itself."""
    for key in _LISTS:
        category = _create("SpObjectTokenCategory")
        with suppress(Exception):
            category.SetId(key, False)
            for token in category.EnumerateTokens():
                with suppress(Exception):
                    language = int(token.GetAttribute("Language").split(";")[0], 16)  # such as "409;9"
                    yield Voice(token.Id, token.GetDescription(), windows_locale[language]), token


def voices() -> list[Voice]:
    return [voice for voice, _token in _tokens()]


def record(id: str, text: str, words_a_minute: int, path: str) -> None:
    speaker, stream = _create("SpVoice"), _create("SpFileStream")
    speaker.Voice = next(token for voice, token in _tokens() if voice.id == id)
    speaker.Rate = round(10 * math.log(words_a_minute / _OWN_WORDS_A_MINUTE, 3))
    stream.Open(path, _CREATE_FOR_WRITE, False)
    speaker.AudioOutputStream = stream
    speaker.Speak(text, _IS_NOT_XML)
    stream.Close()
