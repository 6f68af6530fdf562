"""Turns the open screens into the pictures of one frame."""

from collections.abc import Hashable
from functools import lru_cache

import pygame

from tutor.ui import theme
from tutor.ui.art import figures, shapes
from tutor.ui.canvas import Blit, centred
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page
from tutor.ui.screen import Point

_DIM = (140, 144, 148)


class Painted:
    """A page's pictures, made once."""

    def __init__(self, page: Page) -> None:
        self._blits = [(item.owner, item.blit()) for item in page.items]

    def blits(self, offsets: dict[Hashable, Point]) -> list[Blit]:
        if not offsets:
            return [blit for _, blit in self._blits]
        moved = ((surface, at, offsets.get(owner, (0, 0))) for owner, (surface, at) in self._blits)
        return [(surface, (x + dx, y + dy)) for surface, (x, y), (dx, dy) in moved]


def dimmed(size: Point, blits: list[Blit]) -> Blit:
    """What lies behind a dialog."""
    surface = pygame.Surface(size)
    surface.fblits(blits)
    surface.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    return surface, (0, 0)


def focus_ring(rect: pygame.Rect, metrics: Metrics) -> list[Blit]:
    """Dark and light together, so that it shows on any ground."""
    width = metrics.px(4)

    def ring(grow: int, thickness: int, colour: theme.Colour) -> Blit:
        size = (rect.width + 2 * grow, rect.height + 2 * grow)
        radius = min(metrics.radius + grow, min(size) // 2)
        return centred(shapes.panel(size, None, radius, thickness, colour), rect.center)

    return [ring(width + 2, width + 4, theme.INK), ring(width, width, theme.SKY)]


def big_pointer(at: Point, metrics: Metrics) -> Blit:
    hand = figures.pointer(metrics.px(110))
    return hand, (at[0] - hand.width // 2, at[1])


@lru_cache(maxsize=1)
def blank(size: Point) -> Blit:
    return pygame.Surface(size), (0, 0)
