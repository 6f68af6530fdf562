"""The pad that is on the screen. Every change is saved at once."""

from dataclasses import replace

from tutor.play.practice.setup import Setup
from tutor.play.score_pad.pad import Entry, Pad
from tutor.play.score_pad.stored_form import write_pad
from tutor.progress.store import Store
from tutor.words.games import words_for


class OpenPad:
    """It is a `SetupEditor` too, so that the house rules can be corrected in the middle of a match."""

    def __init__(self, store: Store, pad: Pad) -> None:
        self._store = store
        self.pad = pad
        self._earlier: list[Pad] = []

    def save(self) -> None:
        self._store.save_score_pad(self.pad.game.name, write_pad(self.pad))

    def write(self, pad: Pad) -> None:
        if pad != self.pad:
            self._earlier.append(self.pad)
            self.pad = pad
            self.save()

    def keep_draft(self, draft: Entry) -> None:
        if draft != self.pad.draft:
            self.pad = replace(self.pad, draft=draft)
            self.save()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.pad = self._earlier.pop()
        self.save()

    @property
    def setup(self) -> Setup:
        return self.pad.setup

    def change(self, setup: Setup) -> None:
        self.write(replace(self.pad, setup=setup))

    def duration(self) -> str:
        return words_for(self.pad.game).duration(
            self.setup.length, len(self.setup.seats), self.setup.first_round
        )
