"""Hands a file to the user, and says where it went or why it could not be saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.lessons.problems import Broken
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import Dialog, Note, close_button, tell
from tutor.words.errors import cause
from tutor.words.language import _
from tutor.words.markup import verbatim


def save_file(app: App, name: str, data: bytes, done: Callable[[], str], may_open: bool = False) -> None:
    """`done` is said first, if it went well. With `may_open`, a button opens the file to be printed."""
    files = app.platform.files
    try:
        given = files.offer(name, data)
    except OSError as error:
        assert files.folders
        tell(app, partial(_not_saved, name, files.folders.documents, error), "oops")
        return

    def note() -> Note:
        return file_note(files.folders.documents / given) if files.folders else _downloaded(given)

    def buttons() -> list[Button]:
        opener = Button("open", _("Open and print"), "print", partial(files.show, given), Tone.PRIMARY)
        return [opener, close_button(_("Close"), "cross", Tone.PLAIN)]

    if may_open:
        app.open(Dialog(app, done, buttons, "happy", note))
    else:
        tell(app, done, "happy", note)


def save_lesson(app: App, path: Path) -> None:
    """A copy of an own lesson, for an adult who cannot reach the folder that it is in."""
    save_file(
        app,
        path.name,
        path.read_bytes(),
        lambda: _("Change the lesson in a text editor, and add it again with the same name."),
    )


def save_log(app: App) -> None:
    """Only when there is one."""
    log = app.store.log_file
    save_file(app, f"{log.stem}-log.txt", log.read_bytes(), lambda: _("The log is ready."))


def shown_path(app: App, path: Path) -> str:
    """The whole path, or only the name on a device with no folders to look in."""
    return str(path) if app.platform.files.folders else path.name


def describe_broken(app: App, error: Broken) -> str:
    return verbatim("\n".join(problem.text(shown_path(app, problem.file)) for problem in error.problems))


def file_note(path: Path) -> Note:
    spoken = _("The file is called “{file}”, and is in {folder}").format(file=path.name, folder=path.parent)
    return Note("file", verbatim(path.name), unbroken(path.parent), spoken)


def unbroken(path: Path) -> str:
    """So that a line ends at a slash, and not at a space in a folder's name."""
    return verbatim(str(path)).replace(" ", "\xa0")


def _downloaded(name: str) -> Note:
    where = _("Look for it among the downloads.")
    return Note(
        "file", verbatim(name), where, _("The file is called “{file}”.").format(file=name) + f" {where}"
    )


def _not_saved(name: str, folder: Path, error: OSError) -> str:
    what = _("“{file}” could not be saved in {folder}").format(file=name, folder=folder)
    return f"{what}\n{cause(error)}"
