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
        heights = {
            section: min(tallest, _head(page, section) + _words(page, section, room) + 2 * gap)
            for section in sections
        }
        footer = room
        if sum(heights.values()) + gap * (len(sections) - 1) > room.height:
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
            _place(page, take(room, "top", min(room.height, heights[section]), gap), section, trim)


def _head(page: Page, section: Section) -> int:
    metrics = page.metrics
    return metrics.button if section.button else page.measure(section.heading, metrics.speech, True).height


def _words(page: Page, section: Section, room: Rect) -> int:
    return page.measure(section.words, width=room.width - 2 * page.metrics.gap).height


def _place(page: Page, panel: Rect, section: Section, trim: bool) -> None:
    gap = page.metrics.gap
    page.panel(panel, theme.SAND)
    inside = panel.inflate(-2 * gap, -2 * gap)
    top = take(inside, "top", _head(page, section))
    if section.button:
        section.button.place(page, take(top, "right", section.button.width(page), gap))
    page.text(top, section.heading, size=page.metrics.speech, bold=True, anchor="midleft")
    page.text(inside, section.words, anchor="topleft", trim=trim)
