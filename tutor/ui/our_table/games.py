"""Picking the game for our table, by its picture."""

from functools import partial

from tutor.play.our_table.session import OurTable
from tutor.rules.games import GAMES
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.geometry import columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.our_table.setup import SetupScreen
from tutor.ui.page import Page
from tutor.words.games import game_name
from tutor.words.language import _

_ACROSS = 3


class GamesScreen(Screen):
    def __init__(self, app: App, table: OurTable) -> None:
        super().__init__(app)
        self._table = table

    def lay_out(self, page: Page) -> None:
        app, gap = self.app, page.metrics.gap
        room = menu_page(page, app, _("Choose game"))
        buttons = [
            Button(
                "house-rules",
                _("House rules and players"),
                "book",
                lambda: app.open(SetupScreen(app, self._table)),
            ),
            Button("done", _("Done"), "check", app.close, Tone.PRIMARY),
        ]
        rects = flow_buttons(page, buttons, room.width)
        row = take(room, "bottom", rects[-1].bottom, 2 * gap)
        names = list(GAMES)
        lines = [names[start : start + _ACROSS] for start in range(0, len(names), _ACROSS)]
        width, height = (room.width - gap * (_ACROSS - 1)) // _ACROSS, (room.height + gap) // len(lines) - gap
        for line in lines:
            cells = columns(take(room, "top", height, gap), len(line), gap, width)
            for name, cell in zip(line, cells, strict=True):
                chosen = name == self._table.layout.game.name
                page.panel(cell, theme.SKY if chosen else theme.SAND, border=theme.INK if chosen else None)
                page.control(("game", name), cell, game_name(name), partial(self._table.choose_game, name))
                inside = cell.inflate(-2 * gap, -2 * gap)
                words = page.measure(game_name(name), page.metrics.speech, True, inside.width).height
                page.text(take(inside, "bottom", words), game_name(name), size=page.metrics.speech, bold=True)
                spot = square(min(inside.size), center=inside.center)
                page.picture(spot, figures.emblem(name, spot.width), solid=True)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*row.topleft))
        page.default = "done"
