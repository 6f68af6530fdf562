"""Quiet sounds, synthesised when first played: paper, wood, a little marimba and the animals' voices."""

import io
import math
import random
import wave
from array import array
from collections.abc import Callable
from functools import cache

from tutor.folders import ASSETS

# Only the web site has this folder: in a browser, making a sound would hold up several frames.
READY_MADE = ASSETS / "sounds"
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


def _fanfare() -> Samples:
    chord = ((0.66, 0.5, _note(pitch, 0.75)) for pitch in (262, 523, 784))
    return _mix((0, 1, _tune(0.11, 0.3, 523, 659, 784, 1047, 784, 1047, 1319)), *chord)


# The strengths of a voice's harmonics.
_PURE, _HOOT, _BRIGHT = (1.0,), (1, 0.15), (1, 0.6, 0.35, 0.15)
_OPEN, _NASAL = (0.8, 1, 0.7, 0.45, 0.2), (0.5, 0.6, 1, 0.5, 0.6, 0.3)


def _call(
    seconds: float,
    pitches: tuple[float, ...],
    harmonics: tuple[float, ...],
    flutter: tuple[float, float] = (0, 0),
    closing: bool = False,
) -> Samples:
    """A voice that glides through `pitches`.

    `flutter` is the rate and depth of a purr or a croak. A `closing` mouth loses its overtones, as in "ow".
    """
    count, phase, samples = int(seconds * _RATE), 0.0, []
    rate, depth = flutter
    for at in range(count):
        share = at / (count - 1)
        leg, along = divmod(at / count * (len(pitches) - 1), 1)
        start, end = pitches[int(leg) : int(leg) + 2]
        phase += math.tau * (start + (end - start) * along) / _RATE
        opening = 1 - 0.85 * share**2 if closing else 1
        tone = sum(part * opening**over * math.sin((over + 1) * phase) for over, part in enumerate(harmonics))
        loudness = math.sin(math.pi * share**0.7) * (1 - depth * math.sin(math.pi * rate * at / _RATE) ** 2)
        samples.append(tone * loudness)
    return samples


def _phrase(*calls: Samples) -> Samples:
    """One call after another, with a breath between."""
    breath = [0.0] * int(0.05 * _RATE)
    return [sample for call in calls for sample in call + breath]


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
    "meld": (0.18, lambda: _mix((0, 1, _tune(0.06, 0.16, 784, 988, 1175)), (0.18, 0.3, _note(2349, 0.25)))),
    "win": (0.26, _fanfare),
    "comfort": (0.14, lambda: _mix((0, 1, _tune(0.22, 0.4, 440, 392, 523)), (0.44, 0.5, _note(330, 0.8)))),
    "reward": (0.2, lambda: _tune(0.06, 0.3, 784, 880, 1047, 1319, 1568, 2093)),
    "pop": (0.13, lambda: _call(0.06, (380, 620, 1050), _PURE)),
    "voice-owl": (
        0.17,
        lambda: _phrase(_call(0.16, (400, 440, 410), _HOOT), _call(0.34, (390, 420, 350), _HOOT)),
    ),
    "voice-fox": (0.14, lambda: _phrase(*[_call(0.09, (650, 1050, 850), _BRIGHT)] * 2)),
    "voice-hare": (0.14, lambda: _phrase(*(_call(0.11, (low, 2.2 * low), _PURE) for low in (300, 360, 430)))),
    "voice-bear": (0.17, lambda: _call(0.5, (125, 160, 140, 115), _OPEN, flutter=(24, 0.4))),
    "voice-puffin": (0.13, lambda: _call(0.42, (230, 330, 310, 240), _NASAL, flutter=(32, 0.6))),
    "voice-otter": (
        0.12,
        lambda: _phrase(*(_call(0.05, (top, 0.7 * top), _HOOT) for top in (1300, 1450, 1300, 1600))),
    ),
    "voice-elk": (0.16, lambda: _call(0.6, (150, 200, 205, 200, 160), _NASAL)),
    "voice-cat": (0.13, lambda: _call(0.5, (560, 800, 780, 660, 500), _BRIGHT, closing=True)),
    "voice-dog": (0.17, lambda: _phrase(*[_call(0.12, (260, 400, 220), _OPEN, closing=True)] * 2)),
    "voice-frog": (
        0.15,
        lambda: _phrase(
            *(_call(0.15, pitches, _NASAL, flutter=(45, 0.95)) for pitches in ((200, 230), (240, 330)))
        ),
    ),
    "voice-panda": (0.14, lambda: _call(0.4, (400, 470, 430), _OPEN, flutter=(13, 0.7))),
    "voice-lion": (0.17, lambda: _call(0.55, (170, 290, 250, 150), _OPEN, flutter=(36, 0.55), closing=True)),
    "voice-pig": (0.15, lambda: _phrase(*[_call(0.13, (170, 230, 370), _NASAL, flutter=(60, 0.6))] * 2)),
    "voice-mouse": (0.09, lambda: _phrase(*[_call(0.08, (1700, 2300, 2000), _PURE)] * 2)),
    "voice-unicorn": (
        0.15,
        lambda: _mix(
            (0, 1, _call(0.5, (700, 1050, 900, 740, 600), _BRIGHT, flutter=(12, 0.8))),
            (0.4, 0.5, _tune(0.06, 0.18, 1568, 2093, 2637)),
        ),
    ),
}
SOUNDS = tuple(_RECIPES)


@cache
def recording(name: str) -> bytes:
    """The sound as a WAV file, which the platform converts to whatever the device wants."""
    return (READY_MADE / f"{name}.wav").read_bytes() if READY_MADE.is_dir() else _synthesised(name)


def _synthesised(name: str) -> bytes:
    peak, recipe = _RECIPES[name]
    samples = recipe()
    gain = 32767 * peak / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, _RATE, 0, "NONE", ""))
        out.writeframes(array("h", [int(sample * gain) for sample in samples]).tobytes())
    return file.getvalue()
