"""What the children's course is held to, since it is for six-year-olds who cannot read."""

import re
from collections.abc import Iterator

from tutor.cards.malformed import Malformed
from tutor.words.markup import pieces

COURSE = "kids"
MAX_STEPS = 8
MAX_WORDS = 12

# "One" is left out: in both languages it is more often an article or a pronoun than a number.
_NUMBER_WORDS = {
    "en": ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    "nb": ("to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti"),
}


def words_in(text: str) -> list[str]:
    """A card counts as one word."""
    plain = "".join(piece if isinstance(piece, str) else "card" for piece in pieces(text))
    return re.findall(r"\w+(?:[’'-]\w+)*", plain.lower())


def numbers_in(text: str, language: str) -> set[int]:
    spelled = {word: number for number, word in enumerate(_NUMBER_WORDS.get(language, ()), 2)}
    return {spelled.get(word) or int(word) for word in words_in(text) if word in spelled or word.isdecimal()}


def too_hard(text: str, language: str) -> Iterator[Malformed]:
    if len(words_in(text)) > MAX_WORDS or len(numbers_in(text, language)) > 1:
        yield Malformed(
            "A text in the children’s course has at most {count} words and one number. "
            "Shorten it in “{language}”.",
            count=MAX_WORDS,
            language=language,
        )
