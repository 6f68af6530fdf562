"""The one page that leads to all that a teacher does with a class. Each screen is imported when opened."""

from tutor.ui.adults.tile_menu import place_tiles
from tutor.ui.app import Screen
from tutor.ui.buttons import Button
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _


class TeachersMenu(Screen):
    def lay_out(self, page: Page) -> None:
        place_tiles(page, menu_page(page, self.app, _("For teachers")), self._buttons())

    def _buttons(self) -> list[Button]:
        """In the order of a teacher's day."""
        app = self.app
        projector = _("Projector off") if app.projector else _("Projector")
        return [
            Button("projector", projector, "projector", self._switch_projector),
        ]

    def _switch_projector(self) -> None:
        self.app.use_projector(not self.app.projector)
        self.app.go_home()
