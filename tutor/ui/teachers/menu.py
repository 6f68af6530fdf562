"""The one page that leads to all that a teacher does with a class. Each screen is imported when opened."""

from collections.abc import Callable

from tutor.ui.adults.gate import Gate
from tutor.ui.adults.tile_menu import MenuItem, place_tiles
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.dialogs import confirm
from tutor.ui.manual import guide_button
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _


def projector_item(app: App) -> MenuItem:
    caption = _("Back to the usual size") if app.projector else _("Large enough for the class")
    return app.projector_button(), caption


class TeachersMenu(Screen):
    takes_clicker = True

    def lay_out(self, page: Page) -> None:
        place_tiles(page, menu_page(page, self.app, _("For teachers")), self._items())
        page.default = "plans"

    def _items(self) -> list[MenuItem]:
        """In the order of a teacher's day."""
        app = self.app
        return [
            (Button("plans", _("Plans"), "clock", self._plans), _("School lessons, ready to use")),
            (Button("hand-out", _("Hand out"), "qr", self._hand_out), _("With a QR code or a link")),
            (Button("collect", _("Collect"), "inbox", self._collect), _("Scan the pupils’ results")),
            (Button("class", _("See the class"), "people", self._class), _("Who needs help, and with what")),
            (Button("print", _("Print"), "print", self._print), _("Worksheets, rules and diplomas")),
            (Button("code", _("Code for adults"), "lock", self._code), _("Keeps pupils out of these pages")),
            projector_item(app),
            (guide_button(app), _("How to get started")),
        ]

    def _class(self) -> None:
        from tutor.ui.classroom.screen import ClassScreen

        self._open_in_private(ClassScreen, lambda: _("Everybody in the room will see the pupils’ results."))

    def _print(self) -> None:
        from tutor.ui.teachers.printing.menu import PrintMenu

        self.app.open(PrintMenu(self.app))

    def _code(self) -> None:
        from tutor.ui.adults.code import CodeScreen

        self._open_in_private(
            CodeScreen, lambda: _("Everybody in the room will see how to get past the code.")
        )

    def _open_in_private(self, screen: Callable[[App], Screen], warning: Callable[[], str]) -> None:
        """At the projector this page has no gate before it, and the class is watching."""
        app = self.app

        def show() -> None:
            app.open(screen(app))

        if not app.projector:
            show()
        elif app.store.settings.adults_code:
            app.open(Gate(app, warning, show))
        else:
            confirm(
                app, lambda: " ".join((warning(), _("Go on?"))), lambda: Button("yes", _("Show"), "eye", show)
            )

    def _hand_out(self) -> None:
        from tutor.ui.teachers.hand_out import HandOutScreen

        self.app.open(HandOutScreen(self.app))

    def _collect(self) -> None:
        from tutor.ui.teachers.collect import CollectScreen

        app = self.app
        app.open(CollectScreen(app, app.is_open_to_adults or not app.projector, self._class))

    def _plans(self) -> None:
        from tutor.ui.teachers.plans import PlansScreen

        self.app.open(PlansScreen(self.app))
