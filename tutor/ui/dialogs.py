"""Small screens over another: a message, a question, a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Point, Rect, square, take
from tutor.ui.page import Action, Page
from tutor.words.language import _


class Dialog(Screen):
    """The guide's words and some buttons, each of which closes it first. The first is the default.

    Both are given as functions, so that they follow the language.
    """

    is_dialog = True

    def __init__(
        self, app: App, words: Callable[[], str], buttons: Callable[[], list[Button]], mood: str = "talk"
    ) -> None:
        super().__init__(app)
        self._words, self._buttons, self._mood = words, buttons, mood
        self._panel = Rect()

    def lay_out(self, page: Page) -> None:
        metrics, words = page.metrics, self._words()
        pad = 2 * metrics.gap
        room = metrics.window.inflate(-4 * pad, -4 * pad)
        width = min(room.width, metrics.text * (44 if len(words) > 240 else 32))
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
        inside = Rect(0, 0, width, min(room.height, said + rects[-1].bottom)).move_to(center=room.center)
        self._panel = inside.inflate(2 * pad, 2 * pad)
        page.panel(self._panel, radius=metrics.px(24), shadow=True)
        row = take(inside, "bottom", rects[-1].bottom, pad)
        if guide:
            spot = square(guide, center=take(inside, "left", guide, pad).center)
            page.picture(spot, figures.guide(self._mood, guide), solid=True)
        if words:
            page.text(inside, words, size=metrics.speech, anchor="midleft", trim=len(words) > 240)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*row.topleft))
        page.default, page.speech = buttons[0].key, words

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


def tell(app: App, words: Callable[[], str], mood: str = "talk") -> None:
    app.open(Dialog(app, words, lambda: [close_button(_("OK"), "check")], mood))


def confirm(app: App, words: Callable[[], str], yes: Callable[[], Button]) -> None:
    """Asks before something that cannot be undone. Enter answers no."""
    app.open(Dialog(app, words, lambda: [close_button(_("No"), "cross", Tone.PLAIN), yes()], "ask"))


def menu(app: App, buttons: Callable[[], list[Button]]) -> None:
    app.open(Dialog(app, str, lambda: [*buttons(), close_button(_("Back"))]))
