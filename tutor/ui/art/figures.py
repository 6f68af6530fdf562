"""Ulla the owl, the animals and the courses' emblems. All are square."""

import pygame

from tutor.ui.art.shapes import disc
from tutor.ui.art.svg import kept, square
from tutor.ui.theme import WHITE

MOODS = ("talk", "ask", "happy", "cheer", "oops", "point")
PLAYERS = ("fox", "hare", "bear", "puffin", "otter", "elk")
PICTURES = ("cat", "dog", "frog", "panda", "lion", "pig", "mouse", "unicorn")
EMBLEMS = ("kids", "basic", "tactics", "gin", "liverpool", "rummikub", "own")


@kept
def guide(mood: str, size: int) -> pygame.Surface:
    return square(f"ulla-{mood}", size)


@kept
def face(name: str, size: int) -> pygame.Surface:
    """A round portrait of one of PLAYERS or PICTURES, or of "owl"."""
    portrait = square(name, size)
    portrait.blit(disc(size, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return portrait


@kept
def emblem(course: str, size: int) -> pygame.Surface:
    return square(f"emblem-{course}", size)


def app_icon(size: int) -> pygame.Surface:
    return square("app-icon", size)


@kept
def pointer(size: int) -> pygame.Surface:
    """A hand whose finger tip is at the top centre."""
    return square("pointer", size)


@kept
def star(size: int, filled: bool) -> pygame.Surface:
    return square("star-won" if filled else "star-empty", size)
