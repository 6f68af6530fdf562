"""Hands files to the user by saving them in the documents folder."""

from pathlib import Path

import platformdirs
import pygame

from tutor.files import write_new
from tutor.platform.desktop.picture_files import png
from tutor.platform.printing import with_resolution
from tutor.ui.images import Image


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

    def offer(self, name: str, data: bytes) -> str:
        return write_new(self.folders.documents / name, data).name

    def offer_picture(self, name: str, image: Image, dots_an_inch: int) -> str:
        return self.offer(name, with_resolution(png(image), dots_an_inch))


class DesktopLinks:
    own_address = ""

    def copy(self, link: str) -> None:
        pygame.scrap.put_text(link)
