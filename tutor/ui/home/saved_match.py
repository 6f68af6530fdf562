"""Reads an unfinished match, to go on with it."""

from functools import partial

from tutor.cards.malformed import Malformed
from tutor.play.practice.session import PracticeSession, resume
from tutor.progress.record import ChildRecord
from tutor.progress.results import SavedMatch
from tutor.ui.app import App
from tutor.ui.dialogs import tell
from tutor.words.errors import describe


def session_of(app: App, saved: SavedMatch) -> PracticeSession | None:
    """None, with a message on the screen, if the match cannot be read."""
    record = app.record() if app.projector else ChildRecord(app.store, app.store.child.id, saved.id)
    try:
        return resume(saved.text, record, app.learner.hat)
    except Malformed as error:
        tell(app, partial(describe, error), "oops")
        return None
