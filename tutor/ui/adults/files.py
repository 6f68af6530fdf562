"""Where the progress, the own lessons and the log are."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.progress.store import FILE_NAME
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.geometry import take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.platform import Folders
from tutor.ui.saving import save_log
from tutor.words.language import _


class _Place(NamedTuple):
    label: str
    where: str
    button: Button | None


class FilesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._copied: Path | None = None
        # A teacher who goes looking for it must find it. The store has told if nothing can be written.
        with suppress(OSError):
            app.store.lessons_folder.mkdir(exist_ok=True)

    def lay_out(self, page: Page) -> None:
        metrics, gap, folders = page.metrics, page.metrics.gap, self.app.platform.files.folders
        room = menu_page(page, self.app, _("Where are the files?"))
        places = self._in_folders(folders) if folders else self._in_the_browser()
        page.text(take(room, "bottom", metrics.line, gap), _("Everything stays on this device."), theme.MUTED)
        tallest = (room.height + gap) // len(places) - gap
        for label, where, button in places:
            lines = page.measure(where, width=room.width - 2 * gap).height
            panel = take(room, "top", min(tallest, metrics.button + lines + 2 * gap), gap)
            page.panel(panel, theme.SAND)
            inside = panel.inflate(-2 * gap, -2 * gap)
            top = take(inside, "top", metrics.button)
            if button:
                button.place(page, take(top, "right", button.width(page), gap))
            page.text(top, label, size=metrics.speech, bold=True, anchor="midleft")
            page.text(inside, where, anchor="topleft", trim=bool(folders))

    def _in_folders(self, folders: Folders) -> list[_Place]:
        def place(key: str, label: str, path: Path) -> _Place:
            word, icon = (_("Copied"), "check") if path == self._copied else (_("Copy the path"), "folder")
            return _Place(label, str(path), Button(key, word, icon, partial(self._copy, folders, path)))

        store = self.app.store
        return [
            place("data", _("Children, stars and settings"), store.folder / FILE_NAME),
            place("lessons", _("Put your own lessons here"), store.lessons_folder),
            place("log", _("The log, if something goes wrong"), store.log_file),
        ]

    def _in_the_browser(self) -> list[_Place]:
        app, has_log = self.app, self.app.store.log_file.is_file()
        return [
            _Place(_("Children, stars and settings"), _("They are kept in this browser."), None),
            _Place(
                _("The log, if something goes wrong"),
                _("It tells the app’s makers what happened.") if has_log else _("There is nothing in it."),
                Button("log", _("Download"), "save", partial(save_log, app) if has_log else None),
            ),
        ]

    def _copy(self, folders: Folders, path: Path) -> None:
        folders.copy_path(path)
        self._copied = path
