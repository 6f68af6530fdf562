"""Where the progress, the own lessons and the log are."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.progress.store import FILE_NAME
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.geometry import take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _


class FilesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._copied: Path | None = None
        # A teacher who goes looking for it must find it. The store has told if nothing can be written.
        with suppress(OSError):
            app.store.lessons_folder.mkdir(exist_ok=True)

    def lay_out(self, page: Page) -> None:
        metrics, store, gap = page.metrics, self.app.store, page.metrics.gap
        room = menu_page(page, self.app, _("Where are the files?"))
        places = {
            "data": (_("Children, stars and settings"), store.folder / FILE_NAME),
            "lessons": (_("Put your own lessons here"), store.lessons_folder),
            "log": (_("The log, if something goes wrong"), store.log_file),
        }
        page.text(
            take(room, "bottom", metrics.line, gap), _("Everything stays on this computer."), theme.MUTED
        )
        tallest = (room.height + gap) // len(places) - gap
        for key, (label, path) in places.items():
            lines = page.measure(str(path), width=room.width - 2 * gap).height
            panel = take(room, "top", min(tallest, metrics.button + lines + 2 * gap), gap)
            page.panel(panel, theme.SAND)
            inside = panel.inflate(-2 * gap, -2 * gap)
            top = take(inside, "top", metrics.button)
            word, icon = (_("Copied"), "check") if path == self._copied else (_("Copy the path"), "folder")
            button = Button(key, word, icon, partial(self._copy, path))
            button.place(page, take(top, "right", button.width(page), gap))
            page.text(top, label, size=metrics.speech, bold=True, anchor="midleft")
            page.text(inside, str(path), anchor="topleft", trim=True)

    def _copy(self, path: Path) -> None:
        self.app.platform.files.copy_to_clipboard(str(path))
        self._copied = path
