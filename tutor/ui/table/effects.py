"""What draws the eye: the hint's arrow and hand, a hop, confetti. All of it comes to rest."""

import math
import random

from tutor.ui import theme
from tutor.ui.art import cards, figures, shapes
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame, Layer, Panel, centred
from tutor.ui.metrics import Metrics

POINTING = 4.2
CONFETTI = 2.8
HOP = 1.5
_SWEEP = POINTING / 3


def arrow(start: Point, end: Point, since: float, metrics: Metrics) -> Frame:
    """A hand goes along it three times."""
    drawn = shapes.arrow(start, end, metrics.px(16), theme.SUN)
    if since >= POINTING:
        return [drawn]
    along = min(1.0, since % _SWEEP / _SWEEP * 1.4)
    along = along * along * (3 - 2 * along)
    bend = shapes.bend_of(start, end)
    at = (1 - along) ** 2 * complex(*start) + 2 * along * (1 - along) * bend + along**2 * complex(*end)
    size = metrics.px(64)
    return [drawn, (figures.pointer(size), (round(at.real) - size // 2, round(at.imag)))]


def hop(since: float, metrics: Metrics, lasting: float = HOP) -> Point:
    return (0, -round(abs(math.sin(since * math.tau)) * metrics.px(10))) if 0 <= since < lasting else (0, 0)


def confetti(since: float, metrics: Metrics) -> Frame:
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


def drop_light(rect: Rect, metrics: Metrics, under_pointer: bool) -> Layer:
    if under_pointer:
        return centred(Panel(rect.size, None, metrics.radius, metrics.px(5), theme.SUN), rect.center)
    return centred(shapes.dashed(rect.size, theme.SKY, metrics.radius, metrics.px(3)), rect.center)
