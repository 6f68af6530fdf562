"""A lesson file in a list of lessons. Only its head is read, and only when it is needed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.problems import Broken
from tutor.lessons.text import Text, read_text
from tutor.rules import fields

OWN = "own"  # the course that a teacher's lessons are in
# On the web site, each course has its heads ready in a file of this name, since YAML is slow there.
HEADS = "heads.json"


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

    def aims(self) -> list[str]:
        """A plan's. What is wrong with them is told when it is opened."""
        written = self._head[2] if self._head else []
        try:
            return [
                read_text(aim, self.catalogue)()
                for aim in (written if isinstance(written, list) else [written])
            ]
        except Malformed:
            return []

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
    def _head(self) -> tuple[Text, Cards, object] | None:
        try:
            ready = {} if self.course == OWN else _ready_heads(self.path.parent)
            head = ready.get(self.path.name) or read_head(self.path)
            if isinstance(head, Mapping):
                title = read_text(head.get("title"), self.catalogue)
                return title, fields.cards(head.get("picture", "")), head.get("aims", [])
        except (Broken, Malformed):
            pass
        return None


def read_head(path: Path) -> object:
    """Raises `Broken`."""
    from tutor.lessons.document import read_document

    return read_document(path, head_only=True).data


@cache
def _ready_heads(folder: Path) -> Any:
    return json.loads((folder / HEADS).read_bytes()) if (folder / HEADS).exists() else {}
