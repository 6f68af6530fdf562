"""For adults: the whole class at a glance, and the way to each child, the spreadsheet and the files."""

from functools import partial

from tutor.progress.child import Child
from tutor.progress.names import distinct_names
from tutor.ui.adults.courses import Courses, lessons_done
from tutor.ui.adults.files import FilesScreen
from tutor.ui.adults.report import ReportScreen
from tutor.ui.adults.rows import ListRow, ListScreen
from tutor.ui.adults.spreadsheet import save_spreadsheet
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button, flow_buttons
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.geometry import take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _


class AdultsScreen(ListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._courses = Courses(app.store.lessons_folder)
        self._was_playing = app.store.child.id

    def lay_out(self, page: Page) -> None:
        app = self.app
        room = menu_page(page, app, _("Progress"))
        buttons = [
            Button(
                "export", _("Save as a spreadsheet"), "save", partial(save_spreadsheet, app, self._courses)
            ),
            Button("files", _("Where are the files?"), "folder", lambda: app.open(FilesScreen(app))),
        ]
        rects = flow_buttons(page, buttons, room.width)
        footer = take(room, "bottom", rects[-1].bottom, page.metrics.gap)
        names = distinct_names(children := app.store.children())
        self.list_rows(page, room, [self._row(child, names[child.id]) for child in children])
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*footer.topleft))

    def back(self) -> None:
        """If the child who was playing is deleted, the next stars must not go to just anybody."""
        self.app.close()
        if self.app.store.child.id != self._was_playing and len(self.app.store.children()) > 1:
            self.app.open(ChildrenScreen(self.app))

    def _row(self, child: Child, name: str) -> ListRow:
        stars = self.app.store.progress_of(child).stars()
        count = sum(map(len, self._courses.of_child(stars).values()))
        return ListRow(
            ("child", child.id),
            partial(figures.face, child.picture),
            name,
            lessons_done(len(stars), count),
            sum(stars.values()),
            opens=lambda: self.app.open(ReportScreen(self.app, child, self._courses)),
            share=len(stars) / count,
        )
