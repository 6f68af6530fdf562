"""What the pages behind the practice screen need of it."""

from typing import Protocol

from tutor.play.practice.setup import Setup


class SetupEditor(Protocol):
    @property
    def setup(self) -> Setup: ...

    def change(self, setup: Setup) -> None: ...

    def duration(self) -> str: ...
