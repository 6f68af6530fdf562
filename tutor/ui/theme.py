"""The palette, and the settings that change how a card is drawn."""

from typing import NamedTuple

Colour = tuple[int, int, int]

FELT = (22, 92, 78)
FELT_DARK = (13, 60, 54)
WOOD = (176, 122, 72)
PAPER = (255, 250, 238)
SAND = (243, 228, 198)
LIGHT_SAND = (247, 238, 216)
WHITE = (255, 255, 255)
INK = (44, 38, 48)
MUTED = (84, 72, 68)
SUN = (255, 200, 66)
CORAL = (240, 104, 84)
BERRY = (160, 32, 44)
LEAF = (132, 214, 130)
SKY = (140, 206, 245)


class CardStyle(NamedTuple):
    """The settings that change how a card is drawn."""

    four_colours: bool = False
    norwegian_letters: bool = False
    back: str = ""  # one that the child has earned
