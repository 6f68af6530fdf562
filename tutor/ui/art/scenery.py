"""The backdrop of the menus."""

from tutor.ui.art import places
from tutor.ui.geometry import Size
from tutor.ui.images import Image


def meadow(size: Size) -> Image:
    return places.landscape("kids", size)
