"""A menu of large tiles, each with an icon over its words."""

from collections.abc import Sequence

from tutor.ui import theme
from tutor.ui.art import icons
from tutor.ui.buttons import Button
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.geometry import Rect, square, take
from tutor.ui.page import Page


def place_tiles(page: Page, room: Rect, buttons: Sequence[Button]) -> None:
    metrics = page.metrics
    longest = max(page.measure(word, bold=True).width for button in buttons for word in button.label.split())
    rects = tile_grid(page, room, len(buttons), 1.4, least_width=longest + 2 * metrics.gap)
    for button, rect in zip(buttons, rects, strict=True):
        assert button.action
        face = tile(page, button.key, rect, button.label, button.action)
        inside = face.inflate(-2 * metrics.gap, -2 * metrics.gap)
        words = take(inside, "bottom", 2 * metrics.line)
        page.text(words, button.label, size=metrics.speech, bold=True, owner=button.key)
        size = min(inside.height, metrics.px(104))
        icon = icons.icon(button.icon, size, theme.FELT)
        page.picture(square(size, midbottom=inside.midbottom), icon, solid=True, owner=button.key)
