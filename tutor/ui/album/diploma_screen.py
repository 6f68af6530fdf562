"""A diploma as large as the window allows, and saving it to print."""

from tutor.ui.album.diploma import A4, Diploma, printout
from tutor.ui.app import App, Screen
from tutor.ui.art import places, shapes
from tutor.ui.buttons import Button, Tone, stacked_height
from tutor.ui.geometry import Rect, take
from tutor.ui.page import Page
from tutor.ui.paper.saving import save_printout
from tutor.words.games import course_name
from tutor.words.language import _


class DiplomaScreen(Screen):
    def __init__(self, app: App, course: str) -> None:
        super().__init__(app)
        self.diploma = Diploma(course, app.learner, app.store.progress.earnings().stars_in(course))

    def lay_out(self, page: Page) -> None:
        metrics, gap, course = page.metrics, page.metrics.gap, self.diploma.course
        page.picture(metrics.window, places.landscape(course, metrics.size))
        room = metrics.window.inflate(-3 * gap, -3 * gap)
        back = Button("back", _("Back"), "back", self.back, Tone.PRIMARY)
        save = Button("save", _("Save"), "save", self._save)
        width = max(back.width(page, True), save.width(page, True), metrics.px(120))
        spot = Rect(0, 0, width, max(stacked_height(page), metrics.px(76)))
        back.place(page, spot.move_to(topleft=room.topleft), stacked=True)
        save.place(page, spot.move_to(topright=room.topright), stacked=True)
        if room.height * A4[0] // A4[1] > room.width - 2 * (width + gap):
            take(room, "top", spot.height, gap)
        sheet = self.diploma.sheet(min(room.height, room.width * A4[1] // A4[0]))
        rect = Rect(0, 0, *sheet.size).move_to(center=room.center)
        page.picture(rect, shapes.panel_shadow(rect.size, metrics.px(4)))
        page.picture(rect, sheet, solid=True)
        page.default = "back"
        page.speech = _("You have finished “{course}”. Here is your diploma!").format(
            course=course_name(course)
        )

    def _save(self) -> None:
        save_printout(self.app, printout([self.diploma]), _ready)


def _ready() -> str:
    return _("The diploma is ready. Ask an adult to print it!")
