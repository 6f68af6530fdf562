"""The font, as SDL renders and measures it."""

from functools import lru_cache

import pygame

from tutor.folders import ASSETS
from tutor.ui.geometry import Box
from tutor.ui.images import Font

_FAINTEST_INK = 24
_NO_LETTER = "\uffff"


@lru_cache(maxsize=48)
def typeface(font: Font) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / f"Andika-{'Bold' if font.bold else 'Regular'}.ttf", font.size)


class DesktopText:
    def width(self, text: str, font: Font) -> int:
        return typeface(font).size(text)[0]

    def ink(self, letter: str, font: Font) -> Box:
        rect = typeface(font).render(letter, True, "black").get_bounding_rect(_FAINTEST_INK)
        return rect.left, rect.top - typeface(font).get_ascent(), rect.width, rect.height

    def has_glyph(self, letter: str) -> bool:
        """A letter that the font lacks is drawn as the same box as one that does not exist."""
        drawn, box = (typeface(Font(16)).render(each, True, "black") for each in (letter, _NO_LETTER))
        return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")
