"""Reading the values of a position, whether JSON typed them or YAML left them as text."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards

T = TypeVar("T")
D = TypeVar("D")
MAX_TEXT = 5000
MAX_ITEMS = 200


class Fields:
    """A mapping's values by key, in any letter case. Each error says which key it is under."""

    def __init__(self, written: Mapping[str, object], known: tuple[str, ...]) -> None:
        self._values: dict[str, object] = {}
        for key, value in written.items():
            name = key.strip().lower()
            if name not in known:
                raise (
                    Malformed("A position has no key “{key}”.", key=key[:40]).suggest(name, known).under(key)
                )
            if value is not None and value != "":
                self._values[name] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, read: Callable[[object], T], default: D) -> T | D:
        try:
            return read(self._values[key]) if key in self._values else default
        except Malformed as error:
            raise error.under(key) from None


def text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise Malformed("Write this as plain text, not as a list or anything else.")
    if len(str(value)) > MAX_TEXT:
        raise Malformed("This text is too long. The limit is {limit} characters.", limit=MAX_TEXT)
    return str(value).strip()


def one_of(*known: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = text(value).lower()
        if word not in known:
            error = Malformed("“{value}” is not one of: {known}.", value=word[:40], known=", ".join(known))
            raise error.suggest(word, known)
        return word

    return read


def number(lowest: int, highest: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        written = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
        if not re.fullmatch(r"[-+]?[0-9]{1,30}", written) or not lowest <= int(written) <= highest:
            raise Malformed(
                "“{value}” is not a whole number from {lowest} to {highest}.",
                value=written[:40],
                lowest=lowest,
                highest=highest,
            )
        return int(written)

    return read


def each(
    read: Callable[[object], T], separator: str | None = None, most: int = MAX_ITEMS
) -> Callable[[object], tuple[T, ...]]:
    """A list, or if there is a `separator`, text that is split at it."""

    def read_all(value: object) -> tuple[T, ...]:
        if separator and not isinstance(value, list):
            value = [part for part in re.split(separator, text(value)) if part.strip()]
        if not isinstance(value, list):
            raise Malformed("Write this as a list with one entry for each seat, like [5H 6H 7H, 2C 9D].")
        if len(value) > most:
            raise Malformed("This list is too long. The limit is {limit} entries.", limit=most)
        items = []
        for index, item in enumerate(value):
            try:
                items.append(read(item))
            except Malformed as error:
                raise error.under(index) from None
        return tuple(items)

    return read_all


def cards(value: object) -> Cards:
    if isinstance(value, list):
        return sum(each(lambda item: read_cards(text(item)))(value), ())
    return read_cards(text(value))


def mapping(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise Malformed("Write this as names with values, like “aces: low”.")
    return value
