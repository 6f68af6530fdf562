"""Hands files to the user as downloads, and asks for files with the browser's picker."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import PurePath
from typing import Protocol

from tutor.platform.printing import with_resolution
from tutor.ui.images import Image

_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain",
}


class FilesHost(Protocol):
    """`Files` in web/files.js."""

    def download(self, name: str, media_type: str, base64: str) -> None: ...

    def pick(self) -> None: ...


class BrowserFiles:
    folders = None

    def __init__(self, host: FilesHost, png: Callable[[Image], bytes]) -> None:
        self._host, self._png = host, png

    def pick(self) -> None:
        self._host.pick()

    def offer(self, name: str, data: bytes) -> str:
        # A browser may change the name's ending to suit a type that it does not expect.
        media_type = _TYPES.get(PurePath(name).suffix, "application/octet-stream")
        self._host.download(name, media_type, b64encode(data).decode())
        return name

    def offer_picture(self, name: str, image: Image, dots_an_inch: int) -> str:
        return self.offer(name, with_resolution(self._png(image), dots_an_inch))
