"""A dialog that asks for a few digits, tapped or typed."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import icons, shapes
from tutor.ui.buttons import Button
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Point, Rect, columns, square, take
from tutor.ui.metrics import line_height
from tutor.ui.page import Page
from tutor.words.language import _


class Prompt(NamedTuple):
    """Only `why` is read aloud. `large` is a line of its own, unless it is None."""

    why: str
    task: str
    length: int
    large: str | None = None
    has_zero: bool = True
    button: Button | None = None  # beside the zero


class Keypad(Screen):
    is_dialog = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.given = ""
        self._panel = Rect()

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def entered(self, digits: str) -> None: ...

    def lay_out(self, page: Page) -> None:
        metrics, gap, prompt = page.metrics, page.metrics.gap, self.prompt()
        width = min(metrics.size[0] - 8 * gap, 24 * metrics.text)
        why = page.measure(prompt.why, bold=True, width=width - metrics.button - gap).height
        large = 0 if prompt.large is None else line_height(metrics.title)
        heights = max(why, metrics.button), page.measure(prompt.task, width=width).height, large, 2 * gap
        inside = Rect(0, 0, width, sum(heights) + 4 * metrics.button + 8 * gap)
        inside = inside.move_to(center=metrics.window.center)
        self._panel = inside.inflate(4 * gap, 4 * gap)
        page.panel(self._panel, radius=metrics.px(24), shadow=True)
        head, task, numbers, dots = (take(inside, "top", height, gap) for height in heights)
        lock = square(metrics.button, center=take(head, "left", metrics.button, gap).center)
        page.picture(lock, icons.icon("lock", lock.width * 3 // 4, theme.FELT), solid=True)
        page.text(head, prompt.why, bold=True, anchor="midleft")
        page.text(task, prompt.task)
        if prompt.large:
            page.text(numbers, prompt.large, theme.FELT_DARK, metrics.title, True)
        for index, dot in enumerate(columns(dots, prompt.length, gap, dots.height)):
            page.picture(dot, shapes.disc(dot.width, theme.FELT if index < len(self.given) else theme.SAND))
        back = Button("close", _("Back"), "back", self.back)
        beside_zero = [button.width(page) for button in (back, prompt.button) if button and prompt.has_zero]
        inside = columns(inside, 1, 0, 3 * max([2 * metrics.button, *beside_zero]) + 2 * gap)[0]
        for digits in ("123", "456", "789"):
            keys = columns(take(inside, "top", metrics.button, gap), 3, gap)
            for digit, rect in zip(digits, keys, strict=True):
                self._digit(page, rect, digit)
        if prompt.has_zero:
            keys = columns(take(inside, "top", metrics.button), 3, gap)
            back.place(page, keys[0])
            self._digit(page, keys[1], "0")
            if prompt.button:
                prompt.button.place(page, keys[2])
        else:
            back.place(page, take(inside, "bottom", metrics.button))
        page.default, page.speech = "close", prompt.why

    def key(self, press: KeyPress) -> bool:
        if press.key == Key.BACKSPACE:
            self.given = self.given[:-1]
        elif press.key in (Key.PAGE_DOWN, Key.PAGE_UP):
            self.back()
        elif press.key in [*"123456789", *"0" * self.prompt().has_zero]:
            self._give(press.key)
        else:
            return False
        return True

    def clicked_nothing(self, at: Point) -> None:
        if not self._panel.collidepoint(at):
            self.back()

    def _digit(self, page: Page, rect: Rect, digit: str) -> None:
        tap = partial(self._give, digit)
        Button(("digit", int(digit)), digit, "", tap, size=page.metrics.speech).place(page, rect)

    def _give(self, digit: str) -> None:
        self.given += digit
        if len(self.given) == self.prompt().length:
            digits, self.given = self.given, ""
            self.entered(digits)
