"""Saves our table as a lesson, and tells where it went or why it could not be saved."""

import errno
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.lessons import library
from tutor.play.our_table.saving import save_as_lesson
from tutor.rules.state import State
from tutor.ui.buttons import Button
from tutor.ui.dialogs import Dialog, close_button, tell
from tutor.ui.table.lesson import LessonScreen
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.app import App


def save(app: "App", state: State) -> None:
    folder = app.store.lessons_folder
    try:
        path = save_as_lesson(state, folder)
    except OSError as error:
        code = error.errno
        tell(app, lambda: _why_not(code, folder), "oops")
        return

    def words() -> str:
        saved = _("Saved! The lesson is on the home screen. To write more in it, open this file:")
        return f"{saved}\n{path}"

    def buttons() -> list[Button]:
        try_it = Button(
            "try", _("Try it"), "play", lambda: app.open(LessonScreen(app, library.entry_of(path)))
        )
        return [close_button(_("OK"), "check"), try_it]

    app.open(Dialog(app, words, buttons, "happy"))


def _why_not(code: int | None, folder: Path) -> str:
    if code in (errno.ENOSPC, errno.EDQUOT):
        why = _("I could not save the lesson, because there is no room left on the disk with this folder:")
    elif code in (errno.EEXIST, errno.ENOTDIR):
        why = _("I could not save the lesson, because a file is in the way of this folder:")
    else:
        why = _("I could not save the lesson, because I cannot write in this folder:")
    return f"{why}\n{folder}"
