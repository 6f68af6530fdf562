"""Pictures that say what a step is about, for a child who cannot read its words."""

from enum import StrEnum

from tutor.cards.card import Card


class Sign(StrEnum):
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    SPADES = "spades"
    SET = "set"  # three alike
    RUN = "run"  # three in a row
    ORDER = "order"  # from the lowest up
    ODD_ONE = "odd-one"  # the card that does not belong
    DRAW = "draw"  # from the stock
    TAKE = "take"  # from the discard pile
    DISCARD = "discard"
    DEAL = "deal"
    CLOCKWISE = "clockwise"
    SHUFFLE = "shuffle"
    WIN = "win"
    STAR = "star"
    GEM = "gem"
    AGAIN = "again"
    WHO = "who"
    YES = "yes"
    NO = "no"
    QUESTION = "question"
    OR = "or"


SUIT_SIGNS = {"H": Sign.HEARTS, "D": Sign.DIAMONDS, "C": Sign.CLUBS, "S": Sign.SPADES}

Signs = tuple[Sign | Card, ...]
