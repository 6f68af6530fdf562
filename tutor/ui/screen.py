"""What the app needs of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tutor.ui.canvas import Blit
from tutor.ui.page import Control, Page

if TYPE_CHECKING:
    from tutor.ui.app import App

Point = tuple[int, int]


class Screen(ABC):
    """It is laid out anew after every action, resize and change of language."""

    is_dialog = False  # shown over the screen below, dimmed

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def lay_out(self, page: Page) -> None: ...

    def back(self) -> None:
        """Esc."""
        self.app.close()

    def key(self, event: pygame.Event) -> bool:
        """Gets a key before the focus does. Returns whether it was used."""
        return False

    def typed(self, text: str) -> None:
        return

    def dropped_file(self, path: Path) -> bool:
        """Returns whether the file was used. If not, the screen below is asked."""
        return False

    def update(self) -> bool:
        """Called every frame. Returns whether something is moving."""
        return False

    def above(self) -> list[Blit]:
        """What is drawn over the page, and may move."""
        return []

    def offsets(self) -> dict[Hashable, Point]:
        """How far some controls are from their places, as when one hops for attention."""
        return {}

    def hurry(self) -> None:
        """The pointer went down, anywhere."""
        return

    def clicked_nothing(self, at: Point) -> None:
        return

    def drag(self, control: Control, start: Point, at: Point) -> None:
        return

    def drop(self, at: Point | None) -> None:
        """`at` is None when the drag was broken off."""
        return
