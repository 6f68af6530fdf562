"""The open book that the album lies in. In an upright window its pages are one above the other."""

from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.art.svg import square as drawn
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Group, Image, Panel, Transformed
from tutor.ui.page import Page

COVER, _COVER_EDGE = (176, 52, 66), (124, 30, 48)
_LEAVES = ((214, 196, 160), (238, 225, 196))
_FOLD_STEPS = 10


class Spread(NamedTuple):
    """The room on the two pages, and where their paper begins."""

    first: Rect
    second: Rect
    top: int


def place(page: Page, rect: Rect, ground: Image) -> Spread:
    """Covers the window. It is one picture, as so many large ones would crowd each other out of the cache."""
    parts = Page(page.metrics)
    spread = _draw(parts, rect)
    page.picture(
        page.metrics.window, Group(page.metrics.size, ((ground, (0, 0)), *parts.layers()), opaque=True)
    )
    return spread


def _draw(page: Page, rect: Rect) -> Spread:
    px, upright = page.metrics.px, rect.height > rect.width
    page.panel(rect, _COVER_EDGE, px(26), shadow=True)
    page.panel(rect.inflate(0, -px(5)).move_to(top=rect.top), COVER, px(26))
    for quarter, corner in enumerate(("topleft", "topright", "bottomright", "bottomleft")):
        spot = square(px(62), **{corner: getattr(rect.inflate(px(2), px(2)), corner)})
        page.picture(spot, _corner(spot.width, quarter))
    paper = rect.inflate(-px(28), -px(28))
    for colour in _LEAVES:
        page.panel(paper, colour, px(16))
        paper = paper.inflate(-px(6), -px(4)).move_to(top=paper.top)
    page.panel(paper, theme.PAPER, px(16))
    top = paper.top
    if upright:
        first = take(paper, "top", paper.height * 36 // 100)
        fold = Rect(0, 0, paper.width, px(44)).move_to(center=paper.midtop)
    else:
        first = take(paper, "left", paper.width * 42 // 100)
        fold = Rect(0, 0, px(44), paper.height).move_to(center=paper.midleft)
    page.picture(fold, _fold(fold, upright))
    return Spread(first.inflate(-px(40), -px(32)), paper.inflate(-px(52), -px(32)), top)


def _corner(size: int, quarter: int) -> Image:
    return Group(
        (size, size), ((Transformed((size, size), drawn("album-corner", size), 90 * quarter), (0, 0)),)
    )


def _fold(rect: Rect, upright: bool) -> Image:
    """Strips of shade, ever narrower, that add up to the darkest at the spine."""
    parts = []
    for step in range(1, _FOLD_STEPS + 1):
        thickness = max(2, round(min(rect.size) * (step / _FOLD_STEPS) ** 2))
        size = (rect.width, thickness) if upright else (thickness, rect.height)
        parts.append(
            (Panel(size, (120, 84, 40, 9)), ((rect.width - size[0]) // 2, (rect.height - size[1]) // 2))
        )
    return Group(rect.size, tuple(parts))
