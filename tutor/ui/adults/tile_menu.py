"""A menu of large tiles, each with a picture, a name and a line on what lies behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.art import icons
from tutor.ui.art.stops import GROUNDS
from tutor.ui.buttons import Button
from tutor.ui.children.tile import tile
from tutor.ui.geometry import Rect, Size, columns, square, take
from tutor.ui.page import Page

MenuItem = tuple[Button, str]  # with its caption


class _Look(NamedTuple):
    """The same for all the tiles of a menu."""

    across: int
    size: int  # of the names
    has_captions: bool


def place_tiles(page: Page, room: Rect, items: Sequence[MenuItem]) -> None:
    """Where room is short, the names shrink and then the captions go."""
    metrics, gap = page.metrics, _gap(page)
    counts = (2, 1, 3) if len(items) % 3 or metrics.upright else (3, 2, 1)
    looks = [
        _Look(across, size, has_captions)
        for has_captions in (True, False)
        for across in counts
        for size in (metrics.speech, metrics.text)
    ]
    look = next((look for look in looks if _fits(page, room, items, look)), _Look(2, metrics.text, False))
    width, height = _tile_size(page, room, len(items), look)
    room = room.aligned(room.width, -(-len(items) // look.across) * (height + gap) - gap, "center")
    for first in range(0, len(items), look.across):
        row = items[first : first + look.across]
        for at, rect in enumerate(columns(take(room, "top", height, gap), len(row), gap, width), first):
            _place(page, rect, items[at], look, GROUNDS[at % len(GROUNDS)])
    page.clicker_order = [*(button.key for button, _caption in items), "back"]


def _gap(page: Page) -> int:
    return page.metrics.gap * (2 if page.metrics.cramped else 3) // 2


def _tile_size(page: Page, room: Rect, count: int, look: _Look) -> Size:
    gap, down = _gap(page), -(-count // look.across)
    height = min((room.height + gap) // down - gap, page.metrics.px(190))
    return (room.width + gap) // look.across - gap, height


def _parts(page: Page, rect: Rect) -> tuple[Rect, Rect]:
    """The places of the picture and the words."""
    gap = _gap(page)
    inside = rect.inflate(-2 * gap, -page.metrics.gap)
    size = min(inside.height - gap, inside.width // 4, page.metrics.px(92))
    return square(size, center=take(inside, "left", size, gap).center), inside


def _heights(page: Page, item: MenuItem, look: _Look, width: int) -> tuple[int, int]:
    button, caption = item
    name = page.measure(button.label, look.size, True, width).height
    return name, page.measure(caption, width=width).height if look.has_captions else 0


def _fits(page: Page, room: Rect, items: Sequence[MenuItem], look: _Look) -> bool:
    words = _parts(page, Rect(0, 0, *_tile_size(page, room, len(items), look)))[1]
    return all(
        sum(_heights(page, item, look, words.width)) <= words.height
        and not page.measure(item[0].label, look.size, True, words.width).broken
        and not (look.has_captions and page.measure(item[1], width=words.width).broken)
        for item in items
    )


def _place(page: Page, rect: Rect, item: MenuItem, look: _Look, ground: theme.Colour) -> None:
    button, caption = item
    assert button.action
    tile(page, button.key, rect, button.label, button.action)
    spot, words = _parts(page, rect.move(0, -page.metrics.px(2)))
    page.picture(spot, icons.on_disc(button.icon, spot.width, ground), solid=True, owner=button.key)
    name, below = _heights(page, item, look, words.width)
    words = words.aligned(words.width, name + below, "center")
    page.text(take(words, "top", name), button.label, theme.INK, look.size, True, "midleft", owner=button.key)
    if below:
        page.text(words, caption, theme.MUTED, anchor="topleft", owner=button.key)
