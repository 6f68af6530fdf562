"""How much the guide helps in a match, as three large pictures to choose between."""

from dataclasses import replace
from functools import partial

from tutor.play.practice.setup import Help
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.geometry import Rect, square, take
from tutor.ui.home.setup_editor import SetupEditor
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _

_MOODS = {Help.LEAD: "point", Help.WATCH: "ask", Help.ALONE: "happy"}


class HelpScreen(Screen):
    def __init__(self, app: App, practice: SetupEditor) -> None:
        super().__init__(app)
        self._practice = practice

    def lay_out(self, page: Page) -> None:
        gap, room = page.metrics.gap, menu_page(page, self.app, _("How much help?"))
        room = room.inflate(min(0, 44 * page.metrics.text - room.width), 0)
        height = (room.height + gap) // len(Help) - gap
        for level in Help:
            self._place(page, take(room, "top", height, gap), level)
        page.speech = " ".join((page.speech, *(f"{level.label}. {level.description}" for level in Help)))
        page.default = ("help", self._practice.setup.help)

    def _place(self, page: Page, box: Rect, level: Help) -> None:
        metrics, chosen = page.metrics, level is self._practice.setup.help
        page.control(
            ("help", level), box, f"{level.label}. {level.description}", partial(self._choose, level)
        )
        page.panel(box, theme.SKY if chosen else theme.WHITE, border=theme.INK if chosen else theme.SAND)
        inside = box.inflate(-4 * metrics.gap, -2 * metrics.gap)
        spot = square(inside.height, center=take(inside, "left", inside.height, 2 * metrics.gap).center)
        page.picture(spot, figures.guide(_MOODS[level], spot.width), solid=True)
        title = take(inside, "top", max(metrics.line, inside.height * 2 // 5))
        page.text(title, level.label, size=metrics.title, bold=True, anchor="bottomleft")
        page.text(inside, level.description, size=metrics.speech, anchor="topleft")

    def _choose(self, level: Help) -> None:
        self._practice.change(replace(self._practice.setup, help=level))
        self.app.close()
