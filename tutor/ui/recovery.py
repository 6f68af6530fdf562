"""A child never sees a traceback: after a fault it is logged, and the app goes back to the home screen."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from tutor.ui.dialogs import tell
from tutor.ui.events import InputEvent
from tutor.ui.runner import Runner
from tutor.words.language import _

_MAX_FAULTS_IN_A_ROW = 3
_log = logging.getLogger("tutor")


class GaveUp(Exception):
    """Not even the home screen can be shown. The log says why."""


class RecoveringRunner(Runner):
    _faults = 0

    def handle(self, event: InputEvent) -> None:
        try:
            super().handle(event)
        except Exception:
            self._recover()

    def frame(self) -> bool:
        try:
            busy = super().frame()
        except Exception:
            self._faults += 1
            self._recover()
            return True
        self._faults = 0
        return busy

    def _recover(self) -> None:
        app = self.app
        _write_log(app.store.log_file)
        if self._faults > _MAX_FAULTS_IN_A_ROW:
            raise GaveUp
        app.pointer.dragging = False
        app.start_afresh()
        words = _("Oops, I lost my place! It was not your fault, and your stars are safe.")
        for_adults = (
            _("For adults: the details are in {file}").format(file=app.store.log_file)
            if app.platform.files.folders
            else _("For adults: the details are in the log, under “Where are the files?”")
        )
        tell(app, lambda: f"{words}\n{for_adults}", "oops")


def _write_log(path: Path) -> None:
    from logging.handlers import RotatingFileHandler  # slow to import, and seldom needed

    # With no handler, logging writes to the terminal, which is right when the disk will not have it.
    with suppress(OSError):
        _log.addHandler(RotatingFileHandler(path, "a", 1_000_000, 1, "utf-8"))
    _log.exception(time.strftime("%Y-%m-%d %H:%M:%S"))
    while _log.handlers:
        _log.handlers.pop().close()
