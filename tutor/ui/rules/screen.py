"""The rules as they are with the options in force, a few sections to a page."""

from functools import lru_cache, partial
from itertools import product

from tutor.rules.game import Game, Length
from tutor.ui import clicker, theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.choices import one_of
from tutor.ui.dialogs import Dialog
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.metrics import Metrics
from tutor.ui.page import Action, Page
from tutor.ui.paper.saving import save_rules
from tutor.ui.rules.boxes import Box, boxes, grid
from tutor.words.games import game_name, words_for
from tutor.words.language import _, ngettext
from tutor.words.rulebook import Section

# Boxes across and down, from the most to a page.
_GRIDS = ((2, 2), (2, 1), (1, 2), (1, 1))


class RulesScreen(Screen):
    """At the projector, a clicker that goes on from the last page closes it, and `then` is called."""

    def __init__(
        self,
        app: App,
        game: Game,
        players: int,
        round_: int,
        length: Length | None = None,
        then: Action | None = None,
    ) -> None:
        super().__init__(app)
        self._then = then
        self._game, self._players, self._round = game, players, round_
        self._length = length
        self._pager = Pager()
        # A new language or size may change how many sections a page holds, so the place is a section.
        self._section = self._shown_page = 0

    def lay_out(self, page: Page) -> None:
        metrics, title = page.metrics, game_name(self._game.name)
        room = menu_page(page, self.app, title)
        footer = take(room, "bottom", metrics.button, metrics.gap)
        sections = words_for(self._game).rules_page(self._players, self._round, self._length)
        pages = _pages(metrics, sections, self._game, room.box)
        self._keep_place(len(pages[0]))
        shown = pages[self._pager.index]
        for number, box in enumerate(shown):
            box.place(page, theme.SAND)
            if self.app.voice.on:
                said = _said(box.section)
                page.control(("section", number), box.rect, said, partial(self.app.voice.say, said))
        save = Button("save", _("Save") if metrics.cramped else _("Save to print"), "save", self._save)
        save_at = take(footer, "left", save.width(page), metrics.gap)
        save.place(page, save_at)
        players = self._players_button(page)
        # As wide as Save where there is room, so that the pager stands in the middle.
        width = max(players.width(page) if players else 0, 0 if metrics.cramped else save_at.width)
        players_at = take(footer, "right", width, metrics.gap if width else 0)
        if players:
            players.place(page, players_at)
        self._pager.place(page, footer, len(pages))
        page.default = "next" if page.find("next") else "back"
        page.speech = " ".join(_said(box.section) for box in shown)

    def key(self, press: KeyPress) -> bool:
        before = self._pager.index
        used = self._pager.key(press)
        if used and self.app.projector and self._pager.index == before:
            self.app.close()
            if self._then and press.key == clicker.ON:
                self._then()
        return used

    def _players_button(self, page: Page) -> Button | None:
        if len(self._game.players) == 1:
            return None
        label = str(self._players) if page.metrics.cramped else _count_of_players(self._players)
        return Button("players", label, "people", self._ask_how_many)

    def _ask_how_many(self) -> None:
        def buttons() -> list[Button]:
            labels = {count: str(count) for count in self._game.players}
            return one_of("players", labels, self._players, partial(setattr, self, "_players"))

        self.app.open(Dialog(self.app, lambda: _("How many are playing?"), buttons, "ask"))

    def _keep_place(self, to_a_page: int) -> None:
        if self._pager.index != self._shown_page:
            self._section = self._pager.index * to_a_page
        self._shown_page = self._pager.index = self._section // to_a_page

    def _save(self) -> None:
        save_rules(self.app, self._game, self._players, self._round, self._length)


@lru_cache(maxsize=2)
def _pages(
    metrics: Metrics, sections: tuple[Section, ...], game: Game, room: tuple[int, int, int, int]
) -> list[list[Box]]:
    """As many sections to a page as there is room for with their cards. Kept, since many ways are tried."""
    sizes = dict.fromkeys((metrics.speech, metrics.text))
    for (across, down), size in product(_GRIDS, sizes):
        parts = [sections[first : first + across * down] for first in range(0, len(sections), across * down)]
        pages = [
            boxes(Page(metrics), part, game, grid(Rect(*room), len(part), across, down, metrics.gap), size)
            for part in parts
        ]
        if all(box.fits for shown in pages for box in shown):
            break
    return pages


def _count_of_players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def _said(section: Section) -> str:
    return f"{section.heading}. {section.text}"
