"""The pointer and the keyboard focus: they turn events into the actions of a page's controls."""

import math
from collections.abc import Hashable
from typing import Protocol

from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Point
from tutor.ui.page import Control, Page

_DIRECTIONS: dict[str, Point] = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}
PRESS_KEYS = (Key.ENTER, Key.SPACE)


class PointerTarget(Protocol):
    """The part of a screen that the pointer calls."""

    def hurry(self) -> None: ...

    def clicked_nothing(self, at: Point) -> None: ...

    def drag(self, control: Control, start: Point, at: Point) -> None: ...

    def drop(self, at: Point | None) -> None: ...


class Pointer:
    def __init__(self) -> None:
        self.at: Point = (0, 0)
        self.pressed: Control | None = None
        self.dragging = False
        self._start: Point | None = None

    @property
    def is_down(self) -> bool:
        return self._start is not None

    def down(self, screen: PointerTarget, page: Page, at: Point) -> None:
        self.cancel(screen)
        self.at = self._start = at
        self.pressed = page.at(at)
        screen.hurry()

    def move(self, screen: PointerTarget, page: Page, at: Point) -> None:
        self.at = at
        if self.pressed and self.pressed.draggable and self._start:
            # A small hand on a touchpad wobbles: that is still a click.
            self.dragging = self.dragging or math.dist(at, self._start) > page.metrics.px(14)
            if self.dragging:
                screen.drag(self.pressed, self._start, at)

    def up(self, screen: PointerTarget, page: Page, at: Point) -> Control | None:
        """Returns the control that was clicked, if any."""
        self.move(screen, page, at)
        pressed, dragging, start = self.pressed, self.dragging, self._start
        self.pressed, self.dragging, self._start = None, False, None
        reach = 2 * page.metrics.gap
        if dragging:
            screen.drop(at)
        elif pressed and pressed.rect.inflate(reach, reach).collidepoint(at):
            return page.find(pressed.key)
        elif start and not pressed:
            screen.clicked_nothing(at)
        return None

    def cancel(self, screen: PointerTarget) -> None:
        if self.dragging:
            screen.drop(None)
        self.pressed, self.dragging, self._start = None, False, None


class Focus:
    """Unseen until a key moves it, and hidden again by the pointer."""

    def __init__(self) -> None:
        self.visible = False
        self.by_clicker = False  # rather than by a keyboard, whose arrows then steer it
        self._key: Hashable = None
        self._default: Hashable = None
        self._centre: Point | None = None

    @property
    def key(self) -> Hashable:
        return self._key

    def reset(self) -> None:
        self._key = self._default = self._centre = None

    def follow(self, page: Page) -> None:
        """Goes to a new page's default when that has changed, or else stays near where it was."""
        if page.default != self._default and page.find(page.default):
            self._key = page.default
        self._default = page.default
        if not page.find(self._key) and page.controls and (centre := self._centre):
            self._key = min(page.controls, key=lambda control: math.dist(control.rect.center, centre)).key
        self.put(page.find(self._key))

    def put(self, control: Control | None) -> None:
        if control:
            self._key, self._centre = control.key, control.rect.center

    def on(self, page: Page) -> Control | None:
        return page.find(self._key if self.visible else page.default)

    def steer(self, page: Page, press: KeyPress) -> bool:
        """Returns whether the key was one that moves the focus."""
        if (press.key != Key.TAB and press.key not in _DIRECTIONS) or not page.controls:
            return False
        here = self.on(page)
        if here is None or not self.visible:
            self.put(here or page.controls[0])
        elif press.key == Key.TAB:
            step = -1 if press.shift else 1
            self.put(page.controls[(page.controls.index(here) + step) % len(page.controls)])
        else:
            self.put(_neighbour(page, here, *_DIRECTIONS[press.key]))
        self.visible, self.by_clicker = True, False
        return True

    def mark_another(self, page: Page) -> None:
        """For a clicker with two buttons: one goes round the controls, and the other presses."""
        order = [*filter(None, map(page.find, page.clicker_order))] or page.controls
        if order:
            here = self.on(page)
            self.put(order[(order.index(here) + 1) % len(order) if here in order else 0])
            self.visible = self.by_clicker = True


def _neighbour(page: Page, here: Control, dx: int, dy: int) -> Control | None:
    def distance(control: Control) -> float:
        x, y = control.rect.centerx - here.rect.centerx, control.rect.centery - here.rect.centery
        ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
        far_enough = ahead > (here.rect.height / 3 if dy else 0)
        return ahead + aside * (0.5 if dy else 6) if far_enough else math.inf

    nearest = min(page.controls, key=distance)
    return nearest if distance(nearest) < math.inf else None
