"""Ulla and the animals, with their expressions and hats."""

from enum import StrEnum
from zlib import crc32

from tutor.ui.art import figures
from tutor.ui.art.names import hat_name as hat_name
from tutor.ui.images import Image

# From modest to splendid.
HATS = (
    "party", "bow", "cap", "bobble", "straw", "paper-boat", "beret", "souwester", "wreath", "chef",
    "sailor", "toadstool", "propeller", "nisse", "cowboy", "firefighter", "student", "strawberry", "top-hat",
    "pirate", "jester", "viking", "cake", "wizard", "tiara", "crown",
)  # fmt: skip
_BEATS_A_SECOND = 6


class Expression(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    CHEER = "cheer"
    SAD = "sad"
    THINK = "think"
    SURPRISED = "surprised"


def portrait(
    name: str,
    size: int,
    expression: Expression = Expression.CALM,
    blink: bool = False,
    gaze: tuple[int, int] = (0, 0),
    hat: str = "",
) -> Image:
    return figures.face(name, size)


def guide(mood: str, size: int, blink: bool = False, gaze: tuple[int, int] = (0, 0)) -> Image:
    return figures.guide("oops" if mood == "comfort" else mood, size)


def hat(name: str, size: int) -> Image:
    return figures.star(size, True)


def is_blinking(name: str, now: float) -> bool:
    """True for one beat in every four to six seconds, at times of `name`'s own."""
    own = crc32(name.encode())
    return (int(now * _BEATS_A_SECOND) + own // 13) % (24 + own % 13) == 0
