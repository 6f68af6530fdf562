"""Where a course's road winds over the ground, and where its stops stand on it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from tutor.ui.art import places
from tutor.ui.art.svg import hexed, mixed, svg
from tutor.ui.geometry import Box, Point, Rect, Size, square
from tutor.ui.images import Group, Image
from tutor.ui.metrics import Metrics, is_upright
from tutor.ui.theme import WHITE

_SMALLEST_STOP = 56


@dataclass(frozen=True, slots=True)
class Road:
    """It goes to and fro in `down` rows of `across` stops. `caption` is the height kept under each stop."""

    box: Box
    across: int
    down: int
    stop: int
    caption: int
    titled: bool

    @classmethod
    def over(cls, area: Rect, count: int, metrics: Metrics, titled: bool) -> Self:
        """The road with the largest stops that holds `count` of them, or else the one that holds most."""
        caption = (2 if titled else 1) * metrics.line + metrics.gap
        roads = []
        for across in range(2, 9):
            for down in range(1, 7):
                width, height = area.width / (across + (0 if titled else 0.6)), area.height / down
                share = (
                    0.5 if titled and not metrics.projector else 0.7
                )  # the guide and the child stand beside it
                stop = min(width * share, height - caption - metrics.gap, height * 0.62, min(area.size) / 4)
                has_room_for_title = width >= 8.2 * metrics.text and stop >= metrics.px(80)
                if has_room_for_title if titled else stop >= _SMALLEST_STOP:
                    roads.append(cls(area.box, across, down, round(stop), caption, titled))
        return max(roads, key=lambda road: (min(road.holds, count), road.stop, -road.holds))

    @property
    def holds(self) -> int:
        return self.across * self.down

    @property
    def cell_width(self) -> int:
        return self.box[2] // self.across

    def spots(self, count: int) -> list[Rect]:
        """The first `count` stops. They stand in the same places whichever is the next."""
        left, _top, width, _height = self.box
        spots = []
        for index in range(count):
            row, column = divmod(index, self.across)
            along = (column + 0.5) / self.across
            x = left + width * (1 - along if row % 2 else along)
            spots.append(square(self.stop, center=(round(x), round(self._y(row, x)))))
        return spots

    def line(self, end: Point, rows: int) -> str:
        """As an SVG path, from the window's left edge to `end` in the last of `rows`."""
        left, _top, width, height = self.box
        bend = min(height / self.down * 0.62, width / 5)
        turns = left + bend * 0.65, left + width - bend * 0.65
        path, x = f"M-20 {self._y(0, -20):.0f}", -20.0
        for row in range(rows):
            goal = end[0] if row == rows - 1 else turns[1 - row % 2]
            xs = (x + (goal - x) * step / 32 for step in range(1, 33))
            path += "".join(f"L{at:.1f} {self._y(row, at):.1f}" for at in xs)
            x = goal
            if row < rows - 1:
                out = -bend if row % 2 else bend
                one, other = (self._y(r, x) for r in (row, row + 1))
                rise, fall = ((self._y(r, x + out / 50) - self._y(r, x)) * 50 for r in (row, row + 1))
                points = x + out, one + rise, x + out, other + fall, x, other
                path += "C" + " ".join(f"{number:.1f}" for number in points)
        return path

    def _y(self, row: int, x: float) -> float:
        left, top, width, height = self.box
        each = height / self.down
        swell = min((each - self.stop - self.caption) / 2, self.stop / 5)
        middle = top + each * row + (each - self.caption) / 2
        return middle + swell * math.sin((x - left) / width * 9 + row * 0.9 + 2.4)


@lru_cache(maxsize=2)
def ground(course: str, size: Size, line: str, width: int) -> Image:
    """The course's landscape with the road on it."""
    colour, edge = places.ROAD[course]
    top = int(size[1] * places.HORIZON)
    strokes = (
        (edge, width * 1.2, f'transform="translate(0 {width * 0.06:.1f})"'),
        (colour, width, ""),
        (mixed(colour, WHITE, 0.5), width / 8, f'stroke-dasharray="{width / 4} {width / 2}"'),
    )
    body = "".join(
        f'<path d="{line}" fill="none" stroke="{hexed(paint)}" stroke-width="{thick:.1f}" {more}/>'
        for paint, thick, more in strokes
    )
    road = svg(f'<g transform="translate(0 {-top})">{body}</g>', (size[0], size[1] - top))
    landscape = places.landscape(course, size, "low" if is_upright(size) else "high")
    # With the landscape's parts, not the landscape, a whole window is drawn once and not twice.
    return Group(size, (*landscape.parts, (road, (0, top))), opaque=True)
