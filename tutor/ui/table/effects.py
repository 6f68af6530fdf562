"""What draws the eye: the hint's arrow and hand, a hop, confetti. All of it comes to rest."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from tutor.ui import theme
from tutor.ui.art import cards, figures, shapes
from tutor.ui.canvas import Blit, centred
from tutor.ui.metrics import Metrics
from tutor.ui.screen import Point

POINTING = 4.2
CONFETTI = 2.8
HOP = 1.5
_SWEEP = POINTING / 3


def arrow(start: Point, end: Point, since: float, metrics: Metrics) -> list[Blit]:
    """A hand goes along it three times."""
    picture, corner = _arrow(start, end, metrics.px(16))
    if since >= POINTING:
        return [(picture, corner)]
    along = min(1.0, since % _SWEEP / _SWEEP * 1.4)
    along = along * along * (3 - 2 * along)
    way = Vector2(end) - start
    at = Vector2(start) + way * along + way.rotate(-90 if way.x >= 0 else 90) * 0.36 * along * (1 - along)
    hand = figures.pointer(metrics.px(64))
    return [(picture, corner), (hand, (round(at.x) - hand.width // 2, round(at.y)))]


def hop(since: float, metrics: Metrics, lasting: float = HOP) -> Point:
    return (0, -round(abs(math.sin(since * math.tau)) * metrics.px(10))) if 0 <= since < lasting else (0, 0)


def confetti(since: float, metrics: Metrics) -> list[Blit]:
    if since >= CONFETTI:
        return []
    chance, (width, height) = random.Random(0), metrics.size
    pieces = []
    for index in range(36):
        size = metrics.px(chance.choice((22, 30)))
        piece = (
            cards.suit_sign("RBYH"[index % 4], size, metrics.card_style)
            if index % 3
            else figures.star(size, True)
        )
        fallen = (since * chance.uniform(1.45, 2) / CONFETTI - chance.uniform(0.05, 0.35)) * height
        pieces.append(centred(piece, (chance.random() * width + math.sin(since * 4 + index) * size, fallen)))
    return pieces


def drop_light(rect: Rect, metrics: Metrics, under_pointer: bool) -> Blit:
    if under_pointer:
        return centred(shapes.panel(rect.size, None, metrics.radius, metrics.px(5), theme.SUN), rect.center)
    return centred(shapes.dashed(rect.size, theme.SKY, metrics.radius, metrics.px(3)), rect.center)


@lru_cache(maxsize=2)
def _arrow(start: Point, end: Point, width: int) -> tuple[pygame.Surface, Point]:
    margin = round(math.dist(start, end) * 0.1) + 3 * width
    box = Rect(start, (1, 1)).union(Rect(end, (1, 1))).inflate(2 * margin, 2 * margin)
    surface = pygame.Surface(box.size, pygame.SRCALPHA)
    tail, tip = ((x - box.left, y - box.top) for x, y in (start, end))
    shapes.draw_arrow(surface, tail, tip, width, theme.SUN)
    return surface, box.topleft
