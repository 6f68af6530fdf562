"""The steps of a lesson as a list, for a teacher to jump in."""

from functools import partial

from tutor.play.table.table_input import TableInput
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.children.tile import tile
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.words.language import _


class StepListScreen(Screen):
    """Page Up and Page Down do not turn its pages, since a clicker marks and presses with them."""

    def __init__(self, app: App, table_input: TableInput) -> None:
        super().__init__(app)
        self._table_input, self._pager = table_input, Pager()

    def lay_out(self, page: Page) -> None:
        metrics, lines = page.metrics, self._table_input.session.outline()
        footer = room = menu_page(page, self.app, _("Steps"))
        height, gap = metrics.button, metrics.px(5)
        if len(lines) * (height + gap) - gap > room.height:
            footer = take(room, "bottom", metrics.button, gap)
        count = max(1, (room.height + gap) // (height + gap))
        self._pager.place(page, footer, -(-len(lines) // count))
        first = self._pager.index * count
        for step, line in enumerate(lines[first : first + count], first):
            self._row(page, take(room, "top", height, gap), step, line)
        page.default = ("step", first)

    def _row(self, page: Page, rect: Rect, step: int, line: str) -> None:
        metrics, key, number = page.metrics, ("step", step), str(step + 1)
        inside = tile(page, key, rect, number, partial(self._jump, step)).inflate(-2 * metrics.gap, 0)
        spot = take(inside, "left", 2 * metrics.text, metrics.gap)
        page.text(spot, number, theme.FELT, bold=True, owner=key)
        words = inside.aligned(inside.width, metrics.line, "center")
        page.text(words, line, anchor="midleft", trim=True, owner=key)

    def _jump(self, step: int) -> None:
        self.app.close()
        self._table_input.do(partial(self._table_input.session.jump, step))
