"""Natural voices, which need the optional library Piper. Each is a `.onnx` with its `.onnx.json`."""

import json
import os
import wave
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tutor.ui.voices import Voice

_OWN_WORDS_A_MINUTE = 165


def piper_is_installed() -> bool:
    return find_spec("piper") is not None


def voices(folder: Path) -> list[Voice]:
    found = []
    with suppress(OSError):
        for model in sorted(folder.glob("*.onnx")) if piper_is_installed() else []:
            with suppress(OSError, ValueError, LookupError, TypeError):
                found.append(Voice(str(model), model.stem, locale_of(Path(f"{model}.json")), natural=True))
    return found


def locale_of(description: Path) -> str:
    return str(json.loads(description.read_bytes())["espeak"]["voice"])


@lru_cache(maxsize=1)
def _load(model: str) -> Any:
    import piper

    # On Windows its eSpeak exits if the path to its data has a letter like ø, so the path is relative.
    os.chdir(Path(piper.__file__).parent)
    return piper.PiperVoice.load(model, espeak_data_dir="espeak-ng-data")


def record(id: str, text: str, words_a_minute: int, path: str) -> None:
    from piper import SynthesisConfig

    voice = _load(id)
    pace = SynthesisConfig(length_scale=voice.config.length_scale * _OWN_WORDS_A_MINUTE / words_a_minute)
    with wave.open(path, "wb") as file:
        voice.synthesize_wav(text, file, pace)
