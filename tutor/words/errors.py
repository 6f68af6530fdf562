"""Sentences for bad input and for errors from the operating system."""

import errno
import sys
from contextlib import suppress
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Refusal
from tutor.rules.game import Game
from tutor.words.language import N_, _
from tutor.words.names import plain
from tutor.words.refusals import explain
from tutor.words.seats import Names

_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), N_("The disk is full.")),
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EROFS), N_("The app is not allowed to use that place.")
    ),
    **dict.fromkeys(
        (errno.EEXIST, errno.ENOTDIR), N_("A file or a folder with the same name is in the way.")
    ),
    errno.EISDIR: N_("It is a folder, not a file."),
    errno.ENOENT: N_("It is not there."),
    errno.EBADF: N_("The command’s input or output is closed."),
    errno.EFBIG: N_("There is no room for a file of that size."),
}


def cause(error: OSError) -> str:
    """Why it failed, in the current language. The system's own message is always English."""
    if error.errno == errno.ENOENT and error.filename is None:
        # This is how `tempfile` says that it could write in none of its folders.
        return _("There is nowhere to put temporary files. Check that the disk is not full.")
    sentence = _CAUSES.get(_number(error), N_("The computer says: {message}"))
    return _(sentence).format(message=error.strerror or error)


def _number(error: OSError) -> int | None:
    """On Windows, opening a folder looks like a missing permission, but has no `winerror`."""
    if sys.platform == "win32" and error.errno == errno.EACCES and error.filename and not error.winerror:
        with suppress(OSError):
            if Path(error.filename).is_dir():
                return errno.EISDIR
    return error.errno


def describe_os_error(error: OSError) -> str:
    """The cause, after the file's name if the error has one."""
    return f"{error.filename}: {cause(error)}" if error.filename else cause(error)


def describe(error: Malformed) -> str:
    """The error as plain text. If one of its values is a `Refusal`, another must be the `game`."""
    values = dict(error.values)
    for name, value in error.values.items():
        if isinstance(value, Refusal):
            game = error.values["game"]
            assert isinstance(game, Game)
            values[name] = plain(explain(value, game, Names((), None)))
        elif isinstance(value, Malformed):
            values[name] = describe(value)
        elif isinstance(value, OSError):
            values[name] = cause(value)
    text = _(error.template).format(**values)
    if error.suggestion is None:
        return text
    return _("{problem} Did you mean “{suggestion}”?").format(problem=text, suggestion=error.suggestion)
