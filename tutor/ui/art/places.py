"""Each course's own place: the map's landscape, what lives in it, and the table's background."""

from tutor.ui.art import scenery
from tutor.ui.art.svg import square
from tutor.ui.geometry import Size
from tutor.ui.images import Image, Paint

HORIZON = 0.24
# The colours of the road and of its edge.
ROAD: dict[str, tuple[Paint, Paint]] = {
    "kids": ((255, 240, 200), (222, 186, 126)),
    "basic": ((250, 228, 184), (196, 150, 98)),
    "tactics": ((255, 238, 204), (178, 116, 66)),
    "gin": ((255, 255, 255), (140, 164, 216)),
    "liverpool": ((255, 246, 226), (160, 140, 124)),
    "rummikub": ((255, 252, 240), (214, 164, 104)),
    "own": ((255, 240, 200), (222, 186, 126)),
}


def landscape(course: str, size: Size) -> Image:
    return scenery.meadow(size)


def inhabitant(course: str, number: int, size: int, now: float) -> Image:
    return square(("flowers", "toadstool")[number % 2], size)


def table(course: str, size: Size) -> Image:
    return scenery.felt(size)
