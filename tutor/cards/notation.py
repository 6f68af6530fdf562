"""Cards and tiles as text: one way to write them, and the many ways that people type them."""

import re
import unicodedata
from collections.abc import Iterable

from tutor.cards.card import ACE, JACK, JOKER, KING, QUEEN, RANKS, Card, Cards
from tutor.cards.malformed import Malformed
from tutor.cards.work_limit import spend

_SUIT_WORDS = {
    word: suit
    for suit, words in {
        "C": "♣ ♧ clubs club kløver klover",
        "D": "♦ ♢ diamonds diamond ruter",
        "H": "♥ ♡ ❤ hearts heart hjerter",
        "S": "♠ ♤ spades spade spar",
        "R": "red rød rod",
        "B": "blue blå bla",
        "Y": "yellow gul orange oransje",
        "K": "black svart sort",
    }.items()
    for word in words.split()
}
_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen",
    "en to tre fire fem seks sju åtte ni ti elleve tolv tretten",
)
_NUMBERS = (
    {str(rank): rank for rank in RANKS}
    | {word: rank for words in _NUMBER_WORDS for rank, word in enumerate(words.split(), 1)}
    | {"syv": 7}
)
_CARD_RANKS = {word: rank for word, rank in _NUMBERS.items() if 2 <= rank <= 10} | {
    word: rank
    for rank, words in {
        ACE: "a e ace ess",
        10: "t",
        JACK: "j kn jack knekt",
        QUEEN: "q d queen dame",
        KING: "k king konge",
    }.items()
    for word in words.split()
}
_SHORT = re.compile(r"(10|kn|[2-9atjqked])([cdhs])|(1[0-3]|[1-9])([rbyk])")
_NORWEGIAN_SUITS = {"R": "D", "K": "C"}  # ruter and kløver, whose letters the tiles have taken
_WORD = re.compile(r"[♣♧♦♢♥♡❤♠♤]|[^\s,♣♧♦♢♥♡❤♠♤\ufe0e\ufe0f]+")
# A suit and a rank as one word: `hjerter7`, and as Norwegians write it, `sparess`.
_JOINED = re.compile(r"(?i)([^\W\d]{3,})(\d+)|\b(kløver|ruter|hjerter|spar)(\w+)")


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_cards(text: str) -> Cards:
    """Reads `5H 6h, 7♥ ♥8 hjerter 9, 10 of hearts, joker, rød 7`. Raises `Malformed`."""
    spaced = _JOINED.sub(r"\1\3 \2\4", unicodedata.normalize("NFC", text))
    words = [word for word in _WORD.findall(spaced) if word.lower() not in ("of", "the", "and", "og")]
    spend(3 + 2 * len(words))
    cards: list[Card] = []
    at = 0
    while at < len(words):
        card = _one_word(words[at].lower())
        used = 1
        if card is None and at + 1 < len(words):
            first, second = words[at].lower(), words[at + 1].lower()
            card, used = _two_words(first, second) or _two_words(second, first), 2
        if card is None:
            spend(150)  # for the suggestion
            is_suit = words[at].lower() in _SUIT_WORDS
            written = " ".join(words[at : at + 1 + is_suit])
            raise _not_a_card(written, is_suit)
        cards.append(card)
        at += used
    return tuple(cards)


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise Malformed("Name exactly one card here, like 7H.")
    return cards[0]


def not_in_deck(card: Card, tiles: bool) -> Malformed:
    """Why a game, which has `tiles` or else cards, has no such card."""
    if card.is_joker or card.is_tile == tiles:
        return Malformed("{card} is not in this game’s deck.", card=str(card))
    if tiles:
        return Malformed(
            "{card} is a playing card, and this game has tiles. A tile is a number and R (red), B (blue), "
            "Y (yellow) or K (black).",
            card=str(card),
        )
    if card.suit in _NORWEGIAN_SUITS:
        return Malformed(
            "{card} is a Rummikub tile, and not in this game’s deck. Diamonds are D and clubs are C, "
            "so the card is written {meant}.",
            card=str(card),
            meant=str(Card(card.rank, _NORWEGIAN_SUITS[card.suit])),
        )
    return Malformed("{card} is a Rummikub tile, and not in this game’s deck.", card=str(card))


def _not_a_card(written: str, is_suit: bool) -> Malformed:
    error = Malformed(
        "“{text}” is not a card. Write the rank and then the suit (C, D, H or S), like 7H, 10S "
        "or QD. A tile is a number and R, B, Y or K, like 7R.",
        text=written[:40],
    )
    if meant := _misspelt(written.upper()):
        error.suggestion = str(meant)
    is_spelt_right = is_suit or written.lower() in _NUMBERS
    return error if is_spelt_right or meant else error.suggest(written, [*_SUIT_WORDS, "joker"])


def _misspelt(word: str) -> Card | None:
    """`DR` with a Norwegian suit, `H7` with the suit first, and `12H` with a number for a picture."""
    for rank, suit in ((word[:-1], word[-1:]), (word[1:], word[:1])):
        number = _CARD_RANKS.get(rank.lower()) or (rank.isdigit() and _NUMBERS.get(rank))
        if number and suit in "CDHSRK":
            return Card(number, _NORWEGIAN_SUITS.get(suit, suit))
    return None


def _one_word(word: str) -> Card | None:
    if word in ("jo", "joker", "jokeren"):
        return JOKER
    match = _SHORT.fullmatch(word)
    if match is None:
        return None
    if match[1]:
        return Card(_CARD_RANKS[match[1]], match[2].upper())
    return Card(int(match[3]), match[4].upper())


def _two_words(suit_word: str, rank_word: str) -> Card | None:
    suit = _SUIT_WORDS.get(suit_word)
    if suit is None:
        return None
    rank = (_NUMBERS if Card(ACE, suit).is_tile else _CARD_RANKS).get(rank_word)
    return None if rank is None else Card(rank, suit)
