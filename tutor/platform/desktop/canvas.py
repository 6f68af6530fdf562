"""Draws a frame on a surface, but only where it differs from the frame before."""

import pygame

from tutor.platform.desktop.renderer import Blit, Renderer
from tutor.ui.geometry import Point
from tutor.ui.images import Frame, Layer


class Canvas:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.frame: Frame = []
        self._blits: list[Blit] = []
        # By the `id` and place of each image in `frame`. Most are the very same objects in the next frame,
        # even after a new layout, and a large one is slow to look up by its value.
        self._drawn: dict[tuple[int, Point], tuple[Blit, pygame.Rect]] = {}

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self.frame, self._blits, self._drawn = [], [], {}

    def show(self, target: pygame.Surface, frame: Frame) -> list[pygame.Rect]:
        """Returns the parts that were drawn."""
        known = self._drawn
        keys = [(id(image), at) for image, at in frame]
        drawn = [known.get(key) or self._render(layer) for key, layer in zip(keys, frame, strict=True)]
        blits, before = [blit for blit, _ in drawn], self._blits
        self.frame, self._blits, self._drawn = frame, blits, dict(zip(keys, drawn, strict=True))
        if blits == before:
            return []
        differing = set(blits) ^ set(before)
        kept, were = ([blit for blit in each if blit not in differing] for each in (blits, before))
        if kept != were:  # some lie in another order
            differing.update(blit for blit, was in zip(kept, were, strict=False) if blit != was)
        changed = [surface.get_rect(topleft=at) for surface, at in differing]
        rects = [rect for _, rect in drawn]
        patches = _patches(changed) or [target.get_rect()]
        for patch in patches:
            target.set_clip(patch)
            target.fblits([blits[index] for index in patch.collidelistall(rects)])
        target.set_clip(None)
        return patches

    def _render(self, layer: Layer) -> tuple[Blit, pygame.Rect]:
        surface, at = blit = self._renderer.blit(layer)
        return blit, surface.get_rect(topleft=at)


def _patches(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover `rects` and do not overlap."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touched))
        patches.append(rect)
    return patches
