"""Hands files to the user by saving them in the documents folder."""

from pathlib import Path

import platformdirs
import pygame

from tutor.files import write_new
from tutor.platform.desktop.picture_files import png_to_print
from tutor.ui.images import Image


class DesktopFiles:
    @property
    def documents(self) -> Path:
        return platformdirs.user_documents_path()

    def offer(self, name: str, data: bytes) -> Path:
        return write_new(self.documents / name, data)

    def offer_picture(self, name: str, image: Image, dots_an_inch: int) -> Path:
        return self.offer(name, png_to_print(image, dots_an_inch))

    def copy_to_clipboard(self, text: str) -> None:
        pygame.scrap.put_text(text)
