"""Ulla and the animals, with their expressions and hats."""

from functools import lru_cache
from zlib import crc32

from tutor.ui.art import animals
from tutor.ui.art.animals import Expression as Expression
from tutor.ui.art.animals import Gaze
from tutor.ui.art.names import hat_name as hat_name
from tutor.ui.art.svg import drawing, remembered, svg
from tutor.ui.images import Group, Image

# From modest to splendid.
HATS = (
    "party", "bow", "cap", "bobble", "straw", "paper-boat", "beret", "souwester", "wreath", "chef",
    "sailor", "toadstool", "propeller", "nisse", "cowboy", "firefighter", "student", "strawberry", "top-hat",
    "pirate", "jester", "viking", "cake", "wizard", "tiara", "crown",
)  # fmt: skip
_BEATS_A_SECOND = 6
_BOX = (100, 100)
# For each of Ulla's moods: her eyes, the same in a blink, and where she looks when there is nothing to see.
_GUIDE_EYES = {
    "talk": ("open", "shut", (0, 0)),
    "ask": ("open", "shut", (1, -1.7)),
    "happy": ("smiling", "laughing", (0, -0.6)),
    "cheer": ("starry", "laughing", (0, -0.6)),
    "oops": ("open", "shut", (1, -0.6)),
    "point": ("open", "shut", (1.8, 0.3)),
    "comfort": ("smiling", "shut", (0, 0)),
}
_GUIDE_MOODS = {
    Expression.CALM: "talk",
    Expression.HAPPY: "happy",
    Expression.CHEER: "cheer",
    Expression.SAD: "comfort",
    Expression.THINK: "ask",
    Expression.SURPRISED: "oops",
}
_GUIDE_HAT = "translate(5 -4.5) scale(.9)"


def _guide_eyes(mood: str, blink: bool, gaze: Gaze) -> str:
    usual, shut, resting = _GUIDE_EYES[mood]
    reach = 1.8 if all(gaze) else 2.4
    across, down = (gaze[0] * reach - 0.5, gaze[1] * reach) if any(gaze) else resting
    return drawing(f"ulla-eyes-{shut if blink else usual}", look=f"{across} {down}")


def _guide_layers(expression: Expression, blink: bool, gaze: Gaze, hat: str) -> tuple[str, str]:
    """Ulla as a round portrait, like `animals.layers`."""
    is_open = expression in (Expression.HAPPY, Expression.CHEER, Expression.SURPRISED)
    owl = drawing(
        "owl",
        eyes=_guide_eyes(_GUIDE_MOODS[expression], blink, gaze),
        beak=drawing("ulla-open-beak" if is_open else "ulla-beak"),
        drop="9" if hat else "0",
    )
    worn = f'<g transform="{_GUIDE_HAT}">{drawing(f"hat-{hat}")}</g>' if hat else ""
    return owl + drawing(f"beside-{expression}"), worn


# Six players who blink and look about, and an album of hats, are more than `remembered` holds.
@lru_cache(maxsize=1024)
def portrait(
    name: str,
    size: int,
    expression: Expression = Expression.CALM,
    blink: bool = False,
    gaze: Gaze = (0, 0),
    hat: str = "",
) -> Image:
    """A round portrait of an animal or of "owl". A hat may stand out of the circle, but not of the square."""
    if name == "owl":
        inside, worn = _guide_layers(expression, blink, gaze, hat)
    else:
        inside, worn = animals.layers(name, expression, blink, gaze, hat)
    square = (size, size)
    disc = Group(square, ((svg(inside, square, _BOX), (0, 0)),), round=True)
    return Group(square, ((disc, (0, 0)), (svg(worn, square, _BOX), (0, 0)))) if worn else disc


@remembered
def guide(mood: str, size: int, blink: bool = False, gaze: Gaze = (0, 0)) -> Image:
    """Ulla from head to foot."""
    return svg(drawing(f"ulla-{mood}", eyes=_guide_eyes(mood, blink, gaze)), (size, size), _BOX)


@remembered
def hat(name: str, size: int) -> Image:
    """The hat alone, in a square."""
    return svg(f'<g transform="translate(-13 2)">{drawing(f"hat-{name}")}</g>', (size, size), (74, 74))


def is_blinking(name: str, now: float) -> bool:
    """True for one beat in every four to six seconds, at times of `name`'s own."""
    own = crc32(name.encode())
    return (int(now * _BEATS_A_SECOND) + own // 13) % (24 + own % 13) == 0
