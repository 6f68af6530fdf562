"""Cards and tiles, laid out on 100 x 140 units."""

import cmath
from functools import lru_cache

from tutor.cards.card import ACE, JACK, KING, LETTERS, QUEEN, Card
from tutor.ui import fonts
from tutor.ui.art.names import back_name as back_name
from tutor.ui.art.shapes import drop_shadow
from tutor.ui.art.svg import drawing, hexed, mixed, remembered, svg
from tutor.ui.geometry import Point, Size
from tutor.ui.images import Blur, Font, Group, Image, Label, Panel, Transformed, centred, stacked
from tutor.ui.theme import INK, WHITE, CardStyle, Colour

CARD_ASPECT = 1.4
# The designs that can be earned, from modest to splendid. Everybody has "", the owl.
BACKS = (
    "ladybird", "football", "paws", "ice-cream", "knitted", "whale", "butterfly", "dinosaur", "rainbow",
    "longship", "rocket", "aurora", "diamond",
)  # fmt: skip
_SIMPLE_BELOW = 60
_FIGURE_FROM = 38

_OUTLINED_FROM = 40
_BOX = (100, 140)
_CORNER = 0.09
_RED, _BLUE, _GREEN = (206, 36, 50), (22, 98, 200), (16, 122, 66)
_AMBER, _YELLOW, _PURPLE = (150, 94, 0), (255, 194, 31), (122, 62, 176)
_INKS = {"C": INK, "D": _RED, "H": _RED, "S": INK, "R": _RED, "B": _BLUE, "Y": _AMBER, "K": INK, "": _PURPLE}
_FOUR_INKS = _INKS | {"C": _GREEN, "D": _BLUE}
_NORWEGIAN = {ACE: "E", JACK: "Kn", QUEEN: "D", KING: "K"}
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
# Skin and hair: each suit is a family of its own.
_FAMILIES = {
    "C": ("#b97a52", "#3a2a2a"),
    "D": ("#fbd3b0", "#d9772e"),
    "H": ("#f6c69e", "#7a4630"),
    "S": ("#e3a877", "#4a3434"),
}


# The pips stand upright in a field of their own, so that a child neither counts the index's suit among
# them nor takes a turned heart for a spade.
_MIDDLE = 62.5


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(_MIDDLE + side, y) for y in rows for side in (-16.5, 16.5)]


def _singles(*rows: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, y) for y in rows]


# For each rank, the size of its pips and their centres.
_PIPS = {
    ACE: (54, _singles(70)),
    2: (36, _singles(39, 101)),
    3: (32, _singles(30, 70, 110)),
    4: (25, _pairs(32, 108)),
    5: (25, _pairs(32, 108) + _singles(70)),
    6: (25, _pairs(28, 70, 112)),
    7: (23, _pairs(25, 70, 115) + _singles(47.5)),
    8: (23, _pairs(25, 70, 115) + _singles(47.5, 92.5)),
    9: (21, _pairs(22, 54, 86, 118) + _singles(70)),
    10: (21, _pairs(22, 54, 86, 118) + _singles(38, 102)),
}


def ink(suit: str, card_style: CardStyle) -> Colour:
    return (_FOUR_INKS if card_style.four_colours else _INKS)[suit]


def letter(card: Card, card_style: CardStyle) -> str:
    """What stands in the corner. The joker has a cap there, and no letter."""
    if card.is_joker:
        return ""
    letters = {} if card.is_tile else _NORWEGIAN if card_style.norwegian_letters else LETTERS
    return letters.get(card.rank, str(card.rank))


def _size(width: int) -> Size:
    return width, round(width * CARD_ASPECT)


def _sign(suit: str, card_style: CardStyle, x: float, y: float, size: float) -> str:
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 100})"
    shape = drawing(f"suit-{suit}" if suit else "cap")
    return f'<g fill="{hexed(ink(suit, card_style))}" transform="{place}">{shape}</g>'


@remembered
def suit_sign(suit: str, size: int, card_style: CardStyle) -> Image:
    return svg(_sign(suit, card_style, 50, 50, 100), (size, size), (100, 100))


@remembered
def _lettering(text: str, em: int, widest: int, colour: Colour) -> Image:
    """`text` from the top of its capitals down, set tight and squeezed to at most `widest` pixels."""
    font, gap = Font(em, True), max(1, round(em * 0.075))
    inked = [fonts.ink(glyph, font) for glyph in text]
    top = min(box[1] for box in inked)
    height = max(box[1] + box[3] for box in inked) - top
    glyphs: list[tuple[Label, Point]] = []
    x = 0
    for glyph, (left, _top, width, _height) in zip(text, inked, strict=True):
        glyphs.append((Label(glyph, font, colour), (x - left, -top)))
        x += width + gap
    line = Group((x - gap, height), tuple(glyphs))
    return Transformed((widest, height), line) if x - gap > widest else line


def _rank(card: Card, card_style: CardStyle, width: int, em: float, widest: float, colour: Colour) -> Image:
    unit = width / 100
    return _lettering(letter(card, card_style), max(4, round(em * unit)), int(widest * unit), colour)


def _blank(width: int) -> str:
    edge = max(0.8, 100 / width)
    return (
        f'<rect width="100" height="140" rx="9" fill="#c9bca8"/><rect x="{edge}" y="{edge}" '
        f'width="{100 - 2 * edge}" height="{140 - 2 * edge}" rx="{9 - edge}" fill="#fffefa"/>'
    )


def _picture(card: Card, card_style: CardStyle) -> str:
    colour = ink(card.suit, card_style)
    robe = (62, 78, 128) if colour == INK else mixed(colour, WHITE, 0.12)
    tint = hexed(mixed((96, 140, 210) if colour == INK else robe, (255, 253, 246), 0.89))
    if card.rank in _COURTS:
        skin, hair = _FAMILIES[card.suit]
        dark = hexed(mixed(robe, INK, 0.3))
        figure = drawing(_COURTS[card.rank], robe=hexed(robe), dark=dark, tint=tint, skin=skin, hair=hair)
        return figure + _sign(card.suit, card_style, _MIDDLE, 119.3, 13.5)
    size, centres = _PIPS[card.rank]
    return drawing("field", tint=tint) + "".join(_sign(card.suit, card_style, x, y, size) for x, y in centres)


def _card(card: Card, width: int, card_style: CardStyle, simple_below: int = _SIMPLE_BELOW) -> Image:
    simple = width < simple_below
    if card.is_joker:
        body = (
            drawing("joker", tint="#f2e9f8") + _sign("", card_style, 16.5, 19, 25) + drawing("joker-corner")
        )
    elif simple:
        body = _sign(card.suit, card_style, 22, 50, 26) + _sign(card.suit, card_style, 60, 98, 58)
    else:
        body = _picture(card, card_style) + _sign(card.suit, card_style, 15.5, 48, 22)
    plain = svg(_blank(width) + body, _size(width), _BOX)
    if card.is_joker:
        return plain
    x, em, widest = (22.5, 42, 37) if simple else (15.5, 34, 24)
    rank = _rank(card, card_style, width, em, widest, ink(card.suit, card_style))
    corner = round(x * width / 100) - rank.size[0] // 2, round((0.05 if simple else 0.07) * width)
    return Group(plain.size, ((plain, (0, 0)), (rank, corner)))


def _tile(card: Card, width: int, card_style: CardStyle) -> Image:
    if card.is_joker:
        return svg(drawing("tile") + drawing("tile-joker"), _size(width), _BOX)
    body = drawing("tile") + drawing("tile-dimple") + _sign(card.suit, card_style, 50, 100, 31)
    number = _rank(card, card_style, width, 76, 78, ink(card.suit, card_style))
    x, y = width // 2, round(0.43 * width)
    numbers = [centred(number, (x, y))]
    if card.suit == "Y" and width >= _OUTLINED_FROM:
        # Yellow that is dark enough to read looks brown, so where there is room it only outlines the number.
        steps = (cmath.rect(max(1, width / 55), turn * cmath.pi / 6) for turn in range(12))
        numbers = [centred(number, (x + step.real, y + step.imag)) for step in steps]
        numbers.append(centred(_rank(card, card_style, width, 76, 78, _YELLOW), (x, y)))
    return Group(_size(width), ((svg(body, _size(width), _BOX), (0, 0)), *numbers))


def recognisable(card: Card, width: int, card_style: CardStyle) -> Image:
    """A child who cannot read knows a king by his crown, so a small court card keeps its figure."""
    if card.rank in _COURTS and not card.is_tile:
        return _card(card, width, card_style, _FIGURE_FROM)
    return face(card, width, card_style, card.is_tile)


@lru_cache(maxsize=1024)  # a deck at several sizes
def face(card: Card, width: int, card_style: CardStyle, tile: bool) -> Image:
    """`tile` says what a joker is. The others know, which matters while they leave a finished round."""
    is_tile = tile if card.is_joker else card.is_tile
    return _tile(card, width, card_style) if is_tile else _card(card, width, card_style)


def _margin(edge: float, colour: str) -> str:
    """A frame from `edge` to 5 units in, which gives a design its round corners."""
    middle = (edge + 5) / 2
    return (
        f'<rect x="{middle}" y="{middle}" width="{100 - 2 * middle}" height="{140 - 2 * middle}" '
        f'rx="{9 - middle}" fill="none" stroke="{colour}" stroke-width="{max(0, 5 - edge)}"/>'
    )


def _earned_back(width: int, tile: bool, design: str) -> str:
    picture = drawing(f"back-{design}")
    if tile:
        inlay = picture + _margin(2.5, "#fcf4df")
        return drawing("tile") + f'<g transform="translate(4.5 2.5) scale(.91)">{inlay}</g>'
    return _blank(width) + picture + _margin(max(0.8, 100 / width), "#fffefa")


@remembered
def back(width: int, tile: bool, design: str = "") -> Image:
    """`design` is one of BACKS, or "" for the owl."""
    if design:
        return svg(_earned_back(width, tile, design), _size(width), _BOX)
    if tile:
        return svg(drawing("tile") + drawing("tile-back"), _size(width), _BOX)
    lattice = "".join(
        f"M{x} {y - 5}l4 5-4 5-4-5z"
        for row, y in enumerate(range(20, 121, 10))
        for x in range(18 + row % 2 * 8, 83, 16)
    )
    return svg(_blank(width) + drawing("back", lattice=lattice), _size(width), _BOX)


@remembered
def shadow(width: int) -> Image:
    """To be centred on the card, under it."""
    radius = round(width * _CORNER)
    return drop_shadow(_size(width), radius, max(3, width // 14), (10, 24, 22, 90), max(1, width // 40))


@remembered
def glow(width: int, colour: Colour) -> Image:
    """A ring of light to be centred on the card, under it."""
    ring, radius = max(3, round(width / 22)), round(width * _CORNER)
    across, down = _size(width)
    light = Blur((across + 6 * ring, down + 6 * ring), (*colour, 190), radius + ring, 2 * ring)
    return stacked(light, Panel((across + 2 * ring, down + 2 * ring), colour, radius + ring))


@remembered
def _chip_parts(card: Card, height: int, card_style: CardStyle) -> tuple[int, int, int, int]:
    """The margin, the letters' size and width, and the sign's size."""
    em = max(4, round(height * 0.78))
    letters = fonts.width(letter(card, card_style), Font(em, True))
    return round(height * 0.2), em, letters, round(height * (0.8 if card.is_joker else 0.6))


def chip_width(card: Card, height: int, card_style: CardStyle) -> int:
    margin, _, letters, sign = _chip_parts(card, height, card_style)
    return 2 * margin + letters + sign


@remembered
def chip(card: Card, height: int, card_style: CardStyle, framed: bool = True) -> Image:
    """A little label that stands for the card in running text."""
    margin, em, letters, size = _chip_parts(card, height, card_style)
    width = chip_width(card, height, card_style)
    parts: list[tuple[Image, Point]] = [
        (suit_sign(card.suit, size, card_style), (margin + letters, (height - size) // 2)),
    ]
    if framed:
        parts.insert(
            0, (Panel((width, height), WHITE, height // 4, max(1, height // 24), (190, 176, 156)), (0, 0))
        )
    if letters:
        rank = _lettering(letter(card, card_style), em, letters, ink(card.suit, card_style))
        parts.append((rank, (margin + letters // 2 - 1 - rank.size[0] // 2, round(height * 0.21))))
    return Group((width, height), tuple(parts))
