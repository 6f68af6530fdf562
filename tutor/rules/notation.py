"""Reading moves from text, with English or Norwegian verbs."""

import re
import unicodedata
from collections.abc import Callable

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_card, read_cards
from tutor.rules import moves
from tutor.rules.moves import Move

MAX_LENGTH = 2000


def read_melds(text: str) -> tuple[Cards, ...]:
    """Reads `5H 5S 5D / 8C 9C 10C`."""
    return tuple(cards for cards in map(read_cards, text.split("/")) if cards)


def _lay(text: str) -> Move:
    melds = read_melds(text)
    if not melds:
        raise Malformed("Name the cards to lay down, like “meld 5H 6H 7H”.")
    return moves.Lay(melds)


def _knock(text: str) -> Move:
    card, *melds = re.split(r" (?:with|med) ", text, maxsplit=1, flags=re.IGNORECASE)
    return moves.Knock(read_card(card), read_melds("".join(melds)))


def _add(text: str) -> Move:
    match = re.fullmatch(r"(.+) (?:to|on|til|på) (?:meld )?([0-9]{1,6})( low| lavt| nederst)?", text, re.I)
    if match is None:
        raise Malformed("Name one card and the number of a meld, like “add 8H to 1”.")
    return moves.Add(read_card(match[1]), int(match[2]) - 1, bool(match[3]))


def _swap(text: str) -> Move:
    match = re.fullmatch(r"(.+) (?:in|i) (?:meld )?([0-9]{1,6})", text, re.IGNORECASE)
    if match is None:
        raise Malformed("Name one card and the number of a meld, like “swap 6H in 1”.")
    return moves.Swap(read_card(match[1]), int(match[2]) - 1)


def _lay_or_add(text: str) -> Move:
    return _add(text) if re.search(r" (til|på) ", text, re.IGNORECASE) else _lay(text)


def _deal(text: str) -> Move:
    match = re.fullmatch(r"(?:to |til )?([0-9]{1,6})", text, re.IGNORECASE)
    if match is None:
        raise Malformed("Name the seat that gets the card, like “deal to 2”.")
    return moves.DealTo(int(match[1]) - 1)


_PLAIN: dict[str, Move] = {
    verb: move
    for verbs, move in (
        ("turn-up,turn up,snu", moves.TurnUp()),
        ("draw,trekk", moves.Draw()),
        ("take,ta", moves.Take()),
        ("declare,vis,vis kortene", moves.Declare()),
        ("done,ferdig", moves.Done()),
        ("buy,kjøp", moves.Buy()),
        ("pass,stå over", moves.Pass()),
    )
    for verb in verbs.split(",")
}
# A longer verb stands before the shorter one that it begins with.
_WITH_MORE: dict[str, Callable[[str], Move]] = {
    verb: reader
    for verbs, reader in (
        ("deal,del ut,del,gi", _deal),
        ("meld,legg ned,legg ut", _lay),
        ("add,legg til,legg av", _add),
        ("legg", _lay_or_add),
        ("swap,bytt inn,bytt", _swap),
        ("discard,kast", lambda text: moves.Discard(read_card(text))),
        ("declare,vis kortene,vis", lambda text: moves.Declare(read_card(text))),
        ("knock,bank", _knock),
        ("table,bord", lambda text: moves.Table(read_melds(text))),
    )
    for verb in verbs.split(",")
}


def is_auto(text: str) -> bool:
    """Whether the text is `auto`, which asks the coach to make the moves."""
    return text.strip().lower() == "auto"


def read_move(text: str) -> Move:
    """The move that the text names, legal or not. Raises `Malformed` if it names none."""
    if len(text) > MAX_LENGTH:
        raise Malformed("A move has at most {limit} characters.", limit=MAX_LENGTH)
    written = " ".join(unicodedata.normalize("NFC", text).split())
    if written.lower() in _PLAIN:
        return _PLAIN[written.lower()]
    for verb, reader in _WITH_MORE.items():
        if f"{written.lower()} ".startswith(f"{verb} "):
            return reader(written[len(verb) :].strip())
    raise Malformed(
        "“{text}” is not a move. Moves look like “draw”, “take” and “discard KS”.", text=written[:40]
    ).suggest(written.partition(" ")[0], [*_PLAIN, *_WITH_MORE])
