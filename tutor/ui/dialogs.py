"""Small screens over another: a message, a question, a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures, icons
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Point, Rect, square, take
from tutor.ui.page import Action, Page
from tutor.words.language import _


class Note(NamedTuple):
    """Small print under a dialog's words, such as a file's name and folder. The voice says `spoken`."""

    icon: str
    heading: str
    words: str
    spoken: str = ""

    def height(self, page: Page, width: int) -> int:
        width -= page.metrics.line + 3 * page.metrics.gap
        heading = page.measure(self.heading, bold=True, width=width).height
        return heading + page.measure(self.words, width=width).height + 2 * page.metrics.gap

    def place(self, page: Page, rect: Rect) -> None:
        gap, side = page.metrics.gap, page.metrics.line
        page.panel(rect, theme.LIGHT_SAND)
        inside = rect.inflate(-2 * gap, -2 * gap)
        spot = square(side, topleft=take(inside, "left", side, gap).topleft)
        page.picture(spot, icons.icon(self.icon, side * 5 // 6, theme.FELT), solid=True)
        height = min(page.measure(self.heading, bold=True, width=inside.width).height, inside.height - side)
        page.text(take(inside, "top", height), self.heading, bold=True, anchor="topleft", trim=True)
        page.text(inside, self.words, theme.MUTED, anchor="topleft", trim=True)


class Dialog(Screen):
    """The guide's words and some buttons, each of which closes it first. The first is the default.

    All are given as functions, so that they follow the language.
    """

    is_dialog = True

    def __init__(
        self,
        app: App,
        words: Callable[[], str],
        buttons: Callable[[], list[Button]],
        mood: str = "talk",
        note: Callable[[], Note] | None = None,
    ) -> None:
        super().__init__(app)
        self._words, self._buttons, self._mood, self._note = words, buttons, mood, note
        self._panel = Rect()

    def lay_out(self, page: Page) -> None:
        metrics, words, note = page.metrics, self._words(), self._note and self._note()
        pad = 2 * metrics.gap
        room = metrics.window.inflate(-4 * pad, -4 * pad)
        width = min(room.width, metrics.text * (44 if len(words) > 240 else 36 if note else 32))
        buttons = [replace(b, action=b.action and partial(self._choose, b.action)) for b in self._buttons()]
        rects = flow_buttons(page, buttons, width, least=metrics.px(180))
        if not words:
            block = rects[0].unionall(rects)
            width, rects = block.width, [rect.move(-block.left, 0) for rect in rects]
        guide = metrics.px(130) if words and len(words) <= 240 else 0
        said = (
            max(guide, page.measure(words, metrics.speech, width=width - guide - pad).height) + pad
            if words
            else 0
        )
        noted = min(note.height(page, width) + pad, room.height - said - rects[-1].bottom) if note else 0
        inside = room.aligned(width, min(room.height, said + noted + rects[-1].bottom), "center")
        self._panel = inside.inflate(2 * pad, 2 * pad)
        page.panel(self._panel, radius=metrics.px(24), shadow=True)
        row = take(inside, "bottom", rects[-1].bottom, pad)
        if note:
            note.place(page, take(inside, "bottom", noted - pad, pad))
        if guide:
            spot = square(guide, center=take(inside, "left", guide, pad).center)
            page.picture(spot, figures.guide(self._mood, guide), solid=True)
        if words:
            page.text(inside, words, size=metrics.speech, anchor="midleft", trim=len(words) > 240)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*row.topleft))
        page.default = buttons[0].key
        page.speech = f"{words}\n{note.spoken}" if note and note.spoken else words

    def key(self, press: KeyPress) -> bool:
        """A clicker has no Esc."""
        if used := press.key in (Key.PAGE_DOWN, Key.PAGE_UP):
            self.back()
        return used

    def clicked_nothing(self, at: Point) -> None:
        if not self._panel.collidepoint(at):
            self.back()

    def _choose(self, action: Action) -> None:
        self.app.close()
        action()


def close_button(label: str, icon: str = "back", tone: Tone = Tone.PRIMARY) -> Button:
    return Button("close", label, icon, lambda: None, tone)


def tell(
    app: App, words: Callable[[], str], mood: str = "talk", note: Callable[[], Note] | None = None
) -> None:
    app.open(Dialog(app, words, lambda: [close_button(_("OK"), "check")], mood, note))


def confirm(app: App, words: Callable[[], str], yes: Callable[[], Button]) -> None:
    """Asks before something that cannot be undone. Enter answers no."""
    app.open(Dialog(app, words, lambda: [close_button(_("No"), "cross", Tone.PLAIN), yes()], "ask"))


def menu(app: App, buttons: Callable[[], list[Button]]) -> None:
    app.open(Dialog(app, str, lambda: [*buttons(), close_button(_("Back"))]))
