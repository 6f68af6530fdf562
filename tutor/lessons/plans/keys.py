"""A mapping in a plan file, read a key at a time, so that one mistake does not hide the next."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from tutor.cards.malformed import Malformed
from tutor.lessons.document import Where
from tutor.lessons.norwegian_keys import not_a_key

T = TypeVar("T")


class Keys:
    """Each fault is added to `faults`, with its path from the top of the file."""

    def __init__(self, written: Mapping[str, object], where: Where, faults: list[Malformed]) -> None:
        self.written, self._where, self._faults = written, where, faults
        self.misspelt: set[str | None] = set()  # what the keys that `allow` refused may have meant

    def __contains__(self, key: str) -> bool:
        return key in self.written

    def get(self, key: str, read: Callable[[object], T]) -> T | None:
        """None if the key is left out or at fault."""
        try:
            return read(self.written[key]) if key in self.written else None
        except Malformed as error:
            self.refuse(error.under(key))
            return None

    def need(self, key: str, read: Callable[[object], T]) -> T | None:
        """A key that is only misspelt is not called missing too."""
        if key not in self.written and key not in self.misspelt:
            self.refuse(Malformed("“{key}” is missing here. Add it.", key=key))
        return self.get(key, read)

    def allow(self, known: tuple[str, ...]) -> None:
        for key in self.written:
            if key not in known:
                self.refuse(error := not_a_key(key, known).under(key))
                self.misspelt.add(error.suggestion)

    def refuse(self, error: Malformed) -> None:
        self._faults.append(error.under(*self._where))
