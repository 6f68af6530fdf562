"""The bars of a table: the guide and her words at the top, and the toolbar at the bottom."""

from collections.abc import Callable

from tutor.ui import theme
from tutor.ui.art import figures, scenery
from tutor.ui.art.svg import hexed, svg
from tutor.ui.buttons import Button, stacked_height
from tutor.ui.geometry import Rect, Size, square, take
from tutor.ui.images import Image
from tutor.ui.metrics import line_height
from tutor.ui.page import Page

GUIDE = "guide"
SHADE = (6, 36, 32, 120)
_SPEECH_LINES = 3


def background(page: Page) -> Rect:
    """Covers the window in felt, and returns the room on it."""
    metrics = page.metrics
    page.picture(metrics.window, scenery.felt(metrics.size))
    return metrics.window.inflate(-2 * metrics.gap, -2 * metrics.gap)


def guide(
    page: Page,
    room: Rect,
    speech: str,
    mood: str,
    title: str = "",
    progress: tuple[int, int] | None = None,
) -> Rect:
    """Takes the top of `room`, and returns where the guide stands. Long words push the table down."""
    metrics, gap = page.metrics, page.metrics.gap
    heading = gap if metrics.cramped else metrics.line
    # At the projector the cards need the room more than the table needs to stand still.
    least = (_SPEECH_LINES - metrics.projector) * metrics.line + gap
    size = min(least + heading, metrics.px(130))
    width = room.width - size - 5 * gap
    needed = page.measure(speech, width=width).height + gap
    top = take(room, "top", heading + min(max(least, needed), room.height // 2), gap)
    spot = square(size, bottomleft=(top.left, top.top + least + heading))
    top.width, top.left = top.width - size - gap, spot.right + gap
    _heading(page, take(top, "top", heading), "" if metrics.cramped else title, progress)
    if speech:
        border = {"oops": theme.CORAL, "happy": theme.LEAF, "cheer": theme.SUN, "point": theme.SUN}.get(mood)
        page.panel(top, radius=metrics.px(20), border=border, shadow=True)
        tail = Rect(0, 0, 2 * gap, 2 * gap).move_to(
            midright=(top.left + metrics.px(5), top.top + least * 2 // 5)
        )
        page.picture(tail, _tail(tail.size))
        page.text(top.inflate(-4 * gap, -gap), speech, size=metrics.speech, anchor="midleft")
    page.picture(spot, figures.guide(mood, size), solid=True, owner=GUIDE)
    page.speech = speech
    return spot


def toolbar(
    page: Page,
    room: Rect,
    always: list[Button],
    if_room: list[Button],
    actions: list[Button],
    more: Callable[[list[Button]], Button],
) -> None:
    """Takes the bottom of `room`. `always` keep their places on the left, and `actions` go on the right.

    What there is no room for is handed to `more`, which gives the button for a menu.
    """
    metrics, gap = page.metrics, page.metrics.gap
    stacked = metrics.size[0] < 64 * metrics.text
    bar = take(room, "bottom", max(metrics.button, stacked_height(page) if stacked else 0), gap)
    page.panel(Rect(0, bar.top - gap * 3 // 4, metrics.size[0], bar.height + 2 * gap), SHADE, radius=1)

    def width(buttons: list[Button], stack: bool = stacked) -> int:
        return sum(button.width(page, stack) + gap for button in buttons)

    def shown(count: int) -> list[Button]:
        return [*always, *if_room[:count], *([more(if_room[count:])] if if_room[count:] else [])]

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


def _heading(page: Page, box: Rect, title: str, progress: tuple[int, int] | None) -> None:
    metrics = page.metrics
    box = box.inflate(-2 * metrics.gap, 0)
    if progress and progress[1]:
        done, steps = progress
        track = take(
            box, "right", min(box.width // 3, steps * metrics.px(34)) if title else box.width, metrics.gap
        )
        height, each = metrics.px(10 if title else 6), track.width / steps
        for step in range(steps):
            dash = Rect(int(track.left + step * each), 0, max(2, int(each) - metrics.px(5)), height)
            dash.centery = track.centery - metrics.px(2)
            page.panel(dash, theme.SUN if step < done else (255, 255, 255, 70))
    if title:
        page.text(box, title, theme.WHITE, bold=True, anchor="midleft", trim=True)


def _tail(size: Size) -> Image:
    return svg(f'<path d="M0 6 10 0V10Z" fill="{hexed(theme.PAPER)}"/>', size, (10, 10))
