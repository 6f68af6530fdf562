"""Saves our table as a lesson, and tells where it went or why it could not be saved."""

from functools import partial
from itertools import count
from pathlib import Path

from tutor.files import write_new
from tutor.lessons import library
from tutor.lessons.starter import write_lesson_start
from tutor.rules.game import State
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import Dialog, close_button, tell
from tutor.ui.saving import file_note, save_lesson
from tutor.ui.table.lesson import LessonScreen
from tutor.words.errors import cause
from tutor.words.games import game_name
from tutor.words.language import _, pgettext


def save(app: App, state: State) -> None:
    folder, has_folders = app.store.lessons_folder, bool(app.platform.files.folders)
    try:
        name, taken = pgettext("file name", "our-table"), {e.id for e in library.own_entries(folder)}
        number = next(n for n in count(1) if f"{library.OWN}/{name}-{n}" not in taken)
        title = _("Our table {number}: {game}").format(number=number, game=game_name(state.game.name))
        lesson = write_lesson_start(state, title).encode()
        path = write_new(folder / f"{name}-{number}.yaml", lesson)
    except OSError as error:
        tell(app, partial(_why_not, error, folder if has_folders else None), "oops")
        return

    def words() -> str:
        if not has_folders:
            return _("Saved! The lesson is on the home screen. To write more in it, download it.")
        return _("Saved! The lesson is on the home screen. To write more in it, open this file:")

    def buttons() -> list[Button]:
        try_it = Button(
            "try", _("Try it"), "play", lambda: app.open(LessonScreen(app, library.entry_of(path)))
        )
        download = Button("download", _("Download"), "save", partial(save_lesson, app, path))
        return [close_button(_("OK"), "check"), try_it, *[download] * (not has_folders)]

    app.open(Dialog(app, words, buttons, "happy", partial(file_note, path) if has_folders else None))


def _why_not(error: OSError, folder: Path | None) -> str:
    what = _("The lesson could not be saved in {folder}") if folder else _("The lesson could not be saved.")
    return f"{what.format(folder=folder)}\n{cause(error)}"
