"""Reading `name`, `{name: value}` and lists of them, which is how goals and answers are written."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.norwegian_keys import english, suggest
from tutor.rules import fields

T = TypeVar("T")
Reader = Callable[[object], T]
YES, NO = ("yes", "true", "ja"), ("no", "false", "nei")
_LISTED = 10
_COMMON = ("drew", "took", "laid", "discarded", "went-out", "yes", "no", "is-run", "pick-set", "points")


def read_named(written: object, readers: Mapping[str, Reader[T]]) -> list[T]:
    """Raises `Malformed`. A name that stands alone has the value ""."""
    if isinstance(written, list):
        return [
            each for part in fields.each(lambda item: read_named(item, readers))(written) for each in part
        ]
    pairs = written if isinstance(written, Mapping) else {fields.text(written): ""}
    found = []
    for key, value in pairs.items():
        name = "-".join(key.lower().replace("_", " ").split())
        try:
            if name not in readers:
                raise _unknown(key, name, readers)
            found.append(readers[name](value))
        except Malformed as error:
            raise error.under(key) from None
    return found


def _unknown(written: str, name: str, known: Collection[str]) -> Malformed:
    """The whole list is long, so it is left out when one of them is likely, and cut short otherwise."""
    words = written[:60].split()
    for size in (2, 1):
        first, rest = "-".join(words[:size]).lower(), " ".join(words[size:])
        if rest and (meant := first if first in known else english(first, known)):
            error = Malformed("The app does not know “{value}”.", value=written[:60])
            error.suggestion = f"{{{meant}: {rest}}}"
            return error
    error = suggest(Malformed("The app does not know “{value}”.", value=written[:40]), name, known)
    if error.suggestion:
        return error
    if len(known) > _LISTED:
        return Malformed(
            "The app does not know “{value}”. Write one like {known}. "
            "The page on writing lessons has them all.",
            value=written[:40],
            known=", ".join(name for name in _COMMON if name in known),
        )
    return Malformed("“{value}” is not one of: {known}.", value=written[:40], known=", ".join(known))


def alone(thing: T) -> Reader[T]:
    """For a name that takes no value."""

    def read(value: object) -> T:
        if value is not True and word(value) not in ("", *YES):
            raise Malformed("This word stands alone. Remove what comes after its colon.")
        return thing

    return read


def word(value: object) -> str | None:
    return str(value).strip().lower() if isinstance(value, str | int) else None


def bare(value: object) -> str | None:
    """A word without the stop or the curly quotes that it gets when it is written as a sentence."""
    name = word(value)
    return name and (name.strip("“”«»").rstrip(".! ") or name)


def is_number(value: object) -> bool:
    return (word(value) or "").isdigit()


def some_cards(value: object) -> Cards:
    if not (cards := fields.cards(value)):
        raise Malformed("Name one or more cards here, like 7H 8H.")
    return cards


def cards_or_word(value: object, words: tuple[str, ...]) -> Cards:
    """For where one of `words` could have stood instead, so that a misspelt one is recognised."""
    try:
        return some_cards(value)
    except Malformed:
        if any(letter.isdigit() for letter in str(value)):
            raise
        error = Malformed(
            "“{value}” is neither cards nor one of: {known}.", value=str(value)[:40], known=", ".join(words)
        )
        raise error.suggest(str(value), words) from None


count = fields.number(0, 999)
