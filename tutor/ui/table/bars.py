"""What the screens with a table share: the background, a toolbar, and small labels."""

from collections.abc import Callable

from tutor.ui import theme
from tutor.ui.art import places
from tutor.ui.buttons import Button, stacked_height
from tutor.ui.geometry import Rect, take
from tutor.ui.metrics import line_height
from tutor.ui.page import Page

SHADE = (8, 20, 28, 110)


def background(page: Page, course: str = "basic") -> Rect:
    """Covers the window with the course's table, and returns the room on it."""
    metrics = page.metrics
    page.picture(metrics.window, places.table(course, metrics.size))
    return metrics.window.inflate(-2 * metrics.gap, -2 * metrics.gap)


def strip(page: Page, room: Rect) -> tuple[Rect, bool]:
    """Takes a toolbar's room off the bottom. Returns it, and whether icons go over their words there."""
    metrics, gap = page.metrics, page.metrics.gap
    stacked = metrics.size[0] < 64 * metrics.text
    bar = take(room, "bottom", max(metrics.button, stacked_height(page) if stacked else 0), gap)
    page.panel(Rect(0, bar.top - gap * 3 // 4, metrics.size[0], bar.height + 2 * gap), SHADE, radius=1)
    return bar, stacked


def toolbar(
    page: Page,
    room: Rect,
    always: list[Button],
    if_room: list[Button],
    actions: list[Button],
    more: Callable[[list[Button]], Button] | None = None,
) -> None:
    """Takes the bottom of `room`. `always` keep their places on the left, and `actions` go on the right.

    What there is no room for is handed to `more`, which gives the button for a menu.
    """
    metrics, gap = page.metrics, page.metrics.gap
    bar, stacked = strip(page, room)

    def width(buttons: list[Button], stack: bool = stacked) -> int:
        return sum(button.width(page, stack) + gap for button in buttons)

    def shown(count: int) -> list[Button]:
        return [*always, *if_room[:count], *([more(if_room[count:])] if more and if_room[count:] else [])]

    kept = max(width(actions), bar.width * 3 // 10)
    count = max((n for n in range(len(if_room) + 1) if width(shown(n)) + kept <= bar.width), default=0)
    for button in shown(count):
        button.place(page, take(bar, "left", button.width(page, stacked), gap), stacked)
    stack = width(actions, False) > bar.width + gap
    spare = max(0, bar.width + gap - width(actions, stack)) // max(1, len(actions))
    places = [
        take(
            bar,
            "right",
            b.width(page, stack) + min(spare, max(0, metrics.px(230) - b.width(page, stack))),
            gap,
        )
        for b in reversed(actions)
    ]
    for button, place in zip(actions, reversed(places), strict=True):
        button.place(page, place, stack)


def pill(page: Page, box: Rect, words: str, colour: theme.Colour = theme.SUN, anchor: str = "center") -> Rect:
    """A word or two on a small label."""
    size = (
        page.measure(words, bold=True).width + page.metrics.gap + page.metrics.px(4),
        line_height(page.metrics.text),
    )
    rect = Rect(0, 0, *size).move_to(**{anchor: getattr(box, anchor)})
    page.panel(rect, colour)
    page.text(rect, words, bold=True)
    return rect
