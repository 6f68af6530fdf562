"""Saves everybody's progress in the documents folder, and says how it went."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from tutor.play.drill.mistakes import describe_mistake
from tutor.progress.export import export
from tutor.ui.adults.courses import Courses
from tutor.ui.dialogs import tell
from tutor.words.errors import cause
from tutor.words.language import _, pgettext
from tutor.words.names import course_name

if TYPE_CHECKING:
    from tutor.ui.app import App


def save_spreadsheet(app: "App", courses: Courses) -> None:
    folder = platformdirs.user_documents_path()
    name = pgettext("file name", "rummy-progress-{date}").format(date=date.today())
    try:
        path = export(app.store, folder / f"{name}.csv", courses.titles(), describe_mistake, course_name)
    except OSError as error:
        tell(app, partial(_not_saved, folder, error), "oops")
    else:
        tell(app, partial(_saved, path), "happy")


def _saved(path: Path) -> str:
    return _("The spreadsheet is saved as {file} in {folder}").format(file=path.name, folder=path.parent)


def _not_saved(folder: Path, error: OSError) -> str:
    what = _("The spreadsheet could not be saved in {folder}").format(folder=folder)
    return f"{what}\n{cause(error)}"
