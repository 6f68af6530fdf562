"""Points, sizes and rectangles, in whole pixels."""

from collections.abc import Iterable

Point = tuple[int, int]
Size = tuple[int, int]
Box = tuple[int, int, int, int]


class Rect:
    """Setting an edge, a corner or the centre moves it, and keeps its size."""

    __slots__ = ("height", "left", "top", "width")

    def __init__(self, left: int = 0, top: int = 0, width: int = 0, height: int = 0) -> None:
        self.left = left
        self.top = top
        self.width = width
        self.height = height

    def __repr__(self) -> str:
        return f"Rect{self.box}"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Rect)
            and self.left == other.left
            and self.top == other.top
            and self.width == other.width
            and self.height == other.height
        )

    def __bool__(self) -> bool:
        return bool(self.width and self.height)

    @property
    def box(self) -> Box:
        return self.left, self.top, self.width, self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @right.setter
    def right(self, x: int) -> None:
        self.left = x - self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @bottom.setter
    def bottom(self, y: int) -> None:
        self.top = y - self.height

    @property
    def centerx(self) -> int:
        return self.left + self.width // 2

    @centerx.setter
    def centerx(self, x: int) -> None:
        self.left = x - self.width // 2

    @property
    def centery(self) -> int:
        return self.top + self.height // 2

    @centery.setter
    def centery(self, y: int) -> None:
        self.top = y - self.height // 2

    @property
    def center(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def topleft(self) -> Point:
        return self.left, self.top

    @property
    def midtop(self) -> Point:
        return self.centerx, self.top

    @property
    def topright(self) -> Point:
        return self.right, self.top

    @property
    def midleft(self) -> Point:
        return self.left, self.centery

    @property
    def midright(self) -> Point:
        return self.right, self.centery

    @property
    def bottomleft(self) -> Point:
        return self.left, self.bottom

    @property
    def midbottom(self) -> Point:
        return self.centerx, self.bottom

    @property
    def bottomright(self) -> Point:
        return self.right, self.bottom

    def copy(self) -> "Rect":
        return Rect(self.left, self.top, self.width, self.height)

    def move(self, dx: int, dy: int) -> "Rect":
        return Rect(self.left + dx, self.top + dy, self.width, self.height)

    def move_to(self, **anchors: Point | int) -> "Rect":
        """`rect.move_to(midleft=(x, y))` or `rect.move_to(top=y)`."""
        moved = Rect(self.left, self.top, self.width, self.height)
        for anchor, at in anchors.items():
            if isinstance(at, int):
                setattr(moved, anchor, at)
            else:
                across, down = _ANCHORS[anchor]
                moved.left, moved.top = at[0] - self.width * across // 2, at[1] - self.height * down // 2
        return moved

    def aligned(self, width: int, height: int, anchor: str) -> "Rect":
        """A rectangle of that size which shares its `anchor` with this one."""
        across, down = _ANCHORS[anchor]
        left = self.left + self.width * across // 2 - width * across // 2
        return Rect(left, self.top + self.height * down // 2 - height * down // 2, width, height)

    def inflate(self, dx: int, dy: int) -> "Rect":
        """Grown about its centre by `dx` and `dy` in all."""
        return Rect(self.left - int(dx / 2), self.top - int(dy / 2), self.width + dx, self.height + dy)

    def union(self, other: "Rect") -> "Rect":
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(self.left + self.width, other.left + other.width)
        return Rect(left, top, right - left, max(self.top + self.height, other.top + other.height) - top)

    def unionall(self, others: Iterable["Rect"]) -> "Rect":
        whole = self
        for other in others:
            whole = whole.union(other)
        return whole

    def clamp(self, area: "Rect") -> "Rect":
        """Moved inside `area`, or centred on it where it is too large."""
        moved = self.move_to(center=area.center)
        if self.width < area.width:
            moved.left = min(max(self.left, area.left), area.right - self.width)
        if self.height < area.height:
            moved.top = min(max(self.top, area.top), area.bottom - self.height)
        return moved

    def collidepoint(self, point: Point) -> bool:
        return 0 <= point[0] - self.left < self.width and 0 <= point[1] - self.top < self.height

    def colliderect(self, other: "Rect") -> bool:
        return (
            self.left < other.left + other.width
            and other.left < self.left + self.width
            and self.top < other.top + other.height
            and other.top < self.top + self.height
            and bool(self and other)
        )

    def contains(self, other: "Rect") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and other.left + other.width <= self.left + self.width
            and other.top + other.height <= self.top + self.height
        )


# How many halves of the width and the height lie before each anchor.
_ANCHORS = {
    "topleft": (0, 0), "midtop": (1, 0), "topright": (2, 0),
    "midleft": (0, 1), "center": (1, 1), "midright": (2, 1),
    "bottomleft": (0, 2), "midbottom": (1, 2), "bottomright": (2, 2),
}  # fmt: skip


def square(size: int, **anchor: Point) -> Rect:
    """`square(40, midleft=box.midleft)`."""
    ((name, (x, y)),) = anchor.items()
    across, down = _ANCHORS[name]
    return Rect(x - size * across // 2, y - size * down // 2, size, size)


def columns(area: Rect, count: int, gap: int, widest: int = 100_000) -> list[Rect]:
    """`count` equal columns, centred in `area`."""
    width = min(widest, (area.width - gap * (count - 1)) // count)
    left = area.centerx - (width * count + gap * (count - 1)) // 2
    return [Rect(left + index * (width + gap), area.top, width, area.height) for index in range(count)]


def take(area: Rect, side: str, amount: int, gap: int = 0) -> Rect:
    """Cuts a strip off the top, bottom, left or right of `area`, which shrinks, and returns the strip."""
    left, top, width, height = area.left, area.top, area.width, area.height
    if side in ("top", "bottom"):
        area.height = max(0, height - amount - gap)
        area.top += height - area.height if side == "top" else 0
        return Rect(left, top if side == "top" else top + height - amount, width, amount)
    area.width = max(0, width - amount - gap)
    area.left += width - area.width if side == "left" else 0
    return Rect(left if side == "left" else left + width - amount, top, amount, height)
