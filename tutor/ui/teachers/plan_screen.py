"""A plan's own page: the aims first and last, and the list of parts before each part."""

from functools import partial

from tutor.play.plan_run import OPENING, PlanRun
from tutor.ui import clicker, theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import confirm
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table.teachers_note import class_will_see
from tutor.ui.teachers import plan_pages
from tutor.ui.teachers.plan_notes import NotesScreen
from tutor.ui.teachers.plan_parts import open_part
from tutor.words.language import _

GO_ON, SKIP = "go-on", "skip"


class PlanScreen(Screen):
    """Going on turns the projector on. Until then a teacher can read the notes unseen."""

    def __init__(self, app: App, run: PlanRun) -> None:
        super().__init__(app)
        self.run = run
        self._marks_skip = self._going_back = False
        self._minutes_shown = run.minutes_used

    def lay_out(self, page: Page) -> None:
        run = self.run
        room = menu_page(page, self.app, run.plan.title(), trim=True)
        self._footer(page, take(room, "bottom", page.metrics.button, page.metrics.gap))
        if run.part:
            plan_pages.parts(page, room, run, self._open)
        else:
            plan_pages.aims(page, room, run)
        page.default = SKIP if self._marks_skip else GO_ON

    def key(self, press: KeyPress) -> bool:
        """Back first marks Skip, which a clicker with two buttons could not reach otherwise."""
        run = self.run
        if press.key == clicker.ON:
            (self._skip if self._marks_skip else self._go_on)()
        elif press.key != clicker.BACK:
            return False
        elif run.at == OPENING:
            self.back()
        elif run.part and not (self._marks_skip or self._going_back):
            self._marks_skip = True
        else:
            run.go_to(run.at - 1)
            self._marks_skip, self._going_back = False, True
        return True

    def update(self) -> bool:
        if self._minutes_shown != self.run.minutes_used:
            self._minutes_shown = self.run.minutes_used
            self.app.refresh()
        return False

    def _footer(self, page: Page, row: Rect) -> None:
        run, gap = self.run, page.metrics.gap
        label = _("Finish") if run.over else _("Start") if run.part else _("Continue")
        tones = (Tone.PLAIN, Tone.PRIMARY)
        go_on = Button(
            GO_ON, label, "check" if run.over else "play", self._go_on, tones[not self._marks_skip]
        )
        go_on.place(page, take(row, "right", max(go_on.width(page), row.width // 5), gap))
        if run.part:
            skip = Button(SKIP, _("Skip"), "next", self._skip, tones[self._marks_skip])
            skip.place(page, take(row, "right", skip.width(page), gap))
        for button in self._for_the_teacher():
            button.place(page, take(row, "left", button.width(page), gap))
        if run.plan.minutes and not run.over:
            time = _("{used} of {minutes} min") if run.under_way else _("{minutes} min")
            page.text(row, time.format(used=run.minutes_used, minutes=run.plan.minutes), theme.MUTED)

    def _for_the_teacher(self) -> list[Button]:
        return [Button("notes", _("Notes"), "adult", self._notes)]

    def _notes(self) -> None:
        app = self.app
        show = partial(app.open, NotesScreen(app, self.run))
        if app.projector:
            confirm(app, class_will_see, lambda: Button("yes", _("Show it anyway"), "eye", show))
        else:
            show()

    def _go_on(self) -> None:
        if self.run.over:
            self.app.go_home()
        elif self.run.part:
            self._open(self.run.at)
        elif self.app.projector:
            self._skip()
        else:
            self._project()  # and the aims stay, now large enough for the class

    def _skip(self) -> None:
        self._marks_skip = self._going_back = False
        self.run.go_to(self.run.at + 1)

    def _open(self, index: int) -> None:
        self._project()
        self._marks_skip = self._going_back = False
        self.app.plan_run = self.run
        self.run.go_to(index)
        self.run.begin_part()
        open_part(self.app, self.run)

    def _project(self) -> None:
        if not self.app.projector:
            self.app.use_projector(True)
