"""Ulla the owl, the animals and the courses' emblems. All are square."""

from tutor.ui.art import characters
from tutor.ui.art.svg import square
from tutor.ui.images import Group, Image

MOODS = ("talk", "ask", "happy", "cheer", "oops", "point", "comfort")
PLAYERS = ("fox", "hare", "bear", "puffin", "otter", "elk")
PICTURES = ("cat", "dog", "frog", "panda", "lion", "pig", "mouse", "unicorn")
EMBLEMS = ("kids", "basic", "tactics", "gin", "liverpool", "rummikub", "arithmetic", "own")


def guide(mood: str, size: int) -> Image:
    return characters.guide(mood, size)


def face(name: str, size: int) -> Image:
    """A round portrait of one of PLAYERS or PICTURES, or of "owl"."""
    return characters.portrait(name, size)


def emblem(course: str, size: int) -> Image:
    """A game with no emblem of its own gets the app's icon, cut round like the others."""
    if course in EMBLEMS:
        return square(f"emblem-{course}", size)
    return Group((size, size), ((app_icon(size), (0, 0)),), round=True)


def app_icon(size: int) -> Image:
    return square("app-icon", size)


def pointer(size: int) -> Image:
    """A hand whose finger tip is at the top centre."""
    return square("pointer", size)


def star(size: int, filled: bool) -> Image:
    return square("star-won" if filled else "star-empty", size)
