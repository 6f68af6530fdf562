"""What moves on the map: the next stop's bobbing, a hop for a tap, and a new inhabitant's arrival."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from tutor.ui.app import App
from tutor.ui.geometry import Point
from tutor.ui.images import Group, Image

_BEATS = 6  # a second. Every waiting picture changes on the same beat, so that frames are few.


def on_the_beat(now: float) -> float:
    return math.floor(now * _BEATS) / _BEATS


def bobbing(image: Image, reach: int) -> Callable[[float], Image]:
    """`image` going up and down by `reach`."""
    width, height = image.size

    def image_at(now: float) -> Image:
        down = round(reach * math.sin(math.floor(now * _BEATS) % 8 * math.pi / 4))
        return Group((width, height + 2 * reach), ((image, (0, reach + down)),))

    return image_at


@dataclass(frozen=True, slots=True)
class _Hop:
    began: float
    seconds: float
    start: Point
    height: int


class Hops:
    """Things on a page that are hopping, by their owner. With less motion nothing does."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._hops: dict[Hashable, _Hop] = {}

    def start(self, owner: Hashable, height: int, start: Point = (0, 0), seconds: float = 0.6) -> None:
        """It bounces twice on its way to its place, from `start` away."""
        if not self._app.store.settings.less_motion:
            self._hops[owner] = _Hop(self._app.clock(), seconds, start, height)

    def update(self) -> bool:
        now, was_moving = self._app.clock(), bool(self._hops)
        self._hops = {owner: hop for owner, hop in self._hops.items() if now < hop.began + hop.seconds}
        return was_moving

    def offsets(self) -> dict[Hashable, Point]:
        offsets: dict[Hashable, Point] = {}
        for owner, hop in self._hops.items():
            left = max(0.0, 1 - (self._app.clock() - hop.began) / hop.seconds)
            lift = hop.height * abs(math.sin(left * 2 * math.pi)) * (0.3 + left)
            offsets[owner] = round(hop.start[0] * left**2), round(hop.start[1] * left**2 - lift)
        return offsets
