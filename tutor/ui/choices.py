"""A sheet of things to choose, a row of buttons for each, on as many pages as it takes."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures, icons
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Choice:
    """`icon` is an icon's name or a player's picture. `meaning` explains what is chosen now."""

    title: str
    icon: str
    buttons: list[Button]
    meaning: str = ""

    @property
    def spoken(self) -> str:
        chosen = (button.label for button in self.buttons if button.tone is Tone.CHOSEN)
        parts = (self.title, *chosen, self.meaning)
        return " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts if part)


def one_of(
    name: Hashable, labels: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object]
) -> list[Button]:
    return [
        Button(
            (name, value),
            label,
            "check" if value == chosen else "",
            partial(choose, value),
            Tone.CHOSEN if value == chosen else Tone.PLAIN,
        )
        for value, label in labels.items()
    ]


class ChoicesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager()

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    def action(self) -> Button | None:
        """What the choices are for. It stands at the foot of every page."""
        return None

    def lay_out(self, page: Page) -> None:
        gap, room = page.metrics.gap, menu_page(page, self.app, self.title())
        room = room.inflate(min(0, 48 * page.metrics.text - room.width), 0)
        rows = [_Row(page, choice, room.width) for choice in self.choices()]
        pages, turner = _in_pages(rows, room.height, gap), Rect()
        action = self.action()
        if len(pages) > 1 or action:
            turner = take(room, "bottom", page.metrics.button, gap)
            pages = _in_pages(rows, room.height, gap)
        if action:
            action.place(page, take(turner, "right", action.width(page), gap))
            page.default = action.key
        self._pager.place(page, turner, len(pages))
        shown = pages[self._pager.index]
        spacing = min(3 * gap, (room.height - sum(row.height for row in shown)) // max(1, len(shown) - 1))
        for row in shown:
            if row is not shown[0]:
                page.panel(Rect(room.left, room.top - spacing // 2, room.width, 2), theme.SAND, radius=1)
            row.place(take(room, "top", row.height, spacing))
        page.speech = " ".join((f"{self.title()}.", *(row.choice.spoken for row in shown)))

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)


class _Row:
    """The buttons stand beside the words, or under them where they would take most of the width."""

    def __init__(self, page: Page, choice: Choice, width: int) -> None:
        self._page, self.choice = page, choice
        metrics, gap = page.metrics, page.metrics.gap
        self._icon = metrics.button
        # Each has room for the tick, so that no button moves when another is chosen.
        ticked = [replace(each, icon="check") for each in choice.buttons]
        widths = [each.width(page) for each in ticked]
        self._rects = [
            Rect(sum(widths[:at]) + at * gap, 0, each, metrics.button) for at, each in enumerate(widths)
        ]
        if self._rects[-1].right > width:
            self._rects = flow_buttons(page, ticked, width)
        self._block = self._rects[0].unionall(self._rects)
        title = page.measure(choice.title, bold=True).width
        beside = width - self._icon - 2 * gap - self._block.width
        self._beside = beside >= max(title, width * 2 // 5 if choice.meaning else 0)
        room = beside if self._beside else width - self._icon - gap
        meaning = page.measure(choice.meaning, width=room).height if choice.meaning else 0
        self._words = max(self._block.height if self._beside else metrics.button, metrics.line + meaning)
        self.height = self._words + (0 if self._beside else self._block.height + gap // 2)

    def place(self, rect: Rect) -> None:
        page, choice = self._page, self.choice
        metrics, gap = page.metrics, page.metrics.gap
        block = self._block
        if self._beside:
            row = take(rect, "right", block.width, gap)
        else:
            row = take(rect, "bottom", block.height, gap // 2)
        for button, place in zip(choice.buttons, self._rects, strict=True):
            button.place(page, place.move(row.right - block.right, row.centery - block.centery))
        spot = square(self._icon, center=take(rect, "left", self._icon, gap).center)
        if choice.icon in icons.ICONS:
            page.picture(spot, icons.icon(choice.icon, self._icon * 2 // 3, theme.FELT), solid=True)
        else:
            page.picture(spot, figures.face(choice.icon, self._icon), solid=True)
        title = take(rect, "top", metrics.line) if choice.meaning else rect
        page.text(title, choice.title, bold=True, anchor="midleft")
        if choice.meaning:
            page.text(rect, choice.meaning, theme.MUTED, anchor="topleft")


def _in_pages(rows: list[_Row], height: int, gap: int) -> list[list[_Row]]:
    pages: list[list[_Row]] = [[]]
    for row in rows:
        if pages[-1] and sum(each.height + gap for each in pages[-1]) + row.height > height:
            pages.append([])
        pages[-1].append(row)
    return pages
