"""The device's camera as a `Camera`."""

from typing import Protocol

from tutor.ui.geometry import Box, Rect


class CameraHost(Protocol):
    """`Camera` in web/camera.js."""

    failed: bool
    count: int

    def show(self, left: int, top: int, width: int, height: int) -> None: ...

    def hide(self) -> None: ...

    def switch(self) -> None: ...


class BrowserCamera:
    def __init__(self, host: CameraHost) -> None:
        self._host = host
        self._box: Box | None = None

    @property
    def failed(self) -> bool:
        return self._host.failed

    @property
    def count(self) -> int:
        return self._host.count

    def show(self, rect: Rect | None) -> None:
        box = None if rect is None else rect.box
        if box != self._box:
            self._box = box
            self._host.show(*box) if box else self._host.hide()

    def switch(self) -> None:
        self._host.switch()
