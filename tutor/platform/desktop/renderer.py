"""Turns descriptions of images into surfaces, and keeps the latest within a budget."""

import io
from collections import OrderedDict
from typing import assert_never

import pygame

from tutor.platform.desktop.text import typeface
from tutor.ui.art.svg import painted
from tutor.ui.geometry import Point, Size
from tutor.ui.images import Blur, Group, Image, Label, Layer, Panel, Svg, Transformed

Blit = tuple[pygame.Surface, Point]
LEAST_BUDGET = 24 * 2**20


class Renderer:
    """The least recently used surfaces go when all weigh more than `budget` bytes. Callers share them."""

    def __init__(self) -> None:
        self.budget = LEAST_BUDGET
        self._surfaces: OrderedDict[Image, pygame.Surface] = OrderedDict()
        self._weight = 0

    def budget_for(self, window: Size) -> None:
        """Four windows' worth, so that one frame's images never push each other out."""
        self.budget = max(LEAST_BUDGET, 4 * 4 * window[0] * window[1])

    def surface(self, image: Image) -> pygame.Surface:
        if (kept := self._surfaces.get(image)) is not None:
            self._surfaces.move_to_end(image)
            return kept
        drawn = self._surfaces[image] = self._draw(image)
        self._weight += _weight(drawn)
        while self._weight > self.budget and len(self._surfaces) > 1:
            self._weight -= _weight(self._surfaces.popitem(last=False)[1])
        return drawn

    def blit(self, layer: Layer, smooth: bool = False) -> Blit:
        image, at = layer
        if not isinstance(image, Transformed):
            return self.surface(image), at
        surface = self._transformed(image, smooth)
        # Turning makes the surface larger.
        return surface, (
            at[0] + (image.size[0] - surface.width) // 2,
            at[1] + (image.size[1] - surface.height) // 2,
        )

    def _draw(self, image: Image) -> pygame.Surface:
        match image:
            case Svg():
                return _svg(image)
            case Panel():
                return _panel(image)
            case Blur():
                return _blur(image)
            case Transformed():
                return self._transformed(image, smooth=True)
            case Group():
                return self._group(image)
        assert_never(image)

    def _transformed(self, image: Transformed, smooth: bool) -> pygame.Surface:
        surface = original = self.surface(image.image)
        if surface.size != image.size:
            surface = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(
                surface, image.size
            )
        if image.degrees:
            surface = pygame.transform.rotozoom(surface, -image.degrees, 1)
        if image.opacity < 1:
            surface = surface.copy() if surface is original else surface
            surface.set_alpha(round(255 * image.opacity))
        return surface

    def _group(self, group: Group) -> pygame.Surface:
        surface = pygame.Surface(group.size, 0 if group.opaque else pygame.SRCALPHA, 32)
        for part, (x, y) in group.parts:
            if isinstance(part, Label):
                face = typeface(part.font)
                surface.blit(face.render(part.text, True, part.colour), (x, y - face.get_ascent()))
            elif isinstance(part, Panel) and part.colour and len(part.colour) == 3 and not any(part[2:]):
                surface.fill(part.colour, pygame.Rect((x, y), part.size).clip(surface.get_rect()))
            elif isinstance(part, Blur):
                surface.blit(_blur(part), (x, y))  # not kept too, as the group is hardly more than this
            else:
                surface.blit(*self.blit((part, (x, y)), smooth=True))
        if group.round:
            circle = Panel(group.size, (255, 255, 255), group.size[0])
            surface.blit(self.surface(circle), special_flags=pygame.BLEND_RGBA_MIN)
        return surface


def _weight(surface: pygame.Surface) -> int:
    # The description and the objects count too, or tiny surfaces could pile up by the million.
    return 4 * surface.width * surface.height + 1024


def _svg(image: Svg) -> pygame.Surface:
    # SDL's own byte order for alpha surfaces blits several times as fast as the loader's.
    pixels = pygame.image.load_sized_svg(io.BytesIO(image.document.encode()), image.size)
    surface = pygame.Surface(image.size, pygame.SRCALPHA)
    pixels.set_alpha(None)  # so that they are copied, alpha and all, and not blended
    surface.blit(pixels)
    return surface


def _panel(panel: Panel) -> pygame.Surface:
    size = max(1, panel.size[0]), max(1, panel.size[1])
    radius, inset = min(panel.radius, min(size) / 2), panel.border / 2
    corners = _corners(size, max(int(radius), panel.border) + 1)
    style = painted("fill", panel.colour) if panel.colour else 'fill="none"'
    if panel.border and (edge := panel.border_colour or panel.colour):
        style += f' {painted("stroke", edge)} stroke-width="{panel.border}"'
    body = (
        f'<rect x="{inset}" y="{inset}" width="{corners[0] - panel.border}" '
        f'height="{corners[1] - panel.border}" rx="{max(0, radius - inset)}" {style}/>'
    )
    return _stretched(_svg(Svg(corners, body, corners)), size)


def _blur(blur: Blur) -> pygame.Surface:
    patch = pygame.Surface(_corners(blur.size, blur.radius + 2 * blur.reach), pygame.SRCALPHA)
    patch.fill((*blur.colour[:3], 0))
    third = blur.reach // 3
    solid = patch.get_rect().inflate(2 * (third - blur.reach), 2 * (third - blur.reach))
    pygame.draw.rect(patch, blur.colour, solid, border_radius=blur.radius + third)
    for _ in range(2):
        patch = pygame.transform.box_blur(patch, max(1, third))
    return _stretched(patch, blur.size)


def _corners(size: Size, corner: int) -> Size:
    """The least that must be drawn of a shape: its corners, and one row and column between them."""
    return min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)


def _stretched(corners: pygame.Surface, size: Size) -> pygame.Surface:
    """`corners` with its middle row and column repeated until it has `size`."""

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, more = have // 2, max(0, want - have)
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, more + 1), (half + 1, rest, half + more + 1, rest)]

    if corners.size == size:
        return corners
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(corners.width, size[0]):
        for y, height, to_y, to_height in spans(corners.height, size[1]):
            if width == height == 1:
                whole.fill(corners.get_at((x, y)), (to_x, to_y, to_width, to_height))
            elif width and height:
                place = whole.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(corners.subsurface(x, y, width, height), place.size, place)
    return whole
