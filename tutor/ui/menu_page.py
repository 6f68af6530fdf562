"""What the screens away from the table share: the meadow, a header, a sheet of paper, and turning pages."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.ui.app import App
from tutor.ui.art import scenery
from tutor.ui.buttons import Button
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.page import Page
from tutor.words.language import _

_TURNS: dict[str, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}


def meadow(page: Page, tall: bool = False) -> Rect:
    """Covers the window, and returns the room on it. With `tall` that is the whole height."""
    metrics = page.metrics
    page.picture(metrics.window, scenery.meadow(metrics.size))
    room = metrics.window.inflate(-3 * metrics.gap, -3 * metrics.gap)
    return room.inflate(
        min(0, metrics.px(1500) - room.width), 0 if tall else min(0, metrics.px(900) - room.height)
    )


def menu_page(
    page: Page,
    app: App,
    title: str,
    extra_buttons: Sequence[Button] = (),
    tall: bool = False,
    trim: bool = False,
) -> Rect:
    """Returns the room on the paper. `trim` is for a title that a user has written."""
    metrics, room = page.metrics, meadow(page, tall)
    header = take(room, "top", metrics.button, metrics.gap)
    back = Button("back", _("Back"), "back", lambda: app.screen.back())
    back.place(page, take(header, "left", back.width(page), metrics.gap))
    for button in (app.language_button(), *extra_buttons):
        button.place(page, take(header, "right", button.width(page), metrics.gap))
    if app.voice.on:
        speaker = Button("read-aloud", _("Read aloud"), "sound", app.say_again)
        speaker.place_icon(page, take(header, "right", header.height, metrics.gap))
    middle = header.inflate(-2 * abs(header.centerx - room.centerx), 0).move_to(centerx=room.centerx)
    words = page.measure(title, metrics.title, bold=True).width
    box = middle if words <= middle.width else header
    page.panel(box.inflate(min(0, words + 5 * metrics.gap - box.width), 0), radius=box.height)
    page.text(box.inflate(-2 * metrics.gap * trim, 0), title, size=metrics.title, bold=True, trim=trim)
    page.panel(room, radius=metrics.px(24), shadow=True)
    page.speech = title
    pad = metrics.gap * (2 if metrics.cramped else 4)
    return room.inflate(-pad, -pad)


class Pager:
    """`index` is the page in view, from 0."""

    def __init__(self) -> None:
        self.index = 0
        self._count = 1

    def place(self, page: Page, rect: Rect, count: int) -> None:
        """Call it before reading `index`, which it keeps below `count`. One page needs no buttons."""
        self._count = max(1, count)
        self._turn(0)
        if count < 2:
            return
        before = Button("previous", _("Previous"), "back", partial(self._turn, -1) if self.index else None)
        after = Button("next", _("Next"), "next", partial(self._turn, 1) if self.index < count - 1 else None)
        where = _("{number} of {count}").format(number=self.index + 1, count=count)
        width = max(before.width(page), after.width(page))
        needed = 2 * width + page.measure(where).width + 4 * page.metrics.gap
        place: Callable[[Button, Page, Rect], None] = Button.place
        if needed > rect.width:  # only the arrows
            place, needed, width = Button.place_icon, needed - 2 * (width - rect.height), rect.height
        row = rect.inflate(min(0, needed - rect.width), 0)
        page.panel(row)
        place(before, page, take(row, "left", width))
        place(after, page, take(row, "right", width))
        page.text(row, where)

    def key(self, press: KeyPress) -> bool:
        """Page Up and Page Down, as a clicker sends them. Returns whether the key was one."""
        self._turn(_TURNS.get(press.key, 0))
        return press.key in _TURNS

    def _turn(self, pages: int) -> None:
        self.index = min(max(0, self.index + pages), self._count - 1)
