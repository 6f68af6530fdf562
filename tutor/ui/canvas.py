"""Puts a list of pictures on the window, redrawing only where it differs from the last list."""

import pygame

Blit = tuple[pygame.Surface, tuple[int, int]]


def centred(surface: pygame.Surface, centre: tuple[float, float]) -> Blit:
    return surface, (round(centre[0]) - surface.width // 2, round(centre[1]) - surface.height // 2)


class Canvas:
    """Pictures are told apart by identity, so one that has been shown must never be drawn on."""

    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        self._shown = []

    def show(self, window: pygame.Surface, blits: list[Blit]) -> bool:
        """Returns whether anything was drawn."""
        if blits == self._shown:
            return False
        changed = [surface.get_rect(topleft=at) for surface, at in set(blits) ^ set(self._shown)]
        self._shown = blits
        rects = [surface.get_rect(topleft=at) for surface, at in blits]
        for patch in _patches(changed) or [window.get_rect()]:
            window.set_clip(patch)
            window.fblits([blits[index] for index in patch.collidelistall(rects)])
        window.set_clip(None)
        return True


def _patches(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touched))
        patches.append(rect)
    return patches
