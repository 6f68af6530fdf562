"""What a page shows while it has nothing to list: Ulla, a few words, and the way on."""

from collections.abc import Sequence

from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.buttons import Button, flow_buttons
from tutor.ui.geometry import Rect, square, take
from tutor.ui.page import Page


def place_invitation(
    page: Page, room: Rect, words: str, buttons: Sequence[Button] = (), is_trouble: bool = False
) -> None:
    """The first button is the default. Ulla gives way where room is short."""
    metrics, gap = page.metrics, page.metrics.gap
    width = min(room.width, 28 * metrics.speech)
    rects = flow_buttons(page, list(buttons), room.width, metrics.px(240)) if buttons else []
    below = rects[-1].bottom + 3 * gap if rects else 0
    height = min(page.measure(words, metrics.speech, width=width).height, room.height - below)
    owl = min(metrics.px(170), room.height - below - height - 2 * gap)
    above = owl + gap if owl >= metrics.button else 0
    block = room.aligned(room.width, above + height + below, "center")
    if above:
        spot = square(owl, center=take(block, "top", owl, gap).center)
        page.picture(spot, figures.guide("oops" if is_trouble else "talk", owl), solid=True)
    box = take(block, "top", height, 3 * gap).aligned(width, height, "center")
    page.text(box, words, theme.BERRY if is_trouble else theme.INK, metrics.speech)
    for button, rect in zip(buttons, rects, strict=True):
        button.place(page, rect.move(*block.topleft))
    if buttons:
        page.default = buttons[0].key
