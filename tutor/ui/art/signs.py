"""The pictures that stand for a step's words, and small marks for the table."""

from tutor.cards.card import Card
from tutor.lessons.signs import Sign, Signs
from tutor.ui.art import cards
from tutor.ui.art.svg import drawing, hexed, remembered, square, svg
from tutor.ui.images import Group, Image, Layer, Paint
from tutor.ui.theme import CardStyle

SUITS = {Sign.HEARTS: "H", Sign.DIAMONDS: "D", Sign.CLUBS: "C", Sign.SPADES: "S"}
_WIDTHS = {
    Sign.SET: 174,
    Sign.RUN: 140,
    Sign.ORDER: 112,
    Sign.ODD_ONE: 182,
    Sign.DRAW: 174,
    Sign.TAKE: 174,
    Sign.DISCARD: 178,
    Sign.DEAL: 142,
    Sign.SHUFFLE: 120,
    Sign.STAR: 126,
    Sign.QUESTION: 60,
    Sign.YES: 80,
    Sign.NO: 80,
    Sign.OR: 32,
}


@remembered
def picture(sign: Sign | Card, height: int, card_style: CardStyle) -> Image:
    if isinstance(sign, Card):
        return cards.face(sign, int(height / cards.CARD_ASPECT), card_style, sign.is_tile)
    if sign in SUITS:
        return cards.suit_sign(SUITS[sign], height * 4 // 5, card_style)
    width = _WIDTHS.get(sign, 100)
    return svg(drawing(f"sign-{sign}"), (height * width // 100, height), (width, 100))


@remembered
def in_a_row(signs: Signs, height: int, card_style: CardStyle) -> Image:
    parts: list[Layer] = []
    gap, x = height // 9, 0
    for sign in signs:
        image = picture(sign, height, card_style)
        parts.append((image, (x, (height - image.size[1]) // 2)))
        x += image.size[0] + gap
    return Group((x - gap, height), tuple(parts))


def question_mark() -> str:
    """On 100 x 100 units, in the stroke of the element that it is put in."""
    return drawing("sign-mark")


def sparkle(size: int, colour: Paint) -> Image:
    return square("mark-sparkle", size, colour=hexed(colour))


def new_card(size: int) -> Image:
    return square("new-card", size, colour="#fff")
