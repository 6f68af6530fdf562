"""The page's canvas as a `Display`."""

from typing import Protocol

from tutor.platform.browser.frames import FrameWriter
from tutor.ui.geometry import Point, Size
from tutor.ui.images import Frame
from tutor.ui.metrics import MIN_SIZE, MIN_UPRIGHT_SIZE, is_upright


class CanvasHost(Protocol):
    """`Canvas` in web/canvas.js. Its `width` and `height` are the room in the page, in CSS pixels."""

    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    @property
    def fillsScreen(self) -> bool: ...

    def fillScreen(self, on: bool) -> None: ...

    def setTitle(self, title: str) -> None: ...

    def resize(self, scale: float) -> None: ...

    def present(self, frame: str) -> None: ...


class BrowserDisplay:
    """A screen smaller than the least layout gets that layout, at a `scale` below 1."""

    def __init__(self, host: CanvasHost) -> None:
        self._host, self._writer = host, FrameWriter()
        self.size: Size = MIN_SIZE
        self.scale = 1.0
        self.measure()

    def measure(self) -> None:
        width, height = max(1, self._host.width), max(1, self._host.height)
        least = MIN_UPRIGHT_SIZE if is_upright((width, height)) else MIN_SIZE
        self.scale = min(1, width / least[0], height / least[1])
        self.size = round(width / self.scale), round(height / self.scale)
        self._host.resize(self.scale)

    def point(self, x: float, y: float) -> Point:
        """From CSS pixels."""
        return round(x / self.scale), round(y / self.scale)

    @property
    def fills_screen(self) -> bool:
        return self._host.fillsScreen

    def fill_screen(self, on: bool) -> None:
        self._host.fillScreen(on)

    def set_title(self, title: str) -> None:
        self._host.setTitle(title)

    def present(self, frame: Frame) -> None:
        self._host.present(self._writer.write(frame))
