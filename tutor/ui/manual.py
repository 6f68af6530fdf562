"""Buttons that open the manual, which comes with the app, in the current language."""

from functools import partial

from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import tell
from tutor.ui.saving import file_note
from tutor.words import language
from tutor.words.errors import describe_os_error
from tutor.words.language import _


def guide_button(app: App) -> Button:
    return Button("guide", _("Teacher’s guide"), "question", partial(_show, app, "teachers"))


def writing_button(app: App) -> Button:
    return Button("writing", _("How to write"), "question", partial(_show, app, "lessons"))


def _show(app: App, page: str) -> None:
    try:
        path = app.platform.files.show_manual(f"{page}.{language.current()}.html")
    except OSError as error:
        tell(app, partial(describe_os_error, error), "oops")
        return
    if path:
        # The browser may open behind a window that fills the screen.
        tell(app, lambda: _("The page opens in your web browser."), note=partial(file_note, path))
