"""The one palette and the one typeface."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from tutor.folders import ASSETS

Colour = tuple[int, int, int]

FELT = (22, 92, 78)
FELT_DARK = (13, 60, 54)
WOOD = (176, 122, 72)
PAPER = (255, 250, 238)
SAND = (243, 228, 198)
WHITE = (255, 255, 255)
INK = (44, 38, 48)
MUTED = (84, 72, 68)
SUN = (255, 200, 66)
CORAL = (240, 104, 84)
BERRY = (160, 32, 44)
LEAF = (132, 214, 130)
SKY = (140, 206, 245)


@dataclass(frozen=True, slots=True)
class CardStyle:
    """The settings that change how a card is drawn."""

    four_colours: bool = False
    norwegian_letters: bool = False


@lru_cache(maxsize=48)
def font(size: int, bold: bool = False) -> pygame.Font:
    """Andika, `size` pixels to the em. It has no suit signs or stars: `art` draws those."""
    return pygame.Font(ASSETS / "fonts" / f"Andika-{'Bold' if bold else 'Regular'}.ttf", size)
