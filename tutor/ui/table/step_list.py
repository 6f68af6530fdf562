"""The steps of a lesson as a list, for a teacher to jump in."""

from functools import partial

from tutor.play.table.table_input import TableInput
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.geometry import take
from tutor.ui.page import Page
from tutor.ui.table import bars
from tutor.words.language import _


class StepListScreen(Screen):
    def __init__(self, app: App, table_input: TableInput) -> None:
        super().__init__(app)
        self._table_input = table_input
        self._first = 0

    def lay_out(self, page: Page) -> None:
        metrics, lines = page.metrics, self._table_input.session.outline()
        room = bars.background(page)
        count = max(1, (room.height - 2 * metrics.button) // (metrics.button + metrics.px(4)))
        earlier = partial(self._turn, -count) if self._first else None
        later = partial(self._turn, count) if self._first + count < len(lines) else None
        leave = [Button("back", _("Back"), "home", self.back), self.app.language_button()]
        turn = [Button("earlier", _("Earlier"), "back", earlier), Button("later", _("Later"), "next", later)]
        bars.toolbar(page, room, leave, [], turn, lambda hidden: hidden[0])
        for step in range(self._first, min(len(lines), self._first + count)):
            row = take(room, "top", metrics.button, metrics.px(4))
            jump = partial(self._jump, step)
            Button(("step", step), str(step + 1), "", jump, Tone.PRIMARY).place(
                page, take(row, "left", 3 * metrics.text, metrics.gap)
            )
            page.panel(row, bars.SHADE)
            line = row.inflate(-2 * metrics.gap, metrics.line - row.height)
            page.text(line, lines[step], theme.WHITE, anchor="midleft", trim=True)
        page.default = ("step", self._first)

    def _turn(self, by: int) -> None:
        self._first = max(0, self._first + by)

    def _jump(self, step: int) -> None:
        self.app.close()
        self._table_input.do(partial(self._table_input.session.jump, step))
