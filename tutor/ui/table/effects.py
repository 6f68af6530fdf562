"""What draws the eye: a hop, sparkles, confetti, a player's words. All of it comes to rest."""

import cmath
import math
import random

from tutor.ui import theme
from tutor.ui.art import cards, figures, shapes, signs
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame, Layer, Panel, Transformed, centred, stacked
from tutor.ui.metrics import Metrics
from tutor.ui.text import Style, render, wrap

CONFETTI = 3.4
SPARKLES = 0.9
HOP = 1.5
SAYING = 3.5
_SPARKLE_COLOURS = (theme.SUN, theme.WHITE, theme.LEAF)


def hop(since: float, metrics: Metrics, lasting: float = HOP) -> Point:
    return (0, -round(abs(math.sin(since * math.tau)) * metrics.px(10))) if 0 <= since < lasting else (0, 0)


def sparkles(around: Rect, since: float, metrics: Metrics) -> Frame:
    """A small celebration: they fly out from the edge of a finished meld, and fade."""
    if not 0 <= since < SPARKLES:
        return []
    along, frame = since / SPARKLES, []
    for index in range(14):
        way = cmath.rect(0.5 + (0.16 + index % 3 * 0.07) * math.sqrt(along), index * math.tau / 14)
        sparkle = signs.sparkle(metrics.px(44), _SPARKLE_COLOURS[index % 3])
        size = max(1, round(sparkle.size[0] * math.sin(math.pi * along**0.6)))
        at = around.centerx + way.real * around.width, around.centery + way.imag * around.height
        frame.append(centred(Transformed((size, size), sparkle), at))
    return frame


def confetti(since: float, metrics: Metrics) -> Frame:
    """A big celebration: it is shot up from the bottom corners, stays below the guide's words, and falls."""
    if since >= CONFETTI:
        return []
    chance, (width, height), frame = random.Random(0), metrics.size, []
    for index in range(56):
        size = metrics.px(chance.choice((22, 32)))
        piece = (
            cards.suit_sign("RBYH"[index % 4], size, metrics.card_style)
            if index % 3
            else figures.star(size, True)
        )
        age = max(0.0, since - chance.uniform(0, 0.35))
        flown = 1 - math.exp(-4 * age)
        x = chance.uniform(0.05, 0.62) * width * flown + math.sin(age * 4 + index) * size
        y = height * (1.05 - chance.uniform(0.5, 0.92) * flown + 0.13 * age**2)
        frame.append(centred(piece, (x if index % 2 else width - x, y)))
    return frame


def saying(words: str, name: Rect, metrics: Metrics, in_one_line: bool) -> Frame:
    """A player's few words, in a bubble over their name. `in_one_line` keeps it off the cards below."""
    width = max(name.width - 2 * metrics.gap, (20 if in_one_line else 7) * metrics.text)
    style = Style(metrics.text, True, metrics.card_style)
    if name.height >= 3 * metrics.line:  # between a face and an open hand, where it can only grow taller
        width = max(name.width - 2 * metrics.gap, *(wrap(word, style).width for word in words.split()))
    paragraph = wrap(words, style, width)
    box = Rect(0, 0, max(name.width, paragraph.width + 2 * metrics.gap), paragraph.height + metrics.px(6))
    box = box.move_to(left=name.left) if in_one_line else box.move_to(centerx=name.centerx)
    box = box.move_to(top=max(name.top - metrics.px(3), name.centery - box.height // 2)).clamp(metrics.window)
    bubble = Panel(box.size, theme.PAPER, metrics.line // 2, metrics.px(2), theme.INK)
    return [(stacked(bubble, render(paragraph, theme.INK, True)), box.topleft)]


def drop_light(rect: Rect, metrics: Metrics, under_pointer: bool) -> Layer:
    if under_pointer:
        return centred(Panel(rect.size, None, metrics.radius, metrics.px(5), theme.SUN), rect.center)
    return centred(shapes.dashed(rect.size, theme.SKY, metrics.radius, metrics.px(3)), rect.center)
