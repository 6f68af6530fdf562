"""Saves everybody's progress in the documents folder, and says how it went."""

import errno
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from tutor.play.drill.mistakes import describe_mistake
from tutor.progress.export import export
from tutor.ui.adults.courses import Courses
from tutor.ui.dialogs import tell
from tutor.words.language import N_, _, pgettext
from tutor.words.names import course_name

if TYPE_CHECKING:
    from tutor.ui.app import App

_FULL = N_("The disk is full.")
_NOT_ALLOWED = N_("The app is not allowed to write there.")
_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: _NOT_ALLOWED,
}


def save_spreadsheet(app: "App", courses: Courses) -> None:
    folder = platformdirs.user_documents_path()
    name = pgettext("file name", "rummy-progress-{date}").format(date=date.today())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = export(app.store, folder / f"{name}.csv", courses.titles(), describe_mistake, course_name)
    except OSError as error:
        tell(app, partial(_not_saved, folder, error), "oops")
    else:
        tell(app, partial(_saved, path), "happy")


def _saved(path: Path) -> str:
    return _("The spreadsheet is saved as {file} in {folder}").format(file=path.name, folder=path.parent)


def _not_saved(folder: Path, error: OSError) -> str:
    cause = _CAUSES.get(error.errno, N_("The computer says: {message}"))
    what = _("The spreadsheet could not be saved in {folder}").format(folder=folder)
    return f"{what}\n{_(cause).format(message=error.strerror or error)}"
