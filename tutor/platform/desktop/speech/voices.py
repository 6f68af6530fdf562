"""Which voices there are, and which speak a language."""

import json
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tutor.words.language import recognise

# Ahead of regional accents that happen to come first in a system's list.
_PLAINEST = ("en-gb", "en-us")


class Voice(NamedTuple):
    """A natural voice is Piper's, and its `id` is its file. `locale` is as the voice gives it."""

    id: str
    name: str
    locale: str
    natural: bool = False


def piper_is_installed() -> bool:
    return find_spec("piper") is not None


def natural_voices(folder: Path) -> list[Voice]:
    """The Piper voices in `folder`, each a `.onnx` with its `.onnx.json`."""
    found = []
    with suppress(OSError):
        for model in sorted(folder.glob("*.onnx")):
            with suppress(OSError, ValueError, LookupError, TypeError):
                locale = locale_of(Path(f"{model}.json"))
                found.append(Voice(str(model), model.stem, locale, natural=True))
    return found


def locale_of(description: Path) -> str:
    return str(json.loads(description.read_bytes())["espeak"]["voice"])


def speaking(language: str, voices: Iterable[Voice]) -> list[Voice]:
    """Only the voices of that language, the best first."""
    return sorted(
        (voice for voice in voices if recognise(voice.locale) == language),
        key=lambda voice: (not voice.natural, voice.locale.lower().replace("_", "-") not in _PLAINEST),
    )
