"""Hands files to the user as downloads, and asks for files with the browser's picker."""

from base64 import b64encode
from pathlib import PurePath
from typing import Protocol

_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".json": "application/json",
    ".txt": "text/plain",
}


class FilesHost(Protocol):
    """`Files` in web/files.js."""

    def download(self, name: str, media_type: str, base64: str) -> None: ...

    def show(self) -> None: ...

    def pick(self) -> None: ...

    def manual(self, name: str) -> None: ...


class BrowserFiles:
    folders = None

    def __init__(self, host: FilesHost) -> None:
        self._host = host

    def pick(self) -> None:
        self._host.pick()

    def show_manual(self, name: str) -> None:
        self._host.manual(name)

    def offer(self, name: str, data: bytes) -> str:
        # A browser may change the name's ending to suit a type that it does not expect.
        media_type = _TYPES.get(PurePath(name).suffix, "application/octet-stream")
        self._host.download(name, media_type, b64encode(data).decode())
        return name

    def show(self, name: str) -> None:
        self._host.show()
