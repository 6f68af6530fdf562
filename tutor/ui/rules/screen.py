"""The rules as they are with the options in force, a few sections to a page."""

from functools import lru_cache, partial
from itertools import product

from tutor.rules.game import Game, Length
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page
from tutor.ui.rules import paper
from tutor.ui.rules.boxes import Box, boxes, grid
from tutor.words.games import game_name, words_for
from tutor.words.language import _
from tutor.words.rulebook import Section

# Boxes across and down, from the most to a page.
_GRIDS = ((2, 2), (2, 1), (1, 2), (1, 1))


class RulesScreen(Screen):
    def __init__(self, app: App, game: Game, players: int, round_: int, length: Length | None = None) -> None:
        super().__init__(app)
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
        if not metrics.cramped:
            take(footer, "right", save_at.width, metrics.gap)  # so that the pager stands in the middle
        self._pager.place(page, footer, len(pages))
        page.default = "next" if page.find("next") else "back"
        page.speech = " ".join(_said(box.section) for box in shown)

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def _keep_place(self, to_a_page: int) -> None:
        if self._pager.index != self._shown_page:
            self._section = self._pager.index * to_a_page
        self._shown_page = self._pager.index = self._section // to_a_page

    def _save(self) -> None:
        paper.save(self.app, self._game, self._players, self._round, self._length)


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


def _said(section: Section) -> str:
    return f"{section.heading}. {section.text}"
