"""The pictures that stand for a step's words, and small marks for the table."""

from tutor.cards.card import Card
from tutor.lessons.signs import SUIT_SIGNS, Sign, Signs
from tutor.ui.art import cards
from tutor.ui.art.svg import drawing, hexed, remembered, square, svg
from tutor.ui.geometry import Size
from tutor.ui.images import Group, Image, Layer, Paint, Transformed
from tutor.ui.theme import CardStyle

SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
# Where the stock's top card goes. It has the back that the cards on the table have.
_BACKS = {Sign.DRAW: (11, 21), Sign.DEAL: (51, 39), Sign.SHUFFLE: (39, 39)}
_WITH_A_CARD: dict[object, int] = {Sign.TAKE: 122, Sign.DISCARD: 112}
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
        return cards.recognisable(sign, int(height / cards.CARD_ASPECT), card_style)
    if sign in SUITS:
        return cards.suit_sign(SUITS[sign], height * 4 // 5, card_style)
    width = _WIDTHS.get(sign, 100)
    drawn = svg(drawing(f"sign-{sign}"), (height * width // 100, height), (width, 100))
    if sign not in _BACKS:
        return drawn
    x, y = (height * at // 100 for at in _BACKS[sign])
    return Group(
        drawn.size, ((drawn, (0, 0)), (cards.back(height * 42 // 100, False, card_style.back), (x, y)))
    )


@remembered
def in_a_row(signs: Signs, height: int, card_style: CardStyle) -> Image:
    """A card goes into the move before it, and a cross or a tick onto the picture before it."""
    pictures: list[Image] = []
    for before, sign in zip((None, *signs), signs, strict=False):
        image = picture(sign, height, card_style)
        if isinstance(sign, Card) and before in _WITH_A_CARD:
            width = _WITH_A_CARD[before]
            onward = svg(drawing(f"sign-{before}-this"), (height * width // 100, height), (width, 100))
            pictures[-1] = _side_by_side([image, onward], 0)
        elif sign in (Sign.YES, Sign.NO) and before not in (None, Sign.YES, Sign.NO):
            pictures[-1] = _marked(pictures[-1], sign, height, card_style)
        else:
            pictures.append(image)
    return _side_by_side(pictures, height // 6)


def within(signs: Signs, size: Size, card_style: CardStyle) -> Image:
    """In a row that is as high as `size`, or lower if it would be too wide."""
    width, height = size
    return in_a_row(
        signs, min(height, height * width // in_a_row(signs, height, card_style).size[0]), card_style
    )


def _side_by_side(images: list[Image], gap: int) -> Image:
    parts: list[Layer] = []
    height, x = max(image.size[1] for image in images), 0
    for image in images:
        parts.append((image, (x, (height - image.size[1]) // 2)))
        x += image.size[0] + gap
    return Group((x - gap, height), tuple(parts))


def _marked(image: Image, mark: Sign | Card, height: int, card_style: CardStyle) -> Image:
    """What is crossed out is pale, so that it stands back from what is right."""
    badge, width = picture(mark, height * 3 // 5, card_style), image.size[0] + height // 6
    under = Transformed(image.size, image, opacity=0.55) if mark is Sign.NO else image
    corner = width - badge.size[0], height - badge.size[1] * 9 // 10
    return Group((width, height), ((under, (0, (height - image.size[1]) // 2)), (badge, corner)))


def question_mark() -> str:
    """On 100 x 100 units, in the stroke of the element that it is put in."""
    return drawing("sign-mark")


def sparkle(size: int, colour: Paint) -> Image:
    return square("mark-sparkle", size, colour=hexed(colour))


def new_card(size: int) -> Image:
    return square("new-card", size, colour="#fff")
