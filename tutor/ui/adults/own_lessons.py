"""A teacher's own lessons, with what `check` says of each. Here they are begun, added and removed."""

from collections.abc import Callable
from functools import partial
from itertools import count

from tutor.files import overwrite
from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.lessons.library import Entry
from tutor.lessons.starter import write_example
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.adults.problems import ProblemsDialog, tally
from tutor.ui.adults.rows import ListRow, ListScreen, glyph
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.dialogs import Dialog, close_button, confirm, tell
from tutor.ui.geometry import take
from tutor.ui.lesson_checks import LessonChecks
from tutor.ui.manual import writing_button
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.saving import file_note, save_file, save_lesson
from tutor.words.errors import describe_os_error
from tutor.words.games import course_name
from tutor.words.language import _


class OwnLessonsScreen(ListScreen):
    def __init__(self, app: App, play: Callable[[Entry], object]) -> None:
        super().__init__(app)
        self._play = play
        self._checks = LessonChecks(app, check)

    def lay_out(self, page: Page) -> None:
        app, metrics, files = self.app, page.metrics, self.app.platform.files
        room = menu_page(page, app, course_name(library.OWN))
        add = [Button("add", _("Add lessons"), "plus", files.pick, Tone.PRIMARY)] if files.pick else []
        new = Button("new", _("New lesson"), "pencil", self._new, Tone.PLAIN if add else Tone.PRIMARY)
        buttons = [*add, new, writing_button(app)]
        if not (rows := [self._row(entry) for entry in library.own_entries(app.store.lessons_folder)]):
            if files.folders:
                words = _("Begin a new lesson, or save one from Our table.")
            else:
                words = _("Add a lesson file or drop it here, or save one from Our table.")
            place_invitation(page, room, words, buttons)
            return
        rects = flow_buttons(page, buttons, room.width)
        footer = take(room, "bottom", rects[-1].bottom, metrics.gap)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect.move(*footer.topleft))
        self.list_rows(page, room, rows)

    def update(self) -> bool:
        self._checks.update()
        return False

    def _row(self, entry: Entry) -> ListRow:
        problems = self._checks.problems(entry)
        # Two files in different folders may have one id.
        key = entry.id if entry.path.parent == self.app.store.lessons_folder else entry.path
        icon, verdict = "warning" if problems else "book", "" if problems is None else tally(problems)
        return ListRow(key, glyph(icon), entry.title(), verdict, opens=partial(self._open, entry))

    def _new(self) -> None:
        """Notepad opens a file that ends in .txt, and the app reads it all the same."""
        app, name = self.app, _("My lesson")
        data = write_example().encode()
        if not app.platform.files.folders:
            save_file(
                app, f"{name}.yaml.txt", data, lambda: _("Change it in a text editor, and add it here.")
            )
            return
        taken = {entry.id for entry in library.own_entries(app.store.lessons_folder)}
        number = next(n for n in count(1) if f"{library.OWN}/{name} {n}" not in taken)
        path = app.store.lessons_folder / f"{name} {number}.yaml.txt"
        try:
            overwrite(path, data)
        except OSError as error:
            tell(app, partial(describe_os_error, error), "oops")
        else:
            self._open(library.entry_of(path))

    def _open(self, entry: Entry) -> None:
        """The file's name tells two lessons with one title apart, and is the name that replaces it."""
        app, buttons = self.app, partial(self._buttons, entry)
        if app.platform.files.folders:
            app.open(Dialog(app, entry.title, buttons, note=partial(file_note, entry.path)))
        else:
            app.open(Dialog(app, lambda: f"{entry.title()}\n{entry.path.name}", buttons))

    def _buttons(self, entry: Entry) -> list[Button]:
        if folders := self.app.platform.files.folders:
            of_the_file = [
                Button("copy", _("Copy the path"), "paste", partial(folders.copy_path, entry.path))
            ]
        else:
            of_the_file = [
                Button("download", _("Download"), "save", partial(save_lesson, self.app, entry.path)),
                Button("remove", _("Remove"), "trash", partial(self._ask, entry)),
            ]
        return [
            Button("try", _("Try it"), "play", partial(self._play, entry), Tone.PRIMARY),
            Button("check", _("Check"), "check", partial(self._check, entry)),
            *of_the_file,
            close_button(_("Back"), tone=Tone.PLAIN),
        ]

    def _check(self, entry: Entry) -> None:
        if problems := check(entry):
            self.app.open(ProblemsDialog(self.app, problems))
        else:
            tell(self.app, lambda: _("I found no mistakes in this lesson."), "happy")

    def _ask(self, entry: Entry) -> None:
        def question() -> str:
            asked = _("Remove “{lesson}” from this device? The children keep their stars.")
            return asked.format(lesson=entry.title())

        remove = partial(entry.path.unlink, missing_ok=True)
        confirm(self.app, question, lambda: Button("yes", _("Remove"), "trash", remove, Tone.DANGER))
