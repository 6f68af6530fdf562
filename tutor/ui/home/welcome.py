"""The first start: a language, by its flag."""

from functools import partial

from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import characters, icons
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Image
from tutor.ui.menu_page import meadow
from tutor.ui.metrics import line_height
from tutor.ui.page import Action, Page
from tutor.words import language
from tutor.words.language import _


class WelcomeScreen(Screen):
    asks_language = True

    def __init__(self, app: App, then: Action) -> None:
        super().__init__(app)
        self._then = then

    def lay_out(self, page: Page) -> None:
        metrics, room, codes = page.metrics, meadow(page), language.available()
        room = room.inflate(0, min(0, room.width - room.height) - 2 * metrics.gap)
        _on_paper(page, take(room, "top", metrics.px(100), metrics.gap), _("Rummy Tutor"), metrics.px(68))
        flags = take(room, "bottom", room.height * 9 // 20, metrics.gap)
        page.speech = _("Hello! I am Ulla. Which language shall we speak?")
        _on_paper(page, take(room, "bottom", 2 * metrics.line, metrics.gap), page.speech, metrics.speech)
        page.animated(square(room.height, center=room.center), partial(_guide, room.height), solid=True)
        for code, rect in zip(codes, tile_grid(page, flags, len(codes), 1.15), strict=True):
            name = language.own_name(code)
            face = tile(page, code, rect, name, partial(self._choose, code))
            inside = face.inflate(-2 * metrics.gap, -2 * metrics.gap)
            words = take(inside, "bottom", line_height(metrics.title))
            page.text(words, name, size=metrics.title, bold=True, owner=code)
            flag = icons.icon(icons.of_language(code), min(inside.width, inside.height * 5 // 4), theme.INK)
            page.picture(inside, flag, owner=code)
        page.default = language.current()

    def back(self) -> None:
        self._choose(language.current())

    def _choose(self, code: str) -> None:
        self.app.use_language(code)
        self.app.close()
        self._then()


def _on_paper(page: Page, row: Rect, words: str, size: int) -> None:
    width = page.measure(words, size, bold=True).width + row.height
    page.panel(row.inflate(min(0, width - row.width), 0), radius=row.height, shadow=True)
    page.text(row, words, size=size, bold=True)


def _guide(size: int, now: float) -> Image:
    return characters.guide("cheer", size, characters.is_blinking("owl", now))
