"""A lesson file in a list of lessons. Only its head is read, and only when it is needed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.document import read_document
from tutor.lessons.problems import Broken
from tutor.lessons.text import Text, read_text
from tutor.rules import fields

OWN = "own"  # the course that a teacher's lessons are in


@dataclass(frozen=True)
class Entry:
    """`broken` knows of the head of the file only. `load` finds the rest."""

    id: str
    course: str
    path: Path

    def title(self) -> str:
        return self._head[0]() if self._head else self.path.name

    @property
    def picture(self) -> Cards:
        return self._head[1] if self._head else ()

    @property
    def tiles(self) -> bool:
        return any(card.is_tile for card in self.picture)

    @property
    def broken(self) -> bool:
        return self._head is None

    @property
    def catalogue(self) -> str | None:
        return None if self.course == OWN else self.course

    @cached_property
    def _head(self) -> tuple[Text, Cards] | None:
        try:
            head = read_document(self.path, head_only=True).data
            if isinstance(head, Mapping):
                return read_text(head.get("title"), self.catalogue), fields.cards(head.get("picture", ""))
        except (Broken, Malformed):
            pass
        return None
