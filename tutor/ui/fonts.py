"""Measures text with the platform's own rendering of the font, and remembers the answers."""

from functools import lru_cache
from typing import Protocol

from tutor.ui.geometry import Box
from tutor.ui.images import Font


class TextMeasurer(Protocol):
    def width(self, text: str, font: Font) -> int: ...

    def ink(self, letter: str, font: Font) -> Box:
        """What the letter covers, measured from the left end of its baseline."""

    def has_glyph(self, letter: str) -> bool: ...


_measurer: TextMeasurer


def measure_with(measurer: TextMeasurer) -> None:
    """A process has one platform, so layout need not pass it along."""
    global _measurer
    _measurer = measurer


@lru_cache(maxsize=8192)
def width(text: str, font: Font) -> int:
    return _measurer.width(text, font)


@lru_cache(maxsize=2048)
def ink(letter: str, font: Font) -> Box:
    return _measurer.ink(letter, font)


@lru_cache(maxsize=512)
def has_glyph(letter: str) -> bool:
    return _measurer.has_glyph(letter)
