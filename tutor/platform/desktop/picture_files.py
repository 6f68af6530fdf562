"""Images as the bytes of picture files. Python writes them, so that a failure comes with its cause."""

import io
import struct

import pygame

from tutor.platform.desktop.renderer import Renderer
from tutor.ui.art.figures import app_icon
from tutor.ui.images import Image

_ICON = 256
_ICO_SIZES = (_ICON, 64, 48, 32, 24, 16)  # a large one that Windows shrinks is blurred


def png(image: Image, renderer: Renderer | None = None) -> bytes:
    stream = io.BytesIO()
    pygame.image.save((renderer or Renderer()).surface(image), stream, "png")
    return stream.getvalue()


def icon_file(kind: str) -> bytes:
    """The app's icon as a `png`, `ico` or `icns` file. The last two are PNGs behind a header."""
    if kind == "ico":
        return _ico()
    image = png(app_icon(_ICON))
    headers = {"png": b"", "icns": struct.pack(">4sI4sI", b"icns", len(image) + 16, b"ic08", len(image) + 8)}
    return headers[kind] + image


def _ico() -> bytes:
    header, images = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        image, start = png(app_icon(size)), 6 + 16 * len(_ICO_SIZES) + len(images)
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), start)
        images += image
    return header + images
