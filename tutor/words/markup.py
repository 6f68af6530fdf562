"""Cards inside sentences. `[7H]` is drawn as a little card in the window, and said by name elsewhere."""

import re
from collections.abc import Iterable

from tutor.cards.card import Card
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards

AS_WRITTEN = "\u2060"  # an unseen sign, after which a bracket holds no cards
_BRACKETS = re.compile(rf"(\[[^\[\]{AS_WRITTEN}]{{2,80}}\])")


def chip(card: Card) -> str:
    return f"[{card}]"


def chips(cards: Iterable[Card]) -> str:
    """Cards side by side, as in a meld."""
    return " ".join(map(chip, cards))


def verbatim(text: str) -> str:
    """For text that tells how to write cards, where `[7H]` must stay as it is."""
    return text.replace("[", f"[{AS_WRITTEN}")


def pieces(sentence: str) -> list[str | Card]:
    """The sentence as text and cards. Brackets that hold anything but cards stay text."""
    found: list[str | Card] = []
    for index, part in enumerate(_BRACKETS.split(sentence)):
        try:
            cards = read_cards(part[1:-1]) if index % 2 else ()
        except Malformed:
            cards = ()
        found += [piece for card in cards for piece in (" ", card)][1:] or [part.replace(AS_WRITTEN, "")]
    return [piece for piece in found if piece]
