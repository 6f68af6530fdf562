"""Shadows, discs, the outlines of empty slots, and arrows."""

import cmath
import math

from tutor.ui.art.svg import hexed, painted, remembered, svg
from tutor.ui.geometry import Point, Size
from tutor.ui.images import Blur, Group, Image, Layer, Paint, Panel
from tutor.ui.theme import INK

_ARROW_SEGMENTS = 24


def drop_shadow(size: Size, radius: int, blur: int, colour: Paint, drop: int) -> Image:
    """To be centred on a panel of `size`: it reaches `blur` pixels past it, `drop` pixels low."""
    width, height = size[0] + 2 * blur, size[1] + 2 * blur
    soft = Blur((width, height), colour, min(radius, min(size) // 2), blur)
    return Group((width, height + 2 * drop), ((soft, (0, 2 * drop)),))


@remembered
def panel_shadow(size: Size, radius: int) -> Image:
    """To be centred on the panel, under it."""
    blur = min(18, max(6, min(size) // 8))
    return drop_shadow(size, radius, blur, (24, 30, 26, 60), blur // 3)


@remembered
def dashed(size: Size, colour: Paint, radius: int, width: int) -> Image:
    """The outline of an empty slot."""
    radius = min(radius, min(size) // 2)
    length = max(1, 2 * (sum(size) - 2 * width) - (8 - 2 * math.pi) * max(0, radius - width / 2))
    # A whole number of dashes, so that the last does not run into the first.
    step = length / max(4, round(length / (5 * max(2, width))))
    return svg(
        f'<rect x="{width / 2}" y="{width / 2}" width="{size[0] - width}" height="{size[1] - width}" '
        f'rx="{max(0, radius - width / 2)}" fill="none" {painted("stroke", colour)} stroke-width="{width}" '
        f'stroke-dasharray="{step / 2} {step / 2}"/>',
        size,
    )


@remembered
def disc(diameter: int, colour: Paint) -> Image:
    return Panel((diameter, diameter), colour, diameter)


def bend_of(start: Point, end: Point, bow: complex | None = None) -> complex:
    """The control point of the curve that an arrow follows. Unless a `bow` is given, it bows upwards."""
    tail, way = complex(*start), complex(*end) - complex(*start)
    return tail + way / 2 + way * (bow or (-0.18j if way.real >= 0 else 0.18j))


@remembered
def arrow(start: Point, end: Point, width: int, colour: Paint, bow: complex | None = None) -> Layer:
    """Its tip is at `end`, which must differ from `start`."""
    tail, tip, bend = complex(*start), complex(*end), bend_of(start, end, bow)
    ahead = _unit(tip - bend)
    head = min(2.3 * width, abs(tip - tail) * 0.4)
    neck = tip - ahead * head
    left, right = [], []
    for step in range(_ARROW_SEGMENTS + 1):
        along = step / _ARROW_SEGMENTS
        before, after = tail + (bend - tail) * along, bend + (neck - bend) * along
        half = _unit(after - before) * 1j * width * (0.1 + 0.2 * along)
        left.append(before + (after - before) * along + half)
        right.append(before + (after - before) * along - half)
    wing = ahead * 0.6j * head
    outline = [*left, neck + wing, tip, neck - wing, *reversed(right)]
    rim, rounding = max(2, width / 5), width / 5
    margin = math.ceil(rim + rounding) + 1
    xs, ys = [round(point.real) for point in outline], [round(point.imag) for point in outline]
    x, y = min(xs) - margin, min(ys) - margin
    path = " ".join(f"{point.real - x:.1f} {point.imag - y:.1f}" for point in outline)
    body = "".join(
        f'<path d="M{path}Z" fill="{hexed(paint)}" stroke="{hexed(paint)}" stroke-width="{2 * reach}"/>'
        for paint, reach in ((INK, rim + rounding), (colour, rounding))
    )
    return svg(body, (max(xs) + margin - x, max(ys) + margin - y)), (x, y)


def _unit(way: complex) -> complex:
    return cmath.rect(1, cmath.phase(way))
