"""Images as the bytes of picture files. Python writes them, so that a failure comes with its cause."""

import io
import struct

import pygame

from tutor.platform.desktop.renderer import Renderer
from tutor.ui.art.figures import app_icon
from tutor.ui.images import Image

_ICON = 256


def png(image: Image, renderer: Renderer | None = None) -> bytes:
    stream = io.BytesIO()
    pygame.image.save((renderer or Renderer()).surface(image), stream, "png")
    return stream.getvalue()


def icon_file(kind: str) -> bytes:
    """The app's icon as a `png`, `ico` or `icns` file. The last two are a PNG behind a header."""
    image = png(app_icon(_ICON))
    headers = {
        "png": b"",
        "ico": struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(image), 22),
        "icns": struct.pack(">4sI4sI", b"icns", len(image) + 16, b"ic08", len(image) + 8),
    }
    return headers[kind] + image
