"""The two backgrounds. They are pieced together, as a whole window of SVG takes too long to draw."""

import math
from functools import lru_cache

from tutor.ui.art.svg import hexed, mixed, square, svg
from tutor.ui.geometry import Size
from tutor.ui.images import Group, Image, Layer, Paint, Panel, Transformed, centred
from tutor.ui.theme import FELT, FELT_DARK

_SKY = ((176, 224, 246), (222, 241, 244), (255, 246, 222), (255, 238, 200))
# Colour, then height, swell and phase of the ridge, from the farthest to the nearest.
_HILLS = (
    ((208, 232, 196), 0.29, 0.04, 0.6),
    ((196, 228, 166), 0.5, 0.04, 3.4),
    ((176, 218, 144), 0.8, 0.035, 1.2),
)
# Drawing, centre as shares of the window, size as a share of its shorter side.
_IN_THE_SKY = (("sun", 0.95, 0.22, 0.2), ("cloud", 0.05, 0.19, 0.15), ("cloud", 0.76, 0.19, 0.11))
# For each hill: drawing, place across the window, size, and how far below the ridge it stands.
_ON_THE_HILLS = (
    (("spruce", 0.1, 0.09, 0.01), ("spruce", 0.125, 0.065, 0.01), ("cabin", 0.91, 0.09, 0.02)),
    (("tree", 0.035, 0.22, 0.04), ("spruce", 0.975, 0.22, 0.05), ("spruce", 0.93, 0.14, 0.04)),
    (("flowers", 0.04, 0.09, 0.13), ("flowers", 0.12, 0.06, 0.16), ("toadstool", 0.955, 0.07, 0.12),
     ("flowers", 0.89, 0.07, 0.13)),
)  # fmt: skip


@lru_cache(maxsize=2)
def felt(size: Size) -> Image:
    stops = "".join(
        f'<stop offset="{step / 8}" stop-color="{hexed(mixed(FELT, FELT_DARK, (step / 8) ** 2 / 1.1))}"/>'
        for step in range(9)
    )
    light = (
        f'<radialGradient id="felt" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="71">{stops}'
        '</radialGradient><rect width="100" height="100" fill="url(#felt)"/>'
    )
    step = max(64, min(size) // 6)
    motifs = (
        (square("felt", step), (x, y)) for x in range(0, size[0], step) for y in range(0, size[1], step)
    )
    return Group(size, ((Transformed(size, svg(light, (48, 48), (100, 100))), (0, 0)), *motifs), opaque=True)


@lru_cache(maxsize=2)
def meadow(size: Size) -> Image:
    width, height = size
    horizon = int(height * 0.34) + 2
    parts: list[Layer] = []
    for y in range(0, horizon, 4):
        band, share = divmod(y / horizon * (len(_SKY) - 1), 1)
        parts.append((Panel((width, 4), mixed(_SKY[int(band)], _SKY[int(band) + 1], share)), (0, y)))
    for name, across, down, share in _IN_THE_SKY:
        parts.append(centred(square(name, round(share * min(size))), (across * width, down * height)))
    for hill, things in zip(_HILLS, _ON_THE_HILLS, strict=True):
        parts += _hill(size, *hill, things)
    return Group(size, tuple(parts), opaque=True)


def _hill(
    size: Size,
    colour: Paint,
    level: float,
    swell: float,
    phase: float,
    things: tuple[tuple[str, float, float, float], ...],
) -> list[Layer]:
    width, height = size

    def ridge(across: float) -> float:
        return height * (level - swell * math.sin(across * 7 + phase))

    top, bottom = int(height * (level - swell)), int(height * (level + swell)) + 3
    line = " ".join(f"{step * width / 120:.1f} {ridge(step / 120) - top:.1f}" for step in range(121))
    crest = svg(f'<path d="M{line}V{bottom}H0Z" fill="{hexed(colour)}"/>', (width, bottom - top))
    parts: list[Layer] = [(crest, (0, top)), (Panel((width, height - bottom), colour), (0, bottom))]
    for name, across, share, below in things:
        side = round(share * min(size))
        parts.append(centred(square(name, side), (across * width, ridge(across) + below * height - side / 2)))
    return parts
