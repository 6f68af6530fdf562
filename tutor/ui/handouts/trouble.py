"""Why a file could not be saved. The system's own words for it are always English."""

import errno

from tutor.words.language import N_, _

_FULL = N_("The disk is full.")
_NOT_ALLOWED = N_("The app is not allowed to write there.")
_IN_THE_WAY = N_("A file or a folder with the same name is in the way.")
_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _NOT_ALLOWED),
    **dict.fromkeys((errno.EEXIST, errno.ENOTDIR, errno.EISDIR), _IN_THE_WAY),
}


def cause(error: OSError) -> str:
    sentence = _CAUSES.get(error.errno, N_("The computer says: {message}"))
    return _(sentence).format(message=error.strerror or error)
