"""A child is a first name and a picture."""

import unicodedata
from dataclasses import dataclass

from tutor.cards.malformed import Malformed
from tutor.play.players import PICTURES as PICTURES
from tutor.progress.text import one_line

NAME_LIMIT = 20

# The three characters that follow z stand in for æ, ø and å.
_NORWEGIAN_ORDER = str.maketrans("æäøöåü", "{{||}y")
# A name is put into all kinds of sentences, where `[7H]` would be drawn and said as a card.
_ROUND_BRACKETS = str.maketrans("[]", "()")


@dataclass(frozen=True, slots=True)
class Child:
    """`name` may be empty, since the first start asks for nothing."""

    id: int
    name: str
    picture: str


def tidy_name(typed: str) -> str:
    name = one_line(unicodedata.normalize("NFC", typed).translate(_ROUND_BRACKETS))
    if len(name) > NAME_LIMIT:
        raise Malformed("A name can have at most {limit} letters.", limit=NAME_LIMIT)
    return name


def known_picture(picture: str) -> str:
    if picture not in PICTURES:
        raise ValueError(f"{picture!r} is not one of {PICTURES}")
    return picture


def alphabetical(child: Child) -> tuple[str, str, int]:
    """A sort key with æ, ø and å last, and é as e."""
    letters = unicodedata.normalize("NFD", child.name.casefold().translate(_NORWEGIAN_ORDER))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), child.name, child.id
