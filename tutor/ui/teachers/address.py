"""The address of the school's copy of the browser app, which every link begins with."""

from functools import partial

from tutor.cards.malformed import Malformed
from tutor.progress.work.link import MOST_ADDRESS, tidy_address
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.clicker import BLANK_KEYS
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import columns, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.text import is_in_font
from tutor.ui.text_field import place_field
from tutor.words.errors import describe
from tutor.words.language import _


def address_of(app: App) -> str:
    """The one that the teacher has written, or else the browser app's own. Empty if there is neither."""
    try:
        return tidy_address(app.store.settings.site_address or app.platform.links.own_address)
    except Malformed:
        return ""


class AddressScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = app.store.settings.site_address
        self._error: Malformed | None = None

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = menu_page(page, self.app, _("Address"))
        room = room.inflate(min(0, 40 * metrics.text - room.width), 0)
        page.speech = question = _("Where do the pupils open the browser app?")
        height = page.measure(question, metrics.speech, True, room.width).height
        page.text(take(room, "top", height + 2 * gap, gap), question, size=metrics.speech, bold=True)
        place_field(page, take(room, "top", metrics.button + gap, gap), question, self._text, self._replace)
        hint = describe(self._error) if self._error else _("Type or paste it. It is remembered.")
        page.text(take(room, "top", 2 * metrics.line, gap), hint, theme.BERRY if self._error else theme.MUTED)
        buttons = [
            Button("clear", _("Clear"), "erase", partial(self._replace, "") if self._text else None),
            Button("done", _("Done"), "check", self._save, Tone.PRIMARY),
        ]
        rects = columns(take(room, "top", metrics.button, 2 * gap), 2, gap, metrics.px(260))
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect)
        how = _("If the school has no copy yet, its IT staff can make one with:")
        page.text(room, f"{how}\nrummy-tutor web --out site", theme.MUTED, anchor="midbottom")
        page.default = "done"

    def key(self, press: KeyPress) -> bool:
        if press.key == Key.BACKSPACE:
            self._replace(self._text[:-1])
        return press.key in (Key.BACKSPACE, *BLANK_KEYS)

    def typed(self, text: str) -> None:
        if not text.isspace():
            self.app.focus.visible = False
            self._replace(self._text + text)

    def pasted(self, text: str) -> None:
        self._replace(text.partition("#")[0])

    def _replace(self, text: str) -> None:
        letters = (each for each in text.strip()[:MOST_ADDRESS] if each.isprintable() and is_in_font(each))
        self._text, self._error = "".join(letters), None

    def _save(self) -> None:
        try:
            self.app.change(site_address=self._text and tidy_address(self._text))
        except Malformed as error:
            self._error = error
        else:
            self.app.close()
