"""Linux's voices. Many desktops have eSpeak NG's library for their screen reader, but not its command."""

import ctypes
import wave
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_void_p
from functools import cache
from itertools import takewhile

from tutor.ui.voices import Voice

_SYNCHRONOUS, _RATE, _BY_CHARACTER, _PLAIN_UTF8 = 2, 1, 1, 1  # from speak_lib.h


@cache
def _library() -> tuple[ctypes.CDLL, int]:
    """With its sample rate."""
    library = ctypes.CDLL("libespeak-ng.so.1")
    library.espeak_ListVoices.restype = POINTER(POINTER(c_char_p * 3))
    return library, library.espeak_Initialize(_SYNCHRONOUS, 0, None, 0)


def voices() -> list[Voice]:
    found = (each.contents for each in takewhile(bool, _library()[0].espeak_ListVoices(None)))
    # A language has a byte of priority before it.
    return [Voice(f"espeak:{id.decode()}", name.decode(), tag[1:].decode()) for name, tag, id in found]


def record(id: str, text: str, words_a_minute: int, path: str) -> None:
    (library, sample_rate), utf8 = _library(), text.encode()
    if library.espeak_SetVoiceByName(id.removeprefix("espeak:").encode()):
        raise LookupError(id)
    library.espeak_SetParameter(_RATE, words_a_minute, 0)
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, sample_rate, 0, "NONE", ""))

        def write(samples: int, count: int, _events: int) -> int:
            file.writeframes(ctypes.string_at(samples, 2 * count))
            return 0

        callback = CFUNCTYPE(c_int, c_void_p, c_int, c_void_p)(write)
        library.espeak_SetSynthCallback(callback)
        library.espeak_Synth(utf8, c_size_t(len(utf8) + 1), 0, _BY_CHARACTER, 0, _PLAIN_UTF8, None, None)
