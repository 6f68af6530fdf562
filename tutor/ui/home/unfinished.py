"""The child's unfinished matches."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.cards.malformed import Malformed
from tutor.play.practice.session import resume
from tutor.progress.record import ChildRecord
from tutor.progress.results import SavedMatch
from tutor.ui.dialogs import tell
from tutor.ui.table.screen import TableScreen
from tutor.words.errors import describe

if TYPE_CHECKING:
    from tutor.ui.app import App


def resume_match(app: "App", saved: SavedMatch) -> None:
    """Opens the table, or says why the match cannot be read."""
    record = app.record() if app.projector else ChildRecord(app.store, app.store.child.id, saved.id)
    try:
        session = resume(saved.text, record)
    except Malformed as error:
        tell(app, partial(describe, error), "oops")
        return
    app.go_home()
    app.open(TableScreen(app, session))
