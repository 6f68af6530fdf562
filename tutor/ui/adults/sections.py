"""A screen of panels, each with a heading, some words and perhaps a button, cut into pages."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import Pager
from tutor.ui.page import Page


class Section(NamedTuple):
    heading: str
    words: str
    button: Button | None = None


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


def _head(page: Page, section: Section) -> int:
    metrics = page.metrics
    return metrics.button if section.button else page.measure(section.heading, metrics.speech, True).height


def _height(page: Page, section: Section, width: int, pad: int) -> int:
    return _head(page, section) + page.measure(section.words, width=width - 2 * pad).height + 2 * pad


def _place(page: Page, panel: Rect, section: Section, pad: int, trim: bool) -> None:
    gap = page.metrics.gap
    page.panel(panel, theme.SAND)
    inside = panel.inflate(-2 * pad, -2 * pad)
    top = take(inside, "top", _head(page, section))
    if section.button:
        section.button.place(page, take(top, "right", section.button.width(page), gap))
    page.text(top, section.heading, size=page.metrics.speech, bold=True, anchor="midleft")
    page.text(inside, section.words, anchor="topleft", trim=trim)
