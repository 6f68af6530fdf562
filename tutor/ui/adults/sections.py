"""A screen of panels, each with an icon, a heading, some words and perhaps a button, cut into pages."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import icons
from tutor.ui.buttons import Button
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager
from tutor.ui.page import Page


class Section(NamedTuple):
    icon: str
    heading: str
    words: str
    button: Button | None = None
    colour: theme.Colour = theme.FELT  # behind the icon


class SectionsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager()

    def key(self, press: KeyPress) -> bool:
        return self.pager.key(press)

    def list_sections(self, page: Page, room: Rect, sections: Sequence[Section], trim: bool = False) -> None:
        """With `trim`, the words are cut short so that all sections fit on one page."""
        metrics, gap = page.metrics, page.metrics.gap
        tallest = (room.height + gap) // len(sections) - gap if trim else room.height
        footer = room
        for pad in (2 * gap, gap):
            heights = {section: _height(page, section, room.width, pad) for section in sections}
            if fits := sum(heights.values()) + gap * (len(sections) - 1) <= room.height:
                break
        heights = {section: min(tallest, height) for section, height in heights.items()}
        if not (fits or trim):
            footer = take(room, "bottom", metrics.button, gap)
        pages: list[list[Section]] = []
        left = 0
        for section, height in heights.items():
            if height > left:
                pages.append([])
                left = room.height
            pages[-1].append(section)
            left -= height + gap
        self.pager.place(page, footer, len(pages))
        for section in pages[self.pager.index]:
            _place(page, take(room, "top", min(room.height, heights[section]), gap), section, pad, trim)


def _columns(page: Page, section: Section, width: int) -> tuple[int, int, bool]:
    """The widths of the icon and the words, and whether the button stands beside them or in the heading."""
    metrics = page.metrics
    icon = 0 if metrics.cramped else metrics.button + 2 * metrics.gap
    beside = width - icon - (section.button.width(page) + 2 * metrics.gap if section.button else 0)
    is_beside = not (section.button and metrics.cramped)
    return icon, beside if is_beside else width - icon, is_beside


def _head(page: Page, section: Section, width: int, is_beside: bool) -> int:
    metrics = page.metrics
    if is_beside:
        return page.measure(section.heading, metrics.speech, True, width).height
    return metrics.button + metrics.gap // 2


def _height(page: Page, section: Section, width: int, pad: int) -> int:
    _icon, width, is_beside = _columns(page, section, width - 2 * pad)
    return _head(page, section, width, is_beside) + page.measure(section.words, width=width).height + 2 * pad


def _place(page: Page, panel: Rect, section: Section, pad: int, trim: bool) -> None:
    metrics, button = page.metrics, section.button
    page.panel(panel, theme.LIGHT_SAND)
    inside = panel.inflate(-2 * pad, -2 * pad)
    icon, width, is_beside = _columns(page, section, inside.width)
    if icon:
        spot = square(metrics.button, midleft=take(inside, "left", icon).midleft)
        page.picture(spot, icons.on_disc(section.icon, spot.width, section.colour), solid=True)
    words = take(inside, "left", width)
    top = take(words, "top", _head(page, section, width, is_beside))
    if button:
        spot = inside if is_beside else take(top, "right", button.width(page), metrics.gap)
        button.place(
            page, spot.aligned(button.width(page), metrics.button, "midright" if is_beside else "topright")
        )
    page.text(top, section.heading, size=metrics.speech, bold=True, anchor="midleft")
    page.text(words, section.words, anchor="topleft", trim=trim)
