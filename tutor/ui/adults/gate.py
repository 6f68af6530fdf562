"""Three numbers written as words, to be tapped as digits. It keeps out a child who cannot read."""

import random
from collections.abc import Callable
from functools import partial

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import icons, shapes
from tutor.ui.buttons import Button
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Point, Rect, columns, square, take
from tutor.ui.metrics import line_height
from tutor.ui.page import Action, Page
from tutor.words.language import _, pgettext

_DIGITS = range(1, 10)
_LENGTH = 3


class Gate(Screen):
    """It closes, and calls `then`, for the right numbers. Wrong ones bring three new.

    `why` is read aloud, and the numbers never are.
    """

    is_dialog = True

    def __init__(self, app: App, why: Callable[[], str], then: Action) -> None:
        super().__init__(app)
        self._why, self._then = why, then
        self._asked = _three_numbers()
        self._given: list[int] = []
        self._missed = False
        self._panel = Rect()

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        width = min(metrics.size[0] - 8 * gap, 24 * metrics.text)
        why = page.measure(self._why(), bold=True, width=width - metrics.button - gap).height
        heights = max(why, metrics.button), metrics.line, line_height(metrics.title), 2 * gap
        inside = Rect(0, 0, width, sum(heights) + 4 * metrics.button + 8 * gap)
        inside = inside.move_to(center=metrics.window.center)
        self._panel = inside.inflate(4 * gap, 4 * gap)
        page.panel(self._panel, radius=metrics.px(24), shadow=True)
        head, task, numbers, dots = (take(inside, "top", height, gap) for height in heights)
        lock = square(metrics.button, center=take(head, "left", metrics.button, gap).center)
        page.picture(lock, icons.icon("lock", lock.width * 3 // 4, theme.FELT), solid=True)
        page.text(head, self._why(), bold=True, anchor="midleft")
        page.text(task, _("Not quite. Tap these numbers:") if self._missed else _("Tap these numbers:"))
        names = _number_names()
        page.text(numbers, ", ".join(names[n - 1] for n in self._asked), theme.FELT_DARK, metrics.title, True)
        for index, dot in enumerate(columns(dots, _LENGTH, gap, dots.height)):
            page.picture(dot, shapes.disc(dot.width, theme.FELT if index < len(self._given) else theme.SAND))
        for first in _DIGITS[::3]:
            keys = columns(take(inside, "top", metrics.button, gap), 3, gap, 2 * metrics.button)
            for digit, rect in enumerate(keys, first):
                tap = partial(self._give, digit)
                Button(("digit", digit), str(digit), "", tap, size=metrics.speech).place(page, rect)
        row = columns(take(inside, "bottom", metrics.button), 1, 0, 6 * metrics.button + 2 * gap)[0]
        Button("close", _("Back"), "back", self.back).place(page, row)
        page.default, page.speech = "close", self._why()

    def key(self, press: KeyPress) -> bool:
        if press.key == Key.BACKSPACE:
            del self._given[-1:]
        elif press.key in (Key.PAGE_DOWN, Key.PAGE_UP):
            self.back()
        elif press.key in map(str, _DIGITS):
            self._give(int(press.key))
        else:
            return False
        return True

    def clicked_nothing(self, at: Point) -> None:
        if not self._panel.collidepoint(at):
            self.back()

    def _give(self, digit: int) -> None:
        self._given.append(digit)
        if self._given == self._asked:
            self.app.close()
            self._then()
        elif len(self._given) == _LENGTH:
            self._asked, self._given, self._missed = _three_numbers(), [], True


def _three_numbers() -> list[int]:
    """Never in rising order, which is how a child would try the keys."""
    numbers = random.sample(_DIGITS, _LENGTH)
    return numbers[::-1] if numbers == sorted(numbers) else numbers


def _number_names() -> list[str]:
    return pgettext("numbers", "one two three four five six seven eight nine").split()
