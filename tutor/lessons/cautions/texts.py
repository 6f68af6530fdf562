"""What is probably not meant in the words that a person reads."""

import re
from collections.abc import Iterator

from tutor.cards.card import Card
from tutor.cards.malformed import Malformed
from tutor.cards.notation import not_in_deck, read_cards
from tutor.cards.work_limit import TooMuchWork
from tutor.lessons.document import Document, Where
from tutor.lessons.extract import texts
from tutor.lessons.model import Lesson
from tutor.lessons.problems import Caution
from tutor.lessons.text import keys_in_use
from tutor.words import language

_BRACKETS = re.compile(r"\[([^\[\]]{2,80})\]")
_LIKE_A_CARD = re.compile(
    r"(?i)(\d\d?|[ajqked]|kn) ?[a-z♣♦♥♠]\b|[hsdcrk]\d|(hjerte|rute|kl[øo]ver|spar)\w* \w+$"
)
# Not 2D and 3D, nor 1C to 7D, which are classes at a school.
_BARE_CARD = re.compile(r"(?<![\w\[])((10|[2-9])[HS]|(10|[89])[CD]|[JQ][CDHS])(?![\w\]])")


def in_the_texts(lesson: Lesson, document: Document) -> Iterator[Malformed]:
    for card in lesson.picture:
        if not card.is_joker and card.is_tile != lesson.game.tiles:
            yield _warning(not_in_deck(card, lesson.game.tiles)).under("picture")
            break
    kinds = {lesson.game.tiles, *(step.position.game.tiles for step in lesson.steps if step.position)}
    languages: dict[Where, list[str]] = {}
    for where, text in texts(document.data):
        yield from (caution.under(*where) for caution in _cards_in(text, kinds))
        if language.recognise(str(where[-1])):
            languages.setdefault(where[:-1], []).append(str(where[-1]))
    yield from _never_shown(languages)


def _cards_in(text: str, kinds: set[bool]) -> Iterator[Malformed]:
    """`kinds` says of each game in the lesson whether it has tiles."""
    cards: list[Card] = []
    for written in _BRACKETS.findall(text):
        try:
            cards += read_cards(written)
        except TooMuchWork:
            raise
        except Malformed as why:
            if _LIKE_A_CARD.match(written):
                yield Caution("[{text}] is shown as it is written. {why}", text=written, why=why)
    for card in cards:
        if not card.is_joker and card.is_tile not in kinds:
            yield _warning(not_in_deck(card, not card.is_tile))
            break
    if bare := _BARE_CARD.search(_BRACKETS.sub("", text)):
        yield Caution(
            "{card} is shown and read aloud as letters. Write [{card}] to get a little card.", card=bare[0]
        )


def _never_shown(languages: dict[Where, list[str]]) -> Iterator[Malformed]:
    """Told once, since a lesson that has it in one text has it in all."""
    for where, keys in languages.items():
        used = keys_in_use(keys)
        for key in keys:
            if key not in used.values():
                yield Caution(
                    "The “{key}” texts are never shown, as the app uses “{used}” for that language.",
                    key=key,
                    used=used[language.recognise(key) or ""],
                ).under(*where, key)
                return


def _warning(error: Malformed) -> Caution:
    return Caution(error.template, **error.values)
