"""The font, as the browser measures it."""

import json
from typing import Protocol

from tutor.ui.geometry import Box
from tutor.ui.images import Font


class TextHost(Protocol):
    """`Text` in web/text.js."""

    def width(self, text: str, size: int, bold: bool) -> float: ...

    def ink(self, letter: str, size: int, bold: bool) -> str:
        """The left, top, right and bottom edges, as JSON."""


class BrowserText:
    def __init__(self, host: TextHost) -> None:
        self._host = host

    def width(self, text: str, font: Font) -> int:
        return round(self._host.width(text, *font))

    def ink(self, letter: str, font: Font) -> Box:
        left, top, right, bottom = json.loads(self._host.ink(letter, *font))
        return left, top, right - left, bottom - top

    def has_glyph(self, letter: str) -> bool:
        """A browser borrows what the font lacks from the device's fonts."""
        return True
