"""The first start, which asks for nothing but the language."""

from functools import partial

from tutor.ui.app import Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import meadow
from tutor.ui.page import Page
from tutor.words import language
from tutor.words.language import _


class WelcomeScreen(Screen):
    def lay_out(self, page: Page) -> None:
        metrics, room = page.metrics, meadow(page)
        room = room.inflate(0, min(0, metrics.px(600) - room.height))
        buttons = [
            Button(
                code,
                language.own_name(code),
                "language",
                partial(self._choose, code),
                Tone.PRIMARY if code == language.current() else Tone.PLAIN,
                metrics.title,
            )
            for code in language.available()
        ]
        page.text(take(room, "top", metrics.px(100)), _("Rummy Tutor"), size=metrics.px(68), bold=True)
        rects = [
            Rect(*rect.topleft, rect.width, rect.height + metrics.gap)
            for rect in flow_buttons(page, buttons, room.width, least=metrics.px(260))
        ]
        row = take(room, "bottom", rects[-1].bottom, 2 * metrics.gap)
        page.speech = _("Hello! I am Ulla. Which language shall we speak?")
        page.text(take(room, "bottom", 2 * metrics.line), page.speech, size=metrics.speech)
        page.picture(square(room.height, center=room.center), figures.guide("cheer", room.height), solid=True)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*row.topleft))
        page.default = language.current()

    def back(self) -> None:
        self._choose(language.current())

    def _choose(self, code: str) -> None:
        self.app.use_language(code)
        self.app.close()
