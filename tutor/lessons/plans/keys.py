"""A mapping in a plan file, read a key at a time, so that one mistake does not hide the next."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from tutor.cards.malformed import Malformed
from tutor.lessons.document import Where

T = TypeVar("T")

_NORWEGIAN = {
    "version": "versjon",
    "title": "tittel navn overskrift",
    "aims": "mål kompetansemål læringsmål aim",
    "bring": "utstyr ta-med",
    "note": "notat notater merknad",
    "parts": "deler steps steg",
    "lesson": "leksjon",
    "demonstration": "demonstrasjon demo",
    "rules": "regler",
    "groups": "grupper gruppe gruppespill gruppearbeid",
    "talk": "samtale snakk si say ask",
    "minutes": "minutter min tid time",
    "players": "spillere",
    "game": "spill",
    "options": "husregler valg",
    "round": "runde",
    "cards": "kort brikker",
}


class Keys:
    """Each fault is added to `faults`, with its path from the top of the file."""

    def __init__(self, written: Mapping[str, object], where: Where, faults: list[Malformed]) -> None:
        self.written, self._where, self._faults = written, where, faults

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
        if key not in self.written and not any(meant(other, (key,)) for other in self.written):
            self.refuse(Malformed("“{key}” is missing here. Add it.", key=key))
        return self.get(key, read)

    def allow(self, known: tuple[str, ...]) -> None:
        for key in self.written:
            if key in known:
                continue
            if likely := meant(key, known):
                error = Malformed("“{key}” is not a key here.", key=key[:40]).suggest(likely, known)
            else:
                error = Malformed(
                    "“{key}” is not a key here. These are: {known}.", key=key[:40], known=", ".join(known)
                )
            self.refuse(error.under(key))

    def refuse(self, error: Malformed) -> None:
        self._faults.append(error.under(*self._where))


def meant(written: str, known: tuple[str, ...]) -> str | None:
    """The one of `known` that `written` is Norwegian for, or else is close to."""
    translated = (name for name in known if written.replace(" ", "-") in _NORWEGIAN.get(name, "").split())
    return next(translated, None) or next(iter(get_close_matches(written.lower()[:40], known, n=1)), None)
