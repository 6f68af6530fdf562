"""The main loop, and the net under it: a child never sees a traceback."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import pygame

from tutor.ui.app import App
from tutor.ui.dialogs import tell
from tutor.words.language import _

_FRAME = 1 / 60
_IDLE_FRAME = 1 / 30
_MAX_FAULTS_IN_A_ROW = 3
_log = logging.getLogger("tutor")


class GaveUp(Exception):
    """Not even the home screen can be shown. The log says why."""


def run(app: App) -> None:
    faults = 0
    while app.running:
        started = time.monotonic()
        busy = carefully(app, lambda: step(app))
        faults = faults + 1 if busy is None else 0
        if faults > _MAX_FAULTS_IN_A_ROW:
            raise GaveUp
        time.sleep(max(0.001, started + (_FRAME if busy else _IDLE_FRAME) - time.monotonic()))


def step(app: App) -> bool:
    for event in pygame.event.get():
        app.handle(event)
    return app.frame()


def carefully(app: App, work: Callable[[], bool]) -> bool | None:
    """None if `work` failed. Then the fault is in the log, and the child is back at the home screen."""
    try:
        return work()
    except Exception:
        _write_log(app)
        app.pointer.dragging = False
        app.start_afresh()
        words = _("Oops, I lost my place! It was not your fault, and your stars are safe.")
        for_adults = _("For adults: the details are in {file}").format(file=app.store.log_file)
        tell(app, lambda: f"{words}\n{for_adults}", "oops")
        return None


def _write_log(app: App) -> None:
    # With no handler, logging writes to the terminal, which is right when the disk will not have it.
    with suppress(OSError):
        _log.addHandler(RotatingFileHandler(app.store.log_file, "a", 1_000_000, 1, "utf-8"))
    _log.exception(time.strftime("%Y-%m-%d %H:%M:%S"))
    while _log.handlers:
        _log.handlers.pop().close()
