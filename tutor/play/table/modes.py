"""What the table's input is in the middle of. It is always in exactly one of these modes."""

from dataclasses import dataclass

from tutor.cards.tile_steps import TileStep
from tutor.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Ready:
    """Gestures have their usual meaning. A `reminder` (not yet translated) replaces the session's words."""

    reminder: str = ""


@dataclass(frozen=True, slots=True)
class ChoosingLastCard:
    """The next card that is thrown declares or knocks."""


@dataclass(frozen=True, slots=True)
class ChoosingMelds:
    """The child is asked which of several equally good knocks to make."""

    ways: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Replaying:
    """A play with tiles is being shown. The first of `steps` is in view."""

    steps: tuple[TileStep, ...]


Mode = Ready | ChoosingLastCard | ChoosingMelds | Replaying
