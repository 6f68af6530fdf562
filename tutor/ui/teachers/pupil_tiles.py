"""Pupils as small tiles with a face and two lines, a class to a page or two."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tutor.ui.adults.rows import row_height
from tutor.ui.art import figures
from tutor.ui.buttons import Tone
from tutor.ui.children.tile import tile
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import Pager
from tutor.ui.page import Action, Page


class PupilTile(NamedTuple):
    key: Hashable
    picture: str
    name: str
    detail: str
    action: Action
    tone: Tone = Tone.PLAIN


def place_pupils(page: Page, room: Rect, pupils: Sequence[PupilTile], pager: Pager) -> None:
    metrics, gap = page.metrics, page.metrics.px(6)
    height = 2 * metrics.line + metrics.gap
    across = max(1, room.width // (height + 8 * metrics.text))
    height = min(height + metrics.gap, row_height(height, -(-len(pupils) // across), room.height, gap))
    footer = room
    if len(pupils) > across * ((room.height + gap) // (height + gap)):
        footer = take(room, "bottom", metrics.button, gap)
    holds = across * max(1, (room.height + gap) // (height + gap))
    pager.place(page, footer, -(-len(pupils) // holds))
    shown = pupils[pager.index * holds :][:holds]
    for first in range(0, len(shown), across):
        rects = columns(take(room, "top", height, gap), across, gap)
        for pupil, rect in zip(shown[first:], rects, strict=False):
            _place(page, rect, pupil)


def _place(page: Page, rect: Rect, pupil: PupilTile) -> None:
    metrics, key = page.metrics, pupil.key
    face = tile(page, key, rect, f"{pupil.name}. {pupil.detail}", pupil.action, pupil.tone)
    inside = face.inflate(-metrics.gap, 2 * metrics.line - face.height)
    size = inside.height * 3 // 4
    spot = square(size, center=take(inside, "left", size, metrics.px(6)).center)
    page.picture(spot, figures.face(pupil.picture, size), solid=True, owner=key)
    page.text(
        take(inside, "top", metrics.line), pupil.name, bold=True, anchor="midleft", trim=True, owner=key
    )
    page.text(inside, pupil.detail, anchor="midleft", trim=True, owner=key)
