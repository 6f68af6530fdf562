"""The one type scale, and the other sizes that follow from the window and the settings."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from tutor.ui.geometry import Rect
from tutor.ui.theme import CardStyle

MIN_SIZE = (800, 600)
MIN_UPRIGHT_SIZE = (768, 960)


@dataclass(frozen=True)
class Metrics:
    size: tuple[int, int]
    card_style: CardStyle = field(default_factory=CardStyle)
    large_text: bool = False
    projector: bool = False

    @property
    def window(self) -> Rect:
        return Rect(0, 0, *self.size)

    @cached_property
    def scale(self) -> float:
        """1 at 1280x720. A screen that is held upright has height to make up for its width."""
        return min(self.size[0] / (950 if self.upright else 1100), self.size[1] / 720)

    @property
    def upright(self) -> bool:
        return is_upright(self.size)

    @cached_property
    def px(self) -> Callable[[float], int]:
        """`px(10)` is what 10 pixels at 1280x720 come to. A layout asks hundreds of times."""
        scale = self.scale
        return lru_cache(maxsize=256)(lambda at_720: max(1, round(at_720 * scale)))

    @cached_property
    def text(self) -> int:
        """The smallest text there is."""
        if self.projector:
            return math.ceil(min(self.size[1], self.size[0] * 3 / 4) / 22)
        return round(max(16, 22 * self.scale) * (1.25 if self.large_text else 1))

    @cached_property
    def speech(self) -> int:
        return max(self.text, self.px(32 if self.large_text else 27))

    @cached_property
    def title(self) -> int:
        return max(self.text, self.px(38))

    @cached_property
    def line(self) -> int:
        return line_height(self.text)

    @cached_property
    def button(self) -> int:
        """The least height of a button."""
        return max(44, self.px(56), self.line + self.gap)

    @cached_property
    def gap(self) -> int:
        return self.px(10)

    @cached_property
    def radius(self) -> int:
        return self.px(14)

    @cached_property
    def cramped(self) -> bool:
        """Whether the text is so large for this window that the screens must save room."""
        return self.size[0] < 42 * self.text


def is_upright(size: tuple[float, float]) -> bool:
    return size[1] >= 1.25 * size[0]


def size_to_lay_out(window: tuple[int, int]) -> tuple[int, int]:
    """The window's size, unless that is less than the screens are made for."""
    least = MIN_UPRIGHT_SIZE if window[1] >= MIN_UPRIGHT_SIZE[1] else MIN_SIZE
    return max(window[0], least[0]), max(window[1], least[1])


@cache
def line_height(size: int) -> int:
    return round(size * 1.3)
