"""What an adult is told, once, when progress cannot be kept as usual."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tutor.words.language import N_, _


class Trouble(StrEnum):
    NO_FOLDER = "no-folder"
    NOT_SAVED = "not-saved"
    LOCKED = "locked"
    RESTORED = "restored"
    DAMAGED = "damaged"
    NEWER = "newer"


_SENTENCES = {
    Trouble.NO_FOLDER: N_("Nothing can be saved in {path}. You can play, but new stars will not be kept."),
    Trouble.NOT_SAVED: N_(
        "Saving does not work just now. Is the disk full? What was saved is safe, and you can play on."
    ),
    Trouble.LOCKED: N_(
        "Another program has locked {path}. You can play on, but close that program to save new stars."
    ),
    Trouble.RESTORED: N_(
        "The saved progress was damaged or gone, so the last good copy is back. The old file is now {path}."
    ),
    Trouble.DAMAGED: N_(
        "The saved progress was damaged, so some may be missing. The old file is kept as {path}."
    ),
    Trouble.NEWER: N_(
        "The saved progress is from a newer version, and is left alone. Update the app to save new stars."
    ),
}


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    path: Path

    @property
    def text(self) -> str:
        return _(_SENTENCES[self.trouble]).format(path=self.path)
