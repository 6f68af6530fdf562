"""What is wrong with something that somebody typed, or with a file."""

import errno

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
}


def cause(error: OSError) -> str:
    """The system's own words for it are always English."""
    sentence = _CAUSES.get(error.errno, N_("The computer says: {message}"))
    return _(sentence).format(message=error.strerror or error)


def describe(error: Malformed) -> str:
    """Plain text, with no card markup. A value that is a `Refusal` has its `game` among the values."""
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
