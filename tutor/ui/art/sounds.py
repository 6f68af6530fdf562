"""Quiet sounds, synthesised when first played: paper, wood and a little marimba."""

import io
import math
import random
import wave
from array import array
from collections.abc import Callable
from functools import cache

from tutor.ui.art.figures import PICTURES, PLAYERS

_RATE = 16000
Samples = list[float]


def _note(pitch: float, seconds: float) -> Samples:
    """A struck bar: a soft attack, an overtone that dies first, and silence at the end."""
    count, turn, sin = int(seconds * _RATE), math.tau * pitch / _RATE, math.sin
    samples = [
        (left := 1 - at / count) * left * left * (sin(turn * at) + 0.2 * left * left * sin(3 * turn * at))
        for at in range(count)
    ]
    samples[:60] = [sample * at / 60 for at, sample in enumerate(samples[:60])]
    return samples


def _swish(seconds: float, brightness: float, seed: int = 0) -> Samples:
    """Paper on felt: noise without its rumble or hiss, which swells and fades."""
    chance, count = random.Random(seed), int(seconds * _RATE)
    once = twice = rumble = 0.0
    samples = []
    for at in range(count):
        once += brightness * (chance.uniform(-1, 1) - once)
        twice += brightness * (once - twice)
        rumble += 0.1 * (twice - rumble)
        samples.append((twice - rumble) * math.sin(math.pi * math.sqrt(at / count)) ** 2)
    return samples


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its strength and its samples."""
    whole = [0.0] * max(int(start * _RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for at, sample in enumerate(samples, int(start * _RATE)):
            whole[at] += strength * sample
    return whole


def _tune(gap: float, seconds: float, *pitches: float) -> Samples:
    """The last note rings twice as long."""
    lengths = [seconds] * (len(pitches) - 1) + [2 * seconds]
    return _mix(*((at * gap, 1, _note(pitch, lengths[at])) for at, pitch in enumerate(pitches)))


def _riffle() -> Samples:
    starts = [0.04 * at - 0.0006 * at**2 for at in range(17)]
    return _mix(
        *((start, 0.4 + math.sin(at / 5.5), _swish(0.03, 0.5, at)) for at, start in enumerate(starts))
    )


# The peak, as a share of full scale, and the recipe.
_RECIPES: dict[str, tuple[float, Callable[[], Samples]]] = {
    "card": (0.16, lambda: _mix((0, 1, _swish(0.1, 0.35)), (0.05, 0.25, _note(190, 0.05)))),
    "deal": (0.11, lambda: _swish(0.07, 0.45)),
    "shuffle": (0.14, _riffle),
    "tile": (
        0.18,
        lambda: _mix((0, 1, _note(880, 0.035)), (0, 0.6, _note(1370, 0.025)), (0, 0.6, _note(310, 0.05))),
    ),
    "tap": (0.1, lambda: _note(587, 0.06)),
    "right": (0.22, lambda: _tune(0.1, 0.25, 659, 784, 1047)),
    "oops": (0.15, lambda: _tune(0.15, 0.22, 392, 330)),
    "star": (0.18, lambda: _tune(0.06, 0.25, 1047, 1568)),
    "finish": (0.25, lambda: _tune(0.12, 0.3, 523, 659, 784, 659, 784, 1047)),
    "meld": (0.18, lambda: _tune(0.06, 0.18, 784, 988, 1175)),
    "win": (0.26, lambda: _tune(0.11, 0.3, 523, 659, 784, 1047, 784, 1047, 1319)),
    "comfort": (0.14, lambda: _tune(0.2, 0.35, 440, 392, 523)),
    "reward": (0.2, lambda: _tune(0.06, 0.3, 784, 880, 1047, 1319, 1568, 2093)),
    "pop": (0.13, lambda: _note(700, 0.06)),
}
_RECIPES |= {f"voice-{name}": _RECIPES["pop"] for name in (*PLAYERS, *PICTURES, "owl")}
SOUNDS = tuple(_RECIPES)


@cache
def recording(name: str) -> bytes:
    """The sound as a WAV file, which the platform converts to whatever the device wants."""
    peak, recipe = _RECIPES[name]
    samples = recipe()
    gain = 32767 * peak / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, _RATE, 0, "NONE", ""))
        out.writeframes(array("h", [int(sample * gain) for sample in samples]).tobytes())
    return file.getvalue()
