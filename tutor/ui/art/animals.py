"""Puts an animal together from its own drawing in animals.svg and the shared parts in faces.svg."""

from enum import StrEnum
from typing import NamedTuple

from tutor.ui.art.svg import drawing

Gaze = tuple[int, int]  # -1, 0 or 1 across and down
_DARK = "#2c2630"


class Expression(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    CHEER = "cheer"
    SAD = "sad"
    THINK = "think"
    SURPRISED = "surprised"


class Anatomy(NamedTuple):
    """An animal's colours, and where the shared parts go on its 100 x 100 units."""

    backdrop: str
    coat: str
    edge: str  # a darker coat, for outlines and hooves
    lid: str
    eyes: tuple[float, float, float]  # the left one's x and y, and the scale
    mouth: tuple[float, float]  # y and scale
    hat: tuple[float, float, float, float]  # x and y of the middle of its band, scale and tilt
    lips: str = "muzzle"
    hand: str = "paw"
    calm_mouth: str = ""  # in place of the usual one
    line: str = _DARK  # of a shut eye
    aside: float = 0  # degrees that long ears and horns turn to make room for a hat
    front: bool = False  # has a part that stands in front of a hat
    in_profile: bool = False  # has one eye, and a mouth that is drawn in place


# fmt: off
ANIMALS = {
    "fox": Anatomy("#bfe6d4", "#dc6c28", "#a84c1c", "#f58a38", (38, 49, 1), (67.5, 1), (50, 34, .9, 0),
                   aside=-17),
    "hare": Anatomy("#f9b8b0", "#e2d8d0", "#b0a098", "#f8f2ea", (39, 57, .95), (71, 1), (50, 43, .86, 0),
                    calm_mouth="teeth", aside=-27),
    "bear": Anatomy("#ffd97a", "#7e4e30", "#54321e", "#a26a40", (37.5, 48, 1), (65, 1), (50, 32, .96, 0),
                    aside=-13),
    "puffin": Anatomy("#8ccef5", "#34344a", "#22222e", "#ffffff", (47, 46, 1.1), (0, 1), (47, 27.5, .94, -5),
                      "beak", "wing", in_profile=True),
    "otter": Anatomy("#7fd6d0", "#6e5040", "#48322a", "#8a6650", (37, 48, .95), (65.5, .95), (50, 33.5, 1, 0),
                     calm_mouth="tongue"),
    "elk": Anatomy("#cdbcf0", "#74492f", "#48301f", "#9c6842", (40.5, 46, .88), (73, 1.1), (50, 33, .74, 0),
                   "mouth", "hoof", aside=-12),
    "cat": Anatomy("#ffd0a0", "#7e8698", "#565c70", "#a4acbc", (37.5, 51, 1), (65.5, .95), (50, 35.5, .9, 0),
                   aside=-15),
    "dog": Anatomy("#a8d8f8", "#dcac6c", "#a87840", "#eec488", (38.5, 48, .97), (66, 1), (50, 32, .96, 0),
                   calm_mouth="tongue"),
    "frog": Anatomy("#fff0a0", "#58a84c", "#357a34", "#74c45c", (30, 39, 1.3), (60.5, 1.5),
                    (50, 23.5, .72, 0), "mouth", "toes"),
    "panda": Anatomy("#a4dc98", "#38343e", "#6a6474", "#4a4452", (37.5, 51.5, .9), (67.5, 1),
                     (50, 32, .96, 0), line="#fffdf8", aside=-13),
    "lion": Anatomy("#9edcd4", "#eeb044", "#b87824", "#ffc858", (39, 49.5, .93), (64.5, .93),
                    (50, 30, .98, 0)),
    "pig": Anatomy("#c4e8a8", "#ee989e", "#c05c70", "#fbb8b8", (37, 48, .95), (70.5, .88), (50, 34, .9, 0),
                   "mouth", "hoof", aside=-15),
    "mouse": Anatomy("#ffdc70", "#a49890", "#766a64", "#cac0b8", (39.5, 55, .92), (70.5, .88),
                     (50, 40, .82, 0), aside=-10),
    "unicorn": Anatomy("#b49ce8", "#eae2f2", "#a890c8", "#fffdfa", (40, 53, .88), (73.5, .92),
                       (57, 35, .86, 17), "mouth", "hoof", aside=-17, front=True),
}
# fmt: on


class Pose(NamedTuple):
    """How any animal shows an expression."""

    eye: str
    brows: tuple[str, str]
    tilt: float = 0
    drop: float = 0
    ears: float = 0  # degrees upwards
    blush: float = 0.45
    hands: tuple[tuple[float, float, float], ...] = ()  # x, y and degrees
    look: Gaze = (0, 0)  # when there is nothing to look at


_POSES = {
    Expression.CALM: Pose("open", ("none", "none")),
    Expression.HAPPY: Pose("open", ("raised", "raised"), tilt=-6, ears=3, blush=0.7),
    Expression.CHEER: Pose(
        "laughing", ("raised", "raised"), drop=-2, ears=5, blush=0.75, hands=((13, 65, -30), (87, 65, 30))
    ),
    Expression.SAD: Pose("heavy", ("worried", "worried"), tilt=4, drop=3, ears=-22, blush=0.3, look=(0, 1)),
    Expression.THINK: Pose("open", ("level", "high"), tilt=-7, ears=-4, hands=((61, 81, -28),), look=(1, -1)),
    Expression.SURPRISED: Pose(
        "wide", ("high", "high"), drop=-1.5, ears=7, blush=0.3, hands=((28, 75, 10), (72, 75, -10))
    ),
}
# Under a hat the animal sits a little lower and further back, so that the tallest hat is in the picture.
_UNDER_A_HAT = "translate(5 15) scale(.9)"


def _placed(transform: str, body: str) -> str:
    return f'<g transform="{transform}">{body}</g>'


def _eyes(animal: Anatomy, pose: Pose, blink: bool, gaze: Gaze) -> str:
    x, y, scale = animal.eyes
    shape = "shut" if blink and pose.eye != "laughing" else pose.eye
    reach = 1.0 if all(gaze) else 1.3
    look = f"{gaze[0] * reach} {gaze[1] * reach}"
    eyes = []
    for side, brow in [(1, pose.brows[1])] if animal.in_profile else zip((1, -1), pose.brows, strict=True):
        eye = drawing(f"eye-{shape}", look=look, side=str(side), lid=animal.lid, line=animal.line)
        stroke = f'<g fill="none" stroke="#3c2a2c" stroke-width="1.6">{drawing(f"brow-{brow}")}</g>'
        place = f"translate({50 + side * (x - 50)} {y}) scale({scale})"
        eyes.append(_placed(place, eye + _placed(f"scale({side} 1)", stroke)))
    return "".join(eyes)


def _mouth(animal: Anatomy, expression: Expression) -> str:
    mouth = drawing((expression == Expression.CALM and animal.calm_mouth) or f"{animal.lips}-{expression}")
    y, scale = animal.mouth
    return mouth if animal.in_profile else _placed(f"translate(50 {y}) scale({scale})", mouth)


def layers(name: str, expression: Expression, blink: bool, gaze: Gaze, hat: str) -> tuple[str, str]:
    """The drawing that is cut round, and the hat, which may stand out of the circle."""
    animal, pose = ANIMALS[name], _POSES[expression]
    across, down = gaze
    values = {
        "coat": animal.coat,
        "edge": animal.edge,
        "eyes": _eyes(animal, pose, blink, gaze if any(gaze) else pose.look),
        "mouth": _mouth(animal, expression),
        "turn": f"{across * 2.2} {down * 1.4}",
        "ears": str(pose.ears),
        "flap": str(max(-5, pose.ears)),
        "blush": str(pose.blush),
        "aside": str(animal.aside if hat else 0),
        "hatted": "1" if hat else "0",
        "bare": "0" if hat else "1",
    }
    seat = _UNDER_A_HAT if hat else "scale(1)"
    neck = f"translate({across * 1.2} {pose.drop + down * 0.8}) rotate({pose.tilt} 50 68)"
    hand = drawing(f"hand-{animal.hand}", **values)
    figure = (
        drawing(f"{name}-body", **values)
        + _placed(neck, drawing(f"{name}-head", **values))
        + "".join(_placed(f"translate({x} {y}) rotate({turn})", hand) for x, y, turn in pose.hands)
    )
    backdrop = f'<rect width="100" height="100" fill="{animal.backdrop}"/>'
    figure, beside = _placed(seat, figure), drawing(f"beside-{expression}")
    if expression == Expression.SAD:  # the sigh follows the mouth
        beside = _placed(seat, beside)
    inside = backdrop + (beside + figure if expression == Expression.SURPRISED else figure + beside)
    if not hat:
        return inside, ""
    x, y, scale, tilt = animal.hat
    worn = _placed(
        f"translate({x} {y}) rotate({tilt}) scale({scale}) translate(-50 -50)", drawing(f"hat-{hat}")
    )
    front = drawing(f"{name}-front", **values) if animal.front else ""
    return inside, _placed(f"{seat} {neck}", worn + front)
