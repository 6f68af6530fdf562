"""A plan's notes, for the teacher alone. They are never read aloud."""

from functools import partial

from tutor.play.plan_run import PlanRun
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.events import KeyPress
from tutor.ui.geometry import take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.ui.paper.saving import make_for_plan
from tutor.words.language import _

_Note = tuple[int, str, str]  # a part's index, a heading and the words


class NotesScreen(Screen):
    """It opens at the part that is next."""

    def __init__(self, app: App, run: PlanRun) -> None:
        super().__init__(app)
        self._run, self._pager = run, Pager()
        self._is_new = True

    def lay_out(self, page: Page) -> None:
        metrics, room = page.metrics, menu_page(page, self.app, _("Notes"))
        footer = take(room, "bottom", metrics.button, metrics.gap)
        button = Button("print", _("Print"), "print", partial(make_for_plan, self.app, self._run.plan))
        button.place(page, take(footer, "left", button.width(page), metrics.gap))
        room = room.inflate(min(-2 * metrics.gap, 48 * metrics.text - room.width), 0)

        def height(words: str) -> int:
            return min(
                page.measure(words, width=room.width).height if words else 0, room.height - metrics.line
            )

        pages: list[list[_Note]] = []
        left = 0
        for note in self._notes():
            if (needed := metrics.line + height(note[2])) > left:
                pages.append([])
                left = room.height
            pages[-1].append(note)
            left -= needed + 2 * metrics.gap
        if self._is_new:
            self._is_new = False
            self._pager.index = next(
                (at for at, notes in enumerate(pages) if notes[-1][0] >= self._run.at), 0
            )
        self._pager.place(page, footer, len(pages))
        place = room.copy()
        for _index, heading, words in pages[self._pager.index]:
            line = take(place, "top", metrics.line)
            page.text(line, heading, theme.FELT_DARK, bold=True, anchor="midleft", trim=True)
            box = take(place, "top", height(words), 2 * metrics.gap)
            if words:
                page.text(box, words, anchor="topleft", trim=True)
        page.speech = ""

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def _notes(self) -> list[_Note]:
        plan = self._run.plan
        before = [(_("Before you begin"), plan.note), (_("You need"), plan.bring)]
        notes = [(-1, heading, text()) for heading, text in before if text]
        notes += [(-1, _("Aims"), "\n".join(aim() for aim in plan.aims))] if plan.aims else []
        for index, part in enumerate(plan.parts):
            heading, begins = part.title(), plan.begins_at(index)
            if part.minutes:
                heading = _("{start}–{end} min: {part}").format(
                    start=begins, end=begins + part.minutes, part=heading
                )
            notes.append((index, heading, part.note() if part.note else ""))
        return notes
