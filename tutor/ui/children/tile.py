"""A button with room for more than a word, and what a child is called on it."""

from collections.abc import Hashable

from tutor.progress.child import Child
from tutor.ui.buttons import Tone
from tutor.ui.geometry import Rect, columns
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


def tile_grid(page: Page, room: Rect, count: int, aspect: float) -> list[Rect]:
    """`count` tiles, `aspect` times as wide as they are tall, as large as `room` allows and centred in it."""
    gap = 2 * page.metrics.gap

    def width_with(across: int) -> int:
        tallest = (room.height + gap) // -(-count // across) - gap
        return min((room.width + gap) // across - gap, int(tallest * aspect))

    across = max(range(1, count + 1), key=width_with)
    width, down = width_with(across), -(-count // across)
    height = int(width / aspect)
    top = room.centery - (down * (height + gap) - gap) // 2
    rects = []
    for row, first in enumerate(range(0, count, across)):
        line = Rect(room.left, top + row * (height + gap), room.width, height)
        rects += columns(line, min(across, count - first), gap, width)
    return rects
