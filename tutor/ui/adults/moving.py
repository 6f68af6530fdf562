"""Move progress: a file is exported on one device and imported on another."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.progress.transfer.file import write_profiles
from tutor.progress.transfer.marker import is_marked
from tutor.progress.transfer.merge import profiles
from tutor.ui.adults.importing import offer_import
from tutor.ui.adults.rows import ListRow, ListScreen, glyph, place_lead
from tutor.ui.adults.sections import Section, SectionsScreen
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import tell
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.platform import Folders
from tutor.ui.saving import save_file
from tutor.words.errors import describe
from tutor.words.language import _, pgettext


class MovingScreen(SectionsScreen):
    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, _("Move progress"))
        out = Section(
            "up",
            _("From this device"),
            _("One file holds the progress of every child. It is a backup too."),
            Button("export", _("Export"), "save", self._export),
        )
        into = Section(
            "down",
            _("To this device"),
            _("Choose such a file, or drop it here. You see whose it is before anything changes."),
            Button("choose", _("Choose a file"), "folder", self._choose),
        )
        what = Section(
            "question",
            _("What is moved?"),
            _(
                "Stars, rounds, the album and unfinished matches, but not settings or own lessons. "
                "Nothing counts twice, even if you move it back and forth."
            ),
        )
        self.list_sections(page, room, [out, into, what])

    def dropped_file(self, path: Path) -> bool:
        offer_import(self.app, path, behind_gate=True)
        return True

    def _export(self) -> None:
        app = self.app
        if not (found := profiles(app.store)):
            tell(app, lambda: _("Nobody has played here yet, so there is nothing to export."))
            return
        name = pgettext("file name", "rummy-progress-{date}").format(date=date.today())
        try:
            data = write_profiles(found)
        except Malformed as error:
            tell(app, partial(describe, error), "oops")
            return
        save_file(
            app,
            f"{name}.json",
            data,
            lambda: _("The progress is saved. Import this file on the other device."),
        )

    def _choose(self) -> None:
        files = self.app.platform.files
        if files.pick:
            files.pick()
        elif files.folders:
            self.app.open(_FoundFiles(self.app, files.folders))


class _FoundFiles(ListScreen):
    """In place of a picker: the progress files among the downloads and the documents, newest first."""

    def __init__(self, app: App, folders: Folders) -> None:
        super().__init__(app)
        found: dict[Path, float] = {}
        for folder in (folders.downloads, folders.documents):
            with suppress(OSError):
                for path in folder.glob("*.json"):
                    if path.is_file() and is_marked(path):
                        found[path] = path.stat().st_mtime
        self._paths = sorted(found, key=found.__getitem__, reverse=True)

    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, _("Choose a file"))
        rows = [
            ListRow(path, glyph("file"), path.name, opens=partial(self.dropped_file, path))
            for path in self._paths
        ]
        if rows:
            place_lead(page, room, _("These are in Downloads and Documents. The newest is first."))
        none = _("There is no progress file in Downloads or Documents. Put it there, or drop it here.")
        self.list_rows(page, room, rows, none)

    def dropped_file(self, path: Path) -> bool:
        offer_import(self.app, path, behind_gate=True)
        return True
