"""The camera on a screen that scans QR codes."""

from tutor.ui import theme
from tutor.ui.app import App
from tutor.ui.art import icons
from tutor.ui.buttons import Button
from tutor.ui.geometry import Rect, square
from tutor.ui.page import Page
from tutor.words.language import _

_SAME_CODE_AFTER = 3.0  # seconds out of view


class Viewfinder:
    """It turns itself off if the camera fails."""

    def __init__(self, app: App, is_on: bool = False) -> None:
        self._app = app
        self.is_on, self.failed = is_on, False
        self._count = 0
        self._seen: dict[str, float] = {}

    def turn(self, on: bool) -> None:
        self.is_on, self.failed = on, False

    def update(self) -> None:
        camera = self._app.platform.camera
        if self.is_on and (camera.failed or camera.count != self._count):
            self.is_on, self.failed, self._count = not camera.failed, camera.failed, camera.count
            self._app.refresh()

    def is_new(self, text: str) -> bool:
        """A code is read several times a second, for as long as it is held up."""
        now = self._app.clock()
        self._seen = {code: at for code, at in self._seen.items() if now < at + _SAME_CODE_AFTER}
        is_new = text not in self._seen
        self._seen[text] = now
        return is_new

    def place(self, page: Page, rect: Rect) -> None:
        """In the middle of `rect`, and so near to square that little of the picture is cut off."""
        rect = rect.aligned(min(rect.width, rect.height * 4 // 3), min(rect.height, rect.width), "center")
        page.panel(rect, theme.FELT_DARK)
        size = min(rect.size) // 3
        page.picture(square(size, center=rect.center), icons.icon("camera", size, theme.SAND))
        page.viewfinder = rect.inflate(-page.metrics.gap, -page.metrics.gap)

    def switch_buttons(self) -> list[Button]:
        """One, if there is another camera to switch to."""
        switch = Button("switch-camera", _("Other camera"), "again", self._app.platform.camera.switch)
        return [switch] * (self.is_on and self._count > 1)
