"""Hands files to the user by saving them in the documents folder."""

import webbrowser
from pathlib import Path

import platformdirs
import pygame

from tutor.files import overwrite, write_new

_MANUAL = "rummy-tutor-manual"


class DesktopFolders:
    @property
    def documents(self) -> Path:
        return platformdirs.user_documents_path()

    @property
    def downloads(self) -> Path:
        return platformdirs.user_downloads_path()

    def copy_path(self, path: Path) -> None:
        pygame.scrap.put_text(str(path))

    def clipboard(self) -> str:
        return pygame.scrap.get_text()


class DesktopFiles:
    folders = DesktopFolders()
    pick = None

    def show_manual(self, name: str) -> Path:
        """From the documents folder, since a browser may be kept out of the app's own folders."""
        from tutor.platform import manual

        folder = self.folders.documents / _MANUAL
        for each, page in manual.pages().items():
            overwrite(folder / each, page)
        self.show(f"{_MANUAL}/{name}")
        return folder / name

    def offer(self, name: str, data: bytes) -> str:
        return write_new(self.folders.documents / name, data).name

    def show(self, name: str) -> None:
        webbrowser.open((self.folders.documents / name).as_uri())


class DesktopLinks:
    own_address = ""

    def copy(self, link: str) -> None:
        pygame.scrap.put_text(link)
