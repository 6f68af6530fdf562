"""How much the guide helps in a match, as three large pictures to choose between."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from tutor.play.practice.setup import Help
from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page, square, take
from tutor.ui.screen import Screen
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.app import App
    from tutor.ui.home.practice import PracticeScreen

_MOODS = {Help.LEAD: "point", Help.WATCH: "ask", Help.ALONE: "happy"}


class HelpScreen(Screen):
    def __init__(self, app: "App", practice: "PracticeScreen") -> None:
        super().__init__(app)
        self._practice = practice

    def lay_out(self, page: Page) -> None:
        gap, room = page.metrics.gap, menu_page(page, self.app, _("How much help?"))
        room = room.inflate(min(0, 44 * page.metrics.text - room.width), 0)
        height = (room.height + gap) // len(Help) - gap
        for level in Help:
            self._place(page, take(room, "top", height, gap), level)
        page.default = ("help", self._practice.setup.help)

    def _place(self, page: Page, box: Rect, level: Help) -> None:
        metrics, chosen = page.metrics, level is self._practice.setup.help
        page.control(
            ("help", level), box, f"{level.label}. {level.description}", partial(self._choose, level)
        )
        page.panel(box, theme.SKY if chosen else theme.WHITE, border=theme.INK if chosen else theme.SAND)
        inside = box.inflate(-4 * metrics.gap, -2 * metrics.gap)
        spot = square(inside.height, center=take(inside, "left", inside.height, 2 * metrics.gap).center)
        page.picture(spot, partial(figures.guide, _MOODS[level], spot.width), solid=True)
        title = take(inside, "top", max(metrics.line, inside.height * 2 // 5))
        page.text(title, level.label, size=metrics.title, bold=True, anchor="bottomleft")
        page.text(inside, level.description, size=metrics.speech, anchor="topleft")

    def _choose(self, level: Help) -> None:
        self._practice.change(replace(self._practice.setup, help=level))
        self.app.close()
