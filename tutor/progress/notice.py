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
    LESSON_DAMAGED = "lesson-damaged"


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
    Trouble.LESSON_DAMAGED: N_("One of your own lessons was damaged in the browser. Please add it again."),
}
_IN_A_BROWSER = {
    Trouble.NO_FOLDER: N_(
        "This browser does not let me save. You can play, but new stars are gone when the page is closed."
    ),
    Trouble.NOT_SAVED: N_(
        "The browser has no room to save more. What was saved is safe, and you can play on."
    ),
    Trouble.RESTORED: N_("The saved progress was damaged or gone, so the last good copy is back."),
    Trouble.DAMAGED: N_("The saved progress was damaged, so some may be missing."),
    Trouble.NEWER: N_(
        "The saved progress is from a newer version. Close this page and open it again to save new stars."
    ),
}


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    path: Path | None  # None in a browser, where no path means anything to the user

    @property
    def text(self) -> str:
        sentences = _SENTENCES if self.path else _SENTENCES | _IN_A_BROWSER
        return _(sentences[self.trouble]).format(path=self.path)
