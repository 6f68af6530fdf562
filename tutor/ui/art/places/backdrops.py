"""A place as the map and the table show it.

Both are pieced together from flat panels and small drawings, as a whole window of SVG takes too long to draw.
"""

import math
import random
from functools import lru_cache
from string import Template
from typing import Literal

from tutor.ui.art.places.plans import Place, place_of
from tutor.ui.art.svg import hexed, mixed, svg
from tutor.ui.geometry import Size
from tutor.ui.images import Group, Image, Layer, Paint, Panel, Svg, Transformed, centred
from tutor.ui.theme import WHITE

# Shares of the window's height.
HORIZON = 0.24
CLOTH_TOP = 0.19
_TABLE_HORIZON = 0.155
CLOTH_SIDE = 0.007  # of the width
_FACES = ("sun", "moon")
_SMALL = 0.15  # of the unit
_SLOPES = (0.13, 0.33, 0.58, 0.84)  # where each begins, as a share of the ground's height


@lru_cache(maxsize=16)  # the list of courses shows every place at once
def landscape(course: str, size: Size, sun: Literal["high", "low", "hidden"] = "high") -> Group:
    """The sun is put low, or hidden, where buttons along the top would cut its face in half."""
    place, (width, height), unit = place_of(course), size, _unit(size)
    if sun == "low":
        sky = ((name, x, 0.56 if name in _FACES else y, share) for name, x, y, share in place.in_the_sky)
        place = place._replace(in_the_sky=tuple(sky))
    elif sun == "hidden":
        place = _without_sun(place)
    horizon = round(height * HORIZON)
    depth = height - horizon
    parts = _distance(place, width, horizon, unit)
    tops = [horizon, *(horizon + round(share * depth) for share in _SLOPES), height]
    parts += _shore(place, width, horizon, tops[1] + unit // 20, unit)
    for index in range(1, len(tops) - 1):
        colour = mixed(*place.ground, index / len(_SLOPES))
        span = tops[index], tops[index + 1] + unit // 20
        swell, length = unit * (0.008 + 0.003 * index) * place.hilly, unit * (0.5 + 0.13 * index)
        parts += _slope(width, span, colour, mixed(colour, WHITE, 0.2), swell, length, index * 2.4)
    parts += _strewn(place, size, horizon, unit)
    parts += _far(place, width, horizon, unit)
    for name, across, down, share in place.near:
        side = share * unit
        # Trees and houses run out of the picture, but a small thing is shown whole.
        x = across * width if share > _SMALL else min(max(across * width, side / 2), width - side / 2)
        parts.append(_standing(place, name, side, x, horizon + down * depth))
    return Group(size, tuple(parts), opaque=True)


@lru_cache(maxsize=16)
def table(course: str, size: Size) -> Image:
    """The place above `CLOTH_TOP` and at the sides. The rest is a cloth, dark enough for white text."""
    place, (width, height) = place_of(course), size
    horizon, unit = round(height * _TABLE_HORIZON), round(_unit(size) * 0.72)
    parts = _distance(_without_sun(place), width, horizon, unit)  # the guide's words would cover its face
    parts += _shore(place, width, horizon, height, unit)
    parts += _far(place, width, horizon, unit)
    for name, across, down, share in place.near:
        if down < 0.2:
            parts.append(
                _standing(place, name, share * unit * 0.8, across * width, horizon + down * unit / 4)
            )
    return Group(size, (*parts, *_cloth(place, size)), opaque=True)


def _without_sun(place: Place) -> Place:
    return place._replace(in_the_sky=tuple(thing for thing in place.in_the_sky if thing[0] not in _FACES))


def _unit(size: Size) -> int:
    """What the sizes of things are shares of: the window's height, or less in a narrow window."""
    return min(size[1], round(size[0] * 0.8))


def _drawn(place: Place, name: str, size: Size, box: Size = (100, 100)) -> Svg:
    detail = hexed(mixed(place.ground[1], place.outline, 0.14))
    return svg(Template(place.drawing(name)).substitute(detail=detail), size, box)


def _standing(place: Place, name: str, side: float, x: float, foot: float) -> Layer:
    return centred(_drawn(place, name, (round(side), round(side))), (x, foot - side * 0.46))


def _repeated(image: Image, width: int, y: int) -> list[Layer]:
    """Copies of `image` across `width`, with one in the middle."""
    step = image.size[0]
    return [(image, (x, y)) for x in range(-((step - width) // 2 % step), width, step)]


def _distance(place: Place, width: int, horizon: int, unit: int) -> list[Layer]:
    """The sky and the skyline."""
    parts: list[Layer] = []
    for y in range(0, horizon, 3):
        band, share = divmod(y / horizon * (len(place.sky) - 1), 1)
        parts.append(
            (Panel((width, 3), mixed(place.sky[int(band)], place.sky[int(band) + 1], share)), (0, y))
        )
    if place.sky_band:
        # It is soft, so it can be drawn small and stretched.
        lights = _drawn(place, place.sky_band, (800, 100), (1000, 70))
        parts += _repeated(Transformed((max(width, unit * 2), round(horizon * 0.7)), lights), width, 0)
    for name, across, down, share in place.in_the_sky:
        side = round(share * unit)
        parts.append(centred(_drawn(place, name, (side, side)), (across * width, down * horizon)))
    tall = round(unit * 0.19)
    skyline = _drawn(place, "skyline", (tall * 10, tall), (1000, 100))
    return parts + _repeated(skyline, width, horizon + round(unit * 0.012) - tall)


def _shore(place: Place, width: int, horizon: int, bottom: int, unit: int) -> list[Layer]:
    swell = unit * 0.005 * place.hilly
    return _slope(width, (horizon, bottom), place.ground[0], place.shore, swell, unit * 0.45, 0)


def _slope(
    width: int, span: tuple[int, int], colour: Paint, rim: Paint, swell: float, length: float, phase: float
) -> list[Layer]:
    """Ground over the rows of `span`. Its upper edge is a wave, `swell` high and `length` long."""
    thick = 2 + width / 320
    reach, period = math.ceil(swell + thick), round(length)
    line = " ".join(
        f"{period * step / 48:.1f} {reach - swell * math.sin(step / 48 * math.tau + phase):.1f}"
        for step in range(-1, 50)
    )
    body = (
        f'<path d="M{line}V{3 * reach}H-9Z" fill="{hexed(colour)}"/>'
        f'<path d="M{line}" fill="none" stroke="{hexed(rim)}" stroke-width="{thick:.1f}"/>'
    )
    top, bottom = span
    below = Panel((width, max(0, bottom - top - reach)), colour)
    return [*_repeated(svg(body, (period, 2 * reach)), width, top - reach), (below, (0, top + reach))]


def _far(place: Place, width: int, horizon: int, unit: int) -> list[Layer]:
    return [
        _standing(place, name, share * unit, across * width, horizon + down * unit)
        for name, across, down, share in place.far
    ]


def _strewn(place: Place, size: Size, horizon: int, unit: int) -> list[Layer]:
    """Small things all over the ground, which grow towards the front."""
    chance = random.Random(7).random
    rows, columns = round((size[1] - horizon) / unit * 9), round(size[0] / unit * 6)
    parts = []
    for row in range(rows):
        side = unit * (0.03 + 0.01 * (3 * row // rows))  # few sizes, as each is drawn once
        for column in range(columns):
            x = size[0] * (column + chance()) / columns
            y = horizon + (size[1] - horizon) * (row + 0.6 + chance() * 0.6) / rows
            parts.append(_standing(place, place.strewn[int(chance() * len(place.strewn))], side, x, y))
    return parts


def _cloth(place: Place, size: Size) -> list[Layer]:
    (width, height), unit = size, _unit(size)
    top, left, step = round(height * CLOTH_TOP), round(width * CLOTH_SIDE), round(unit * 0.17)
    across = width - 2 * left
    row = Group(
        (across, step), tuple(_repeated(_drawn(place, "cloth", (step, step)), across, 0)), opaque=True
    )
    parts: list[Layer] = [(row, (left, y)) for y in range(top, height, step)]
    hem = round(unit * 0.017)
    for degrees, x in ((-90, left - hem), (90, left + across)):
        turned = svg(
            f'<g transform="rotate({degrees} 50 50)">{place.drawing("hem")}</g>', (hem, hem), (100, 100)
        )
        parts += [(turned, (x, y)) for y in range(top, height, hem)]
    upper = Group((across, hem), tuple(_repeated(_drawn(place, "hem", (hem, hem)), across, 0)))
    rosette = _drawn(place, "rosette", (round(hem * 1.6), round(hem * 1.6)))
    corners = (centred(rosette, (x, top - hem * 0.4)) for x in (left - hem * 0.4, left + across + hem * 0.4))
    return [*parts, (upper, (left, top - hem)), *corners]
