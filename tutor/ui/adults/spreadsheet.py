"""Saves everybody's progress in the documents folder, and says how it went."""

from datetime import date
from functools import partial
from pathlib import Path

from tutor.play.drill.mistakes import describe_mistake
from tutor.progress.export import export
from tutor.ui.adults.courses import Courses
from tutor.ui.app import App
from tutor.ui.dialogs import tell
from tutor.words.errors import cause
from tutor.words.games import course_name
from tutor.words.language import _, pgettext


def save_spreadsheet(app: App, courses: Courses) -> None:
    files = app.platform.files
    name = pgettext("file name", "rummy-progress-{date}").format(date=date.today())
    try:
        table = export(app.store, courses.titles(), describe_mistake, course_name)
        path = files.offer(f"{name}.csv", table)
    except OSError as error:
        tell(app, partial(_not_saved, files.documents, error), "oops")
    else:
        tell(app, partial(_saved, path), "happy")


def _saved(path: Path) -> str:
    return _("The spreadsheet is saved as {file} in {folder}").format(file=path.name, folder=path.parent)


def _not_saved(folder: Path, error: OSError) -> str:
    what = _("The spreadsheet could not be saved in {folder}").format(folder=folder)
    return f"{what}\n{cause(error)}"
