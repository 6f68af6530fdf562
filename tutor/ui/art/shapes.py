"""Smooth panels, shadows, slots and arrows, and the backgrounds."""

import math
from itertools import product

import pygame
from pygame import Vector2
from pygame.typing import Point

from tutor.ui.art.scenery import felt, meadow
from tutor.ui.art.svg import Paint, Size, hexed, kept, render
from tutor.ui.theme import INK

__all__ = ["dashed", "disc", "draw_arrow", "felt", "halo", "meadow", "panel", "panel_shadow"]


def _paint(part: str, colour: Paint) -> str:
    opacity = colour[3] / 255 if len(colour) > 3 else 1
    return f'{part}="{hexed(colour)}" {part}-opacity="{opacity:.3f}"'


def _rect(size: Size, inset: float, radius: float, style: str) -> str:
    return (
        f'<rect x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" {style}/>'
    )


def _core(size: Size, corner: int) -> Size:
    """The least that must be drawn of a shape: its corners, and one row and column between them."""
    return min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)


def _stretched(core: pygame.Surface, size: Size) -> pygame.Surface:
    """`core` with its middle row and column repeated until it has `size`."""

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, more = have // 2, max(0, want - have)
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, more + 1), (half + 1, rest, half + more + 1, rest)]

    whole = pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(core.width, size[0]):
        for y, height, to_y, to_height in spans(core.height, size[1]):
            if width == height == 1:
                whole.fill(core.get_at((x, y)), (to_x, to_y, to_width, to_height))
            elif width and height:
                place = whole.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(core.subsurface(x, y, width, height), place.size, place)
    return whole


@kept
def panel(
    size: Size, colour: Paint | None, radius: int, border: int = 0, border_colour: Paint | None = None
) -> pygame.Surface:
    """A rounded rectangle. With no `colour` it is only the border, which lies inside `size`."""
    radius = min(radius, min(size) // 2)
    core = _core(size, max(radius, border) + 1)
    body = _rect(core, border / 2, radius, _paint("fill", colour)) if colour else ""
    if border:
        stroke = _paint("stroke", border_colour or colour or INK)
        body += _rect(core, border / 2, radius, f'fill="none" {stroke} stroke-width="{border}"')
    return _stretched(render(body, core), size)


@kept
def halo(size: Size, radius: int, blur: int, colour: Paint, drop: int = 0) -> pygame.Surface:
    """A soft RGBA patch to centre on a panel: it reaches `blur` pixels past it, `drop` pixels low."""
    radius = min(radius, min(size) // 2)
    whole = (size[0] + 2 * (blur + drop), size[1] + 2 * (blur + drop))
    core = _core(whole, radius + 2 * (blur + drop))
    patch = pygame.Surface(core, pygame.SRCALPHA)
    patch.fill((*colour[:3], 0))
    solid = patch.get_rect().inflate(-2 * (blur + drop), -2 * (blur + drop)).move(0, drop)
    pygame.draw.rect(
        patch, colour, solid.inflate(blur // 3 * 2, blur // 3 * 2), border_radius=radius + blur // 3
    )
    for _ in range(2):
        patch = pygame.transform.box_blur(patch, max(1, blur // 3))
    return _stretched(patch, whole)


def panel_shadow(size: Size, radius: int) -> pygame.Surface:
    """To be blitted centred on the panel, under it."""
    blur = min(18, max(6, min(size) // 8))
    return halo(size, radius, blur, (24, 30, 26, 60), blur // 3)


@kept
def dashed(size: Size, colour: Paint, radius: int, width: int) -> pygame.Surface:
    """The outline of an empty slot."""
    radius = min(radius, min(size) // 2)
    length = max(1, 2 * (sum(size) - 2 * width) - (8 - 2 * math.pi) * max(0, radius - width / 2))
    # A whole number of dashes, so that the last does not run into the first.
    step = length / max(4, round(length / (5 * max(2, width))))
    dashes = f'stroke-width="{width}" stroke-dasharray="{step / 2} {step / 2}"'
    style = f'fill="none" {_paint("stroke", colour)} {dashes}'
    return render(_rect(size, width / 2, radius, style), size)


@kept
def disc(diameter: int, colour: Paint) -> pygame.Surface:
    return render(
        f'<circle cx="50" cy="50" r="50" {_paint("fill", colour)}/>', (diameter, diameter), (100, 100)
    )


def draw_arrow(surface: pygame.Surface, start: Point, end: Point, width: int, colour: Paint) -> None:
    """An arrow that bows upwards, with its tip at `end`."""
    tail, tip = Vector2(start), Vector2(end)
    way = tip - tail
    if way.length() < 2:
        return
    bend = tail + way / 2 + way.rotate(-90 if way.x >= 0 else 90) * 0.18
    ahead = (tip - bend).normalize()
    head = min(2.3 * width, way.length() * 0.4)
    neck = tip - ahead * head
    spine = [tail.lerp(bend, step / 24).lerp(bend.lerp(neck, step / 24), step / 24) for step in range(25)]
    sides = [(bend - tail).lerp(neck - bend, step / 24).normalize().rotate(90) for step in range(25)]
    wing = ahead.rotate(90) * head * 0.6
    rim = max(2, width / 5)
    # Each layer is a polygon, whose stepped edge lies just inside the smooth lines that cover it.
    for (paint, edge), inset in product(((INK, rim), (colour, 0)), (1.2, 0.6, 0)):
        grow = edge - inset
        halves = [width * (0.3 + 0.2 * step / 24) + grow for step in range(25)]
        left = [at + side * half for at, side, half in zip(spine, sides, halves, strict=True)]
        right = [at - side * half for at, side, half in zip(spine, sides, halves, strict=True)]
        round_tail = [tail - sides[0].rotate(-angle) * halves[0] for angle in range(30, 180, 30)]
        point = [
            corner + ahead.rotate(first + turn * step / 4) * (width / 5 + grow)
            for corner, first, turn in ((tip, -59, 118), (neck + wing, 59, 121), (neck - wing, 180, 121))
            for step in range(5)
        ]
        for outline in (left + right[::-1] + round_tail, point):
            if inset == 0.6:
                pygame.draw.polygon(surface, paint, [(round(x), round(y)) for x, y in outline])
            pygame.draw.aalines(surface, paint, True, outline)
