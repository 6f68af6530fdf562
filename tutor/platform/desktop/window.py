"""The window on the desktop."""

import os

import pygame

from tutor.platform.desktop.canvas import Canvas
from tutor.platform.desktop.renderer import Renderer
from tutor.ui.art.figures import app_icon
from tutor.ui.geometry import Point
from tutor.ui.images import Frame
from tutor.ui.metrics import MIN_SIZE

_USUAL_SIZE = (1280, 800)
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class NoSuchDisplay(Exception):
    def __init__(self, count: int) -> None:
        self.count = count


class Window:
    """`display` counts from 1."""

    def __init__(self, size: tuple[int, int] | None = None, display: int = 1) -> None:
        # Without this, Windows stretches a small picture on a sharp screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay from error
        # With no screen, SDL quietly picks a driver that shows nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay
        if pygame.display.get_driver() == "x11":
            # Else SDL sends each frame through OpenGL, which is slow without a graphics driver.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktops = pygame.display.get_desktop_sizes()
        if not 1 <= display <= len(desktops):
            raise NoSuchDisplay(len(desktops))
        self.renderer = Renderer()
        self._canvas = Canvas(self.renderer)
        place = pygame.WINDOWPOS_CENTERED | (display - 1)
        self._window = pygame.Window(
            "",
            size or _first_size(desktops[display - 1]),
            (place, place),
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = MIN_SIZE
        self._window.set_icon(self.renderer.surface(app_icon(64)))
        self.fills_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def pixel_at(self, point: Point) -> Point:
        """The pointer's place comes in the system's points, and on a Retina screen one is two pixels."""
        pixels, points = self.size, self._window.size
        return round(point[0] * pixels[0] / points[0]), round(point[1] * pixels[1] / points[1])

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_title(self, title: str) -> None:
        self._window.title = title

    def fill_screen(self, on: bool) -> None:
        self.fills_screen = on
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def present(self, frame: Frame) -> None:
        self.renderer.budget_for(self.size)
        if self._canvas.show(self.surface, frame):
            self.flip()

    def redraw_all(self) -> None:
        """For when the system has thrown the picture away."""
        self._canvas.forget()

    def present_again(self) -> None:
        """For when something else has been drawn over the frame."""
        frame = self._canvas.frame
        self.redraw_all()
        self.present(frame)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Room is left for the title bar and the task bar."""
    scale = max(1, desktop[1] / 1080)
    width, height = (
        min(round(usual * scale), has - 90) for usual, has in zip(_USUAL_SIZE, desktop, strict=True)
    )
    return max(width, MIN_SIZE[0]), max(height, MIN_SIZE[1])
