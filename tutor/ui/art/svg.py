"""Reads the drawings in assets/art.

A drawing is a `<symbol>` in one of the sheets. It may hold `<use href="#other" .../>`, `<mirror>` (drawn
twice, flipped about x = 50) and `$name` for a colour. SDL reads none of these, so they are expanded here.
"""

import re
from functools import cache, lru_cache
from string import Template

from tutor.folders import ASSETS
from tutor.ui.geometry import Size
from tutor.ui.images import Paint, Svg

# For functions that describe an image: the same description again is quicker to compare, too.
remembered = lru_cache(maxsize=256)


@cache
def _symbols(sheets: tuple[str, ...]) -> dict[str, str]:
    files = (file for sheet in sheets for file in (ASSETS / "art").glob(f"{sheet}.svg"))
    text = "".join(file.read_text("utf-8") for file in files)
    return dict(re.findall(r'<symbol id="(.+?)">(.*?)</symbol>', text, re.DOTALL))


@cache
def expanded(name: str, sheets: tuple[str, ...] = ("*",)) -> str:
    """A drawing with its `$name`s still in it. Only the `sheets` that are asked for are read."""
    body = re.sub(
        r'<use href="#(.+?)"(.*?)/>',
        lambda use: f"<g{use[2]}>{expanded(use[1], sheets)}</g>",
        _symbols(sheets)[name],
    )
    return re.sub(r"(?s)<mirror>(.*?)</mirror>", r'\1<g transform="matrix(-1 0 0 1 100 0)">\1</g>', body)


def has_drawing(name: str) -> bool:
    return name in _symbols(("*",))


def drawing(name: str, **values: str) -> str:
    return Template(expanded(name)).substitute(values)


def hexed(colour: Paint) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mixed(colour: Paint, other: Paint, share: float) -> Paint:
    """`colour` mixed with `share` of `other`."""
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def painted(part: str, colour: Paint) -> str:
    """The attributes that give a `fill` or a `stroke` its colour and opacity."""
    opacity = colour[3] / 255 if len(colour) > 3 else 1
    return f'{part}="{hexed(colour)}" {part}-opacity="{opacity:.3f}"'


def svg(body: str, size: Size, box: tuple[float, float] | None = None) -> Svg:
    """`body` is in the units of `box`, or else in pixels."""
    size = max(1, size[0]), max(1, size[1])
    return Svg(size, body, box or size)


@remembered
def square(name: str, size: int, **values: str) -> Svg:
    """A drawing made on 100 x 100 units."""
    return svg(drawing(name, **values), (size, size), (100, 100))
