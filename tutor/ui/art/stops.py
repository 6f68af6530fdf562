"""The stops on the map. A lesson is a round badge with its idea, and a game a little table."""

from tutor.cards.card import Cards
from tutor.ui import fonts
from tutor.ui.art import cards, characters, figures, icons, shapes
from tutor.ui.art.svg import has_drawing, mixed, remembered, square
from tutor.ui.geometry import Size
from tutor.ui.images import Font, Group, Image, Label, Layer, Panel, centred, stacked
from tutor.ui.theme import FELT, INK, WHITE, WOOD, CardStyle, Colour

# Yellow is kept for the next stop.
GROUNDS = ((58, 140, 214), (136, 104, 204), (30, 156, 156), (190, 88, 160), (72, 104, 184))


@remembered
def lesson(id: str, number: int, size: int, rim: Colour) -> Image:
    return _badge(square(_drawing_of(id), size * 88 // 100), number, size, rim)


def is_drawn(id: str) -> bool:
    return has_drawing(_drawing_of(id))


@remembered
def with_cards(shown: Cards, card_style: CardStyle, number: int, size: int, rim: Colour) -> Image:
    """For a lesson with no drawing of its own."""
    tiles = any(card.is_tile for card in shown)
    shown = shown[: 3 if tiles else 4]
    width = size * (25 if tiles else 29 if len(shown) > 3 else 34) // 100
    step = width if tiles else width * 48 // 100
    middles = (size / 2 + (index - (len(shown) - 1) / 2) * step for index in range(len(shown)))
    faces = (cards.face(card, width, card_style, tiles) for card in shown)
    parts = tuple(centred(face, (x, size / 2)) for face, x in zip(faces, middles, strict=True))
    return _badge(Group((size, size), parts), number, size, rim)


def with_icon(name: str, number: int, size: int, rim: Colour) -> Image:
    return _badge(icons.icon(name, size // 2, WHITE), number, size, rim)


@remembered
def game(opponents: tuple[str, ...], count: int, hand: str, size: int, rim: Colour) -> Image:
    """The opponents look over a table with `count` on it, beside the drawing `hand`."""
    whole, edge = size * 8 // 5, max(3, size // (14 if rim == WHITE else 11))
    middle, top = whole / 2, whole / 2 - size * 0.24
    table = size * 106 // 100, size * 66 // 100
    face = size * (66 if len(opponents) == 1 else 56) // 100
    parts: list[Layer] = [centred(shapes.panel_shadow(table, size // 4), (middle, top + table[1] / 2))]
    for index, name in enumerate(opponents):
        at = middle + (index - (len(opponents) - 1) / 2) * face * 0.95, top - face * 0.3
        parts.append(centred(characters.portrait(name, face, characters.Expression.HAPPY), at))
    felt = table[0] - 2 * edge, table[1] - 2 * edge
    top_of_table = stacked(_rim(table, size // 4, rim), Panel(felt, FELT, size // 5, edge // 2, WOOD))
    parts.append(centred(top_of_table, (middle, top + table[1] / 2)))
    parts.append(centred(square(hand, size * 47 // 100), (middle + size * 0.18, top + table[1] / 2)))
    font = Font(size * (44 if count < 10 else 31) // 100, True)
    left = middle - size * 0.24 - fonts.width(str(count), font) / 2
    digits = Label(str(count), font, WHITE), (round(left), round(top + table[1] / 2 + font.size * 0.35))
    return Group((whole, whole), (*parts, digits))


@remembered
def onward(course: str, size: int, rim: Colour) -> Image:
    """The gateway at the end of the road, with the emblem of the course that it leads to."""
    whole = size * 13 // 10
    emblem = stacked(shapes.disc(size * 72 // 100, rim), figures.emblem(course, size * 60 // 100))
    parts = (square("gateway", whole), (0, 0)), centred(emblem, (whole / 2, whole * 0.57))
    return Group((whole, whole), parts)


def _drawing_of(id: str) -> str:
    return "stop-" + id.replace("/", "-")


def _rim(size: Size, radius: int, colour: Colour) -> Image:
    """A coloured one is outlined, so that the next stop shows on sand too."""
    return Panel(size, colour, radius, 0 if colour == WHITE else max(2, size[0] // 40), INK)


def _badge(picture: Image, number: int, size: int, rim: Colour) -> Image:
    whole, drop = size * 5 // 4, max(2, size // 18)
    middle = whole / 2, whole / 2
    colour = GROUNDS[number % len(GROUNDS)]
    parts = (
        centred(shapes.disc(size, (*INK, 50)), (middle[0], middle[1] + 2 * drop)),
        centred(shapes.disc(size, mixed(rim, (120, 84, 40), 0.35)), (middle[0], middle[1] + drop)),
        centred(_rim((size, size), size, rim), middle),
        centred(shapes.disc(size - 2 * (size // (16 if rim == WHITE else 9)), colour), middle),
        centred(picture, middle),
    )
    return Group((whole, whole), parts)
