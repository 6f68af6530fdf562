"""A button with room for more than a word, and what a child is called on it."""

from collections.abc import Hashable

from tutor.progress.child import Child
from tutor.ui.buttons import Tone
from tutor.ui.geometry import Rect, Size, columns
from tutor.ui.page import Action, Control, Page
from tutor.words.language import _


def name_of(child: Child) -> str:
    return child.name or _("No name")


def tile(page: Page, key: Hashable, rect: Rect, label: str, action: Action, tone: Tone = Tone.PLAIN) -> Rect:
    """Returns its face. What is put there needs `owner=key`, to sink with it when it is pressed."""
    metrics, (colour, edge, _ink) = page.metrics, tone.value
    face = Rect(*rect.topleft, rect.width, rect.height - metrics.px(4))
    page.panel(rect, edge)
    page.panel(face.inflate(-2 * metrics.px(1), -2 * metrics.px(1)), colour, owner=key)
    page.controls.append(Control(key, rect.copy(), label, action, is_button=True))
    return face


def tile_grid(page: Page, room: Rect, count: int, aspect: float, least_width: int = 0) -> list[Rect]:
    """`count` tiles, `aspect` times as wide as they are tall, as large as `room` allows and centred in it.

    Tiles that would be narrower than `least_width` are widened.
    """
    gap = 2 * page.metrics.gap

    def widest(across: int) -> int:
        return (room.width + gap) // across - gap

    def width_with(across: int) -> int:
        tallest = (room.height + gap) // -(-count // across) - gap
        return min(widest(across), int(tallest * aspect))

    across = max(range(1, count + 1), key=lambda across: (widest(across) >= least_width, width_with(across)))
    width, down = max(width_with(across), least_width), -(-count // across)
    return centred_rows(room, count, (across, down), (width, int(width_with(across) / aspect)), gap)


def centred_rows(room: Rect, count: int, grid: tuple[int, int], size: Size, gap: int) -> list[Rect]:
    """`grid` is how many there is room for across and down."""
    (across, down), (width, height) = grid, size
    top = room.centery - (down * (height + gap) - gap) // 2
    rects = []
    for row, first in enumerate(range(0, count, across)):
        line = Rect(room.left, top + row * (height + gap), room.width, height)
        rects += columns(line, min(across, count - first), gap, width)
    return rects
