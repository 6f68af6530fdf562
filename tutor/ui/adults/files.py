"""Where the progress, the own lessons and the log are."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.progress.store import FILE_NAME
from tutor.ui import theme
from tutor.ui.adults.sections import Section, SectionsScreen
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.geometry import take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.platform import Folders
from tutor.ui.saving import save_log, unbroken
from tutor.words.language import _


class FilesScreen(SectionsScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._copied: Path | None = None
        # A teacher who goes looking for it must find it. The store has told if nothing can be written.
        with suppress(OSError):
            app.store.lessons_folder.mkdir(exist_ok=True)

    def lay_out(self, page: Page) -> None:
        metrics, folders = page.metrics, self.app.platform.files.folders
        room = menu_page(page, self.app, _("Where are the files?"))
        if folders:
            last_line = take(room, "bottom", metrics.line, metrics.gap)
            page.text(last_line, _("Everything stays on this device."), theme.MUTED)
            self.list_sections(page, room, self._in_folders(folders), trim=True)
        else:
            self.list_sections(page, room, self._in_the_browser())

    def _in_folders(self, folders: Folders) -> list[Section]:
        def place(key: str, picture: str, label: str, path: Path) -> Section:
            word, icon = (_("Copied"), "check") if path == self._copied else (_("Copy the path"), "paste")
            return Section(
                picture, label, unbroken(path), Button(key, word, icon, partial(self._copy, folders, path))
            )

        store = self.app.store
        return [
            place("data", "people", _("Children, stars and settings"), store.folder / FILE_NAME),
            place("lessons", "book", _("Put your own lessons here"), store.lessons_folder),
            place("log", "file", _("The log, if something goes wrong"), store.log_file),
        ]

    def _in_the_browser(self) -> list[Section]:
        app, has_log = self.app, self.app.store.log_file.is_file()
        return [
            Section(
                "save",
                _("Everything is kept in this browser"),
                _(
                    "Stars, settings and own lessons stay on this device, and are gone if the browser’s data "
                    "is cleared. Make a backup under “Move progress”."
                ),
            ),
            Section(
                "warning",
                _("Safari deletes it all after seven days"),
                _(
                    "That happens when Safari has been used for seven days with no visit here, as in a "
                    "holiday. To prevent it, tap Share and “Add to Home Screen”."
                ),
            ),
            Section(
                "home",
                _("The home-screen app starts empty"),
                _(
                    "On an iPad or iPhone it has its own storage. Export the progress in Safari, "
                    "and import it in the app. Add own lessons again."
                ),
            ),
            Section(
                "file",
                _("The log, if something goes wrong"),
                _("It tells the app’s makers what happened.") if has_log else _("There is nothing in it."),
                Button("log", _("Download"), "save", partial(save_log, app) if has_log else None),
            ),
        ]

    def _copy(self, folders: Folders, path: Path) -> None:
        folders.copy_path(path)
        self._copied = path
