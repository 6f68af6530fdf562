"""Makes one pointer of many fingers, so that a second finger or a resting palm does no harm."""

from tutor.ui.app import App
from tutor.ui.events import FocusChanged, InputEvent, PointerDown, PointerMove, PointerUp
from tutor.ui.geometry import Point

WIDEST_FINGER = 110  # CSS pixels
TAP_SECONDS = 0.7


class Touches:
    """Each method returns the event for the app, if the app is to know."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._followed: int | None = None
        self._since = 0.0

    def down(self, pointer: int, at: Point, width: float) -> InputEvent | None:
        """A new finger takes over from one that is only resting."""
        held, now = self._app.pointer, self._app.clock()
        is_busy = held.dragging or (held.pressed and now < self._since + TAP_SECONDS)
        if width > WIDEST_FINGER or (is_busy and self._followed not in (None, pointer)):
            return None
        self._followed, self._since = pointer, now
        return PointerDown(at)

    def move(self, pointer: int, at: Point) -> InputEvent | None:
        return PointerMove(at) if self._followed in (None, pointer) else None

    def up(self, pointer: int, at: Point) -> InputEvent | None:
        return PointerUp(at) if self._let_go(pointer) else None

    def cancel(self, pointer: int) -> InputEvent | None:
        return FocusChanged() if self._let_go(pointer) else None

    def _let_go(self, pointer: int) -> bool:
        if was_followed := pointer == self._followed:
            self._followed = None
        return was_followed
