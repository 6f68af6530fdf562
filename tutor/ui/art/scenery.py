"""The two backgrounds. They are pieced together, as a whole window of SVG takes too long to draw."""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from tutor.ui.art.svg import Paint, Size, budget_for, mixed, square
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


def felt(size: Size) -> pygame.Surface:
    return _background(_felt, size)


def meadow(size: Size) -> pygame.Surface:
    return _background(_meadow, size)


@lru_cache(maxsize=1)
def _background(paint: Callable[[Size], pygame.Surface], size: Size) -> pygame.Surface:
    budget_for(size)
    return paint(size)


def _felt(size: Size) -> pygame.Surface:
    light = pygame.Surface((33, 21), depth=32)
    centre = FELT
    for x in range(33):
        for y in range(21):
            light.set_at((x, y), mixed(centre, FELT_DARK, ((x / 16 - 1) ** 2 + (y / 10 - 1) ** 2) / 2.2))
    table = pygame.transform.smoothscale(light, size)
    step = max(64, min(size) // 6)
    motif = pygame.Surface((step, step), depth=32)
    motif.blit(square("felt", step))
    for x in range(0, size[0], step):
        for y in range(0, size[1], step):
            table.blit(motif, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return table


def _meadow(size: Size) -> pygame.Surface:
    width, height = size
    land = pygame.Surface(size, depth=32)
    horizon = int(height * 0.34) + 2
    for y in range(0, horizon, 4):
        band, share = divmod(y / horizon * (len(_SKY) - 1), 1)
        land.fill(mixed(_SKY[int(band)], _SKY[int(band) + 1], share), (0, y, width, 4))
    for name, across, down, share in _IN_THE_SKY:
        thing = square(name, round(share * min(size)))
        land.blit(thing, thing.get_rect(center=(across * width, down * height)))
    for hill, things in zip(_HILLS, _ON_THE_HILLS, strict=True):
        _raise_hill(land, *hill, things)
    return land


def _raise_hill(
    land: pygame.Surface,
    colour: Paint,
    level: float,
    swell: float,
    phase: float,
    things: tuple[tuple[str, float, float, float], ...],
) -> None:
    width, height = land.size

    def ridge(across: float) -> float:
        return height * (level - swell * math.sin(across * 7 + phase))

    bottom = int(height * (level + swell)) + 3
    line = [(step * width / 120, ridge(step / 120)) for step in range(121)]
    pygame.draw.polygon(land, colour, [*((x, y + 2) for x, y in line), (width, bottom), (0, bottom)])
    # A polygon has steps along so gentle a slope; smooth lines cover them.
    for lower in (0, 0.5, 1, 1.5, 2):
        pygame.draw.aalines(land, colour, False, [(x, y + lower) for x, y in line])
    land.fill(colour, (0, bottom, width, height))
    for name, across, share, below in things:
        thing = square(name, round(share * min(land.size)))
        land.blit(thing, thing.get_rect(midbottom=(across * width, ridge(across) + below * height)))
