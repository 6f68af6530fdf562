"""Turns the drawings in assets/art into surfaces, and keeps the latest within a budget.

A drawing is a `<symbol>` in one of the sheets. It may hold `<use href="#other" .../>`, `<mirror>` (drawn
twice, flipped about x = 50) and `$name` for a colour. SDL reads none of these, so they are expanded here.
"""

import io
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, wraps
from string import Template
from typing import ParamSpec

import pygame

from tutor.folders import ASSETS

Size = tuple[int, int]
Paint = tuple[int, ...]
_P = ParamSpec("_P")
_LEAST_BUDGET = 24 * 2**20


class _Store:
    """Surfaces, of which the least recently used go when they weigh more than `budget` bytes."""

    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.weight = 0
        self.budget = _LEAST_BUDGET

    def add(self, key: Hashable, surface: pygame.Surface) -> None:
        self.surfaces[key] = surface
        self.weight += _weight(surface)
        while self.weight > self.budget and len(self.surfaces) > 1:
            self.weight -= _weight(self.surfaces.popitem(last=False)[1])


def _weight(surface: pygame.Surface) -> int:
    # The key and the objects count too, or tiny surfaces could pile up by the million.
    return 4 * surface.width * surface.height + 1024


_store = _Store()


def budget_for(window: Size) -> None:
    """Keeps four windows' worth, so that one frame's pictures never push each other out."""
    _store.budget = max(_LEAST_BUDGET, 4 * 4 * window[0] * window[1])


def kept(draw: Callable[_P, pygame.Surface]) -> Callable[_P, pygame.Surface]:
    """Remembers what `draw` returns. Callers share the surface, so they copy it before changing it."""

    @wraps(draw)
    def recall(*args: _P.args, **kwargs: _P.kwargs) -> pygame.Surface:
        key = (draw, args, *kwargs.items())
        if key not in _store.surfaces:
            _store.add(key, draw(*args, **kwargs))
        _store.surfaces.move_to_end(key)
        return _store.surfaces[key]

    return recall


@cache
def _symbols() -> dict[str, str]:
    sheets = "".join(sheet.read_text("utf-8") for sheet in (ASSETS / "art").glob("*.svg"))
    return dict(re.findall(r'<symbol id="(.+?)">(.*?)</symbol>', sheets, re.DOTALL))


@cache
def _expanded(name: str) -> str:
    body = re.sub(
        r'<use href="#(.+?)"(.*?)/>', lambda use: f"<g{use[2]}>{_expanded(use[1])}</g>", _symbols()[name]
    )
    return re.sub(r"(?s)<mirror>(.*?)</mirror>", r'\1<g transform="matrix(-1 0 0 1 100 0)">\1</g>', body)


def drawing(name: str, **values: str) -> str:
    return Template(_expanded(name)).substitute(values)


def hexed(colour: Paint) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mixed(colour: Paint, other: Paint, share: float) -> Paint:
    """`colour` with `share` of `other` stirred in."""
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def render(body: str, size: Size, box: tuple[float, float] | None = None) -> pygame.Surface:
    """`body`, drawn in the units of `box` (else in pixels), on a surface of exactly `size`."""
    width, height = max(1, size[0]), max(1, size[1])
    across, down = box or (width, height)
    text = (
        f'<svg width="{width}" height="{height}"><g transform="scale({width / across} {height / down})" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    # SDL's own byte order for alpha surfaces blits several times as fast as the loader's.
    pixels = pygame.image.load_sized_svg(io.BytesIO(text.encode()), (width, height))
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.blit(pixels, special_flags=pygame.BLEND_RGBA_MAX)
    return surface


def square(name: str, size: int, **values: str) -> pygame.Surface:
    """A drawing made on 100 x 100 units."""
    return render(drawing(name, **values), (size, size), (100, 100))
