"""The teacher's note at the projector, where the class sees whatever is opened."""

from functools import partial

from tutor.play.session import Session
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import Dialog, close_button
from tutor.ui.page import Page
from tutor.words.language import _


class _Unspoken(Dialog):
    def lay_out(self, page: Page) -> None:
        super().lay_out(page)
        page.speech = ""


def open_note(app: App, session: Session) -> None:
    """Only the question for the class is shown unasked."""

    def note() -> str:
        return "\n".join(f"{heading}: {text}" for heading, text in session.note())

    def buttons() -> list[Button]:
        show = partial(app.open, _Unspoken(app, note, lambda: [close_button(_("OK"), "check")]))
        private = [Button("show-note", _("Show my note to all"), "eye", show)] if session.note() else []
        return [close_button(_("OK"), "check"), *private]

    app.open(Dialog(app, lambda: session.question_for_the_class() or class_will_see(), buttons, "ask"))


def class_will_see() -> str:
    return _("This is meant for the teacher, and the class can see the screen.")
