"""Shows an adult whose progress is in some files, and merges it when they say so."""

from functools import partial
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.progress.transfer.file import read_profiles
from tutor.progress.transfer.merge import Arrival, arrivals, merge
from tutor.progress.transfer.profile import Profile
from tutor.ui.adults.gate import Gate
from tutor.ui.adults.rows import ListRow, ListScreen, place_lead
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.dialogs import Dialog, close_button, tell
from tutor.ui.geometry import take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.errors import describe
from tutor.words.language import _, ngettext


def offer_import(app: App, path: Path, behind_gate: bool) -> None:
    """Files that come together are shown in one list, under one message about those that were refused."""
    if isinstance(refusals := app.screen, Refusals):
        app.close()
    else:
        refusals = Refusals(app)
    try:
        if not (imported := read_profiles(path, path.name)):
            raise Malformed("Nobody had played yet when “{file}” was made.", file=path.name)
    except Malformed as error:
        refusals.errors.append(error)
    else:
        screen = next((screen for screen in app.screens if isinstance(screen, ImportScreen)), None)
        if not screen:
            app.open(screen := ImportScreen(app, behind_gate))
        elif isinstance(app.screen, Gate):
            app.close()  # The adult has not seen the longer list.
        screen.add(imported)
    if refusals.errors:
        app.open(refusals)


class Refusals(Dialog):
    """One message about all the files that were refused."""

    def __init__(self, app: App) -> None:
        super().__init__(app, self._all, lambda: [close_button(_("OK"), "check")], "oops")
        self.errors: list[Malformed] = []

    def _all(self) -> str:
        return "\n".join(map(describe, self.errors))


class ImportScreen(ListScreen):
    """Outside the adults' pages, where a file can be dropped too, merging asks for the gate's numbers."""

    def __init__(self, app: App, behind_gate: bool) -> None:
        super().__init__(app)
        self._behind_gate = behind_gate
        self._imported: list[Profile] = []
        self._arrivals: list[Arrival] = []

    def add(self, imported: list[Profile]) -> None:
        self._imported += imported
        self._arrivals = arrivals(self.app.store, self._imported)
        self.app.refresh_all()

    def lay_out(self, page: Page) -> None:
        gap = page.metrics.gap
        room = menu_page(page, self.app, _("Import progress"))
        if any(arrival.changes for arrival in self._arrivals):
            words = _("These are merged with the progress here. Nobody loses a star.")
            button = Button("import", _("Import"), "check", self._ask, Tone.GO)
        else:
            words = _("All this is here already.")
            button = Button("done", _("OK"), "check", self.back, Tone.PRIMARY)
        place_lead(page, room, words)
        footer = take(room, "bottom", page.metrics.button, gap)
        button.place(
            page, footer.aligned(max(button.width(page), page.metrics.px(240)), footer.height, "center")
        )
        self.list_rows(page, room, [_row(arrival) for arrival in self._arrivals])
        page.speech = words

    def _ask(self) -> None:
        if self._behind_gate:
            self._merge()
        else:
            self.app.open(Gate(self.app, lambda: _("An adult must agree to this."), self._merge))

    def _merge(self) -> None:
        app = self.app
        count = sum(arrival.changes for arrival in merge(app.store, self._imported))
        # The child who was playing may have been replaced, or have a match that went on elsewhere.
        app.go_home()
        if len(app.store.children()) > 1 and not app.projector:
            app.open(ChildrenScreen(app))
        if app.store.database.is_saved:
            tell(app, partial(_imported, count), "happy")
        else:
            tell(app, lambda: _("The progress is imported, but could not be saved. Keep the file."), "oops")


def _row(arrival: Arrival) -> ListRow:
    child = arrival.after
    face, name = partial(figures.face, child.shown_picture), child.name or _("No name")
    return ListRow(child.id, face, name, arrival.text, sum(child.stars.values()))


def _imported(count: int) -> str:
    return ngettext(
        "The progress of {count} child is imported.", "The progress of {count} children is imported.", count
    ).format(count=count)
