"""The computer's camera as a `Camera`. A thread takes the pictures and reads the QR codes in them."""

from collections import deque
from threading import Thread

import pygame

from tutor.platform.desktop.window import Window
from tutor.ui.geometry import Rect

_PICTURE = (1280, 720)


class _Scan(Thread):
    """One camera, from it is turned on until `is_wanted` is taken away."""

    def __init__(self, number: int, before: "_Scan | None") -> None:
        super().__init__(name="camera", daemon=True)
        self._number, self._before = number, before
        self.is_wanted, self.failed, self.count = True, False, 0
        self.picture: pygame.Surface | None = None
        self.codes: deque[str] = deque(maxlen=20)

    def run(self) -> None:
        if self._before:
            self._before.join()  # A camera can be opened only once.
            self._before = None
        try:
            self._scan()
        except (pygame.error, ImportError, OSError, RuntimeError, SystemError, ValueError):
            self.failed = True  # Each of pygame's camera drivers has errors of its own.

    def _scan(self) -> None:
        import zxingcpp
        from pygame import camera

        qr_only = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
        camera.init()
        if not (names := camera.list_cameras()):
            raise OSError("no camera")
        self.count = len(names)
        device = camera.Camera(names[self._number % len(names)], _PICTURE)
        device.start()
        try:
            while self.is_wanted:
                picture = device.get_image()
                shape = picture.height, picture.width, 3
                pixels = memoryview(pygame.image.tobytes(picture, "RGB")).cast("B", shape)
                found = zxingcpp.read_barcodes(pixels, formats=qr_only)
                self.codes.extend(code.text for code in found)
                self.picture = picture
        finally:
            device.stop()


class DesktopCamera:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._rect: Rect | None = None
        self._scan: _Scan | None = None
        self._number = 0

    @property
    def failed(self) -> bool:
        return bool(self._scan and self._scan.is_wanted and self._scan.failed)

    @property
    def count(self) -> int:
        return self._scan.count if self._scan else 0

    def show(self, rect: Rect | None) -> None:
        before, self._rect = self._rect, rect
        if rect and not before:
            self._start()
        if before and rect != before:
            self._window.present_again()
        if self._scan and not rect:
            self._scan.is_wanted, self._scan.picture = False, None

    def switch(self) -> None:
        self._number += 1
        self._start()

    def take_codes(self) -> list[str]:
        scan = self._scan
        return [scan.codes.popleft() for _ in range(len(scan.codes))] if scan and scan.is_wanted else []

    def paint(self) -> None:
        """After each frame. The picture is mirrored, which makes it easier to aim."""
        if self._rect and self._scan and (picture := self._scan.picture):
            place = pygame.Rect(self._rect.box)
            middle = picture.subsurface(place.fit(picture.get_rect()))
            scaled = pygame.transform.scale(middle, place.size)
            self._window.surface.blit(pygame.transform.flip(scaled, True, False), place)
            self._window.flip()

    def _start(self) -> None:
        if self._scan:
            self._scan.is_wanted = False
        self._scan = _Scan(self._number, self._scan)
        self._scan.start()
