"""The names of suits, ranks and cards."""

from tutor.cards.card import ACE, JACK, Card
from tutor.words.language import _, pgettext


def suit_name(suit: str) -> str:
    """“hearts”, or a tile's colour."""
    return {
        "C": pgettext("suit", "clubs"),
        "D": pgettext("suit", "diamonds"),
        "H": pgettext("suit", "hearts"),
        "S": pgettext("suit", "spades"),
        "R": pgettext("colour", "red"),
        "B": pgettext("colour", "blue"),
        "Y": pgettext("colour", "yellow"),
        "K": pgettext("colour", "black"),
    }[suit]


def rank_name(rank: int, tiles: bool = False) -> str:
    """“seven”, as the name of a card. Tiles have no ace or picture cards."""
    # Translators: each of these lists is split at its commas, so keep their order and number.
    numbers = _("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen")
    return _pick(rank, tiles, numbers, _("joker, ace, jack, queen, king"))


def rank_plural(rank: int, tiles: bool = False) -> str:
    numbers = _(
        "ones, twos, threes, fours, fives, sixes, sevens, eights, nines, tens, elevens, twelves, thirteens"
    )
    return _pick(rank, tiles, numbers, _("jokers, aces, jacks, queens, kings"))


def card_name(card: Card, *, article: bool = True, aloud: bool = False) -> str:
    """“the 7 of hearts”, “the red 7”. With no suit, as for a joker in a set, just the rank."""
    if card.is_joker and article:
        return _("the joker")
    if not card.suit:
        return rank_name(card.rank)
    if card.is_tile:
        template = _("the {colour} {number}") if article else _("{colour} {number}")
        return template.format(colour=suit_name(card.suit), number=_rank(card, aloud))
    template = _("the {rank} of {suit}") if article else _("{rank} of {suit}")
    return template.format(rank=_rank(card, aloud), suit=suit_name(card.suit))


def _rank(card: Card, aloud: bool) -> str:
    if not (card.is_tile or ACE < card.rank < JACK):
        return rank_name(card.rank)
    counting = pgettext(
        "counting aloud",
        "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen",
    )
    return counting.split(",")[card.rank - 1].strip() if aloud else str(card.rank)


def _pick(rank: int, tiles: bool, numbers: str, others: str) -> str:
    joker, ace, *pictures = others.split(",")
    names = [joker, *numbers.split(",")]
    if not tiles:
        names[ACE], names[JACK:] = ace, pictures
    return names[rank].strip()
