"""Hands over everybody's progress as a spreadsheet."""

from datetime import date

from tutor.play.drill.mistakes import describe_mistake
from tutor.progress.export import export, export_by_pupil
from tutor.ui.adults.courses import Courses
from tutor.ui.app import App
from tutor.ui.saving import save_file
from tutor.words.games import course_name
from tutor.words.language import _, pgettext


def save_spreadsheet(app: App, courses: Courses) -> None:
    name = pgettext("file name", "rummy-progress-{date}").format(date=date.today())
    table = export(app.store, courses.titles(), describe_mistake, course_name)
    save_file(app, f"{name}.csv", table, lambda: _("The spreadsheet is ready."))


def save_by_pupil(app: App, courses: Courses) -> None:
    name = pgettext("file name", "rummy-class-{date}").format(date=date.today())
    table = export_by_pupil(app.store, courses.headings(), describe_mistake)
    save_file(app, f"{name}.csv", table, lambda: _("The spreadsheet is ready."))
