"""Own lessons on a device with no folder to put them in: they are added, checked and removed here."""

from collections.abc import Callable
from functools import partial

from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.lessons.library import Entry
from tutor.lessons.problems import Broken
from tutor.ui.adults.rows import ListRow, ListScreen, glyph
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import Dialog, close_button, confirm, tell
from tutor.ui.geometry import columns, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.saving import describe_broken, save_lesson
from tutor.words.games import course_name
from tutor.words.language import _


class OwnLessonsScreen(ListScreen):
    def __init__(self, app: App, play: Callable[[Entry], object]) -> None:
        super().__init__(app)
        self._play = play

    def lay_out(self, page: Page) -> None:
        app, metrics = self.app, page.metrics
        room = menu_page(page, app, course_name(library.OWN))
        add = Button("add", _("Add lessons"), "plus", app.platform.files.pick, Tone.PRIMARY)
        add.place(page, columns(take(room, "bottom", metrics.button, metrics.gap), 1, 0, add.width(page))[0])
        rows = [
            ListRow(
                entry.id,
                glyph("warning" if entry.broken else "book"),
                entry.title(),
                opens=partial(self._open, entry),
            )
            for entry in library.own_entries(app.store.lessons_folder)
        ]
        self.list_rows(page, room, rows, _("Add a lesson file or drop it here, or save one from Our table."))

    def _open(self, entry: Entry) -> None:
        """The file's name tells two lessons with one title apart, and is the name that replaces it."""
        buttons = partial(self._buttons, entry)
        self.app.open(Dialog(self.app, lambda: f"{entry.title()}\n{entry.path.name}", buttons))

    def _buttons(self, entry: Entry) -> list[Button]:
        return [
            Button("try", _("Try it"), "play", partial(self._play, entry)),
            Button("check", _("Check"), "check", partial(self._check, entry)),
            Button("download", _("Download"), "save", partial(save_lesson, self.app, entry.path)),
            Button("remove", _("Remove"), "trash", partial(self._ask, entry)),
            close_button(_("Back")),
        ]

    def _check(self, entry: Entry) -> None:
        if problems := check(entry):
            tell(self.app, partial(describe_broken, self.app, Broken(problems)), "oops")
        else:
            tell(self.app, lambda: _("I found no mistakes in this lesson."), "happy")

    def _ask(self, entry: Entry) -> None:
        def question() -> str:
            asked = _("Remove “{lesson}” from this device? The children keep their stars.")
            return asked.format(lesson=entry.title())

        remove = partial(entry.path.unlink, missing_ok=True)
        confirm(self.app, question, lambda: Button("yes", _("Remove"), "trash", remove, Tone.DANGER))
