"""Cards and tiles for a black-and-white copier: red is hollow and black is solid, and each has its shape."""

import re
from collections.abc import Iterable
from itertools import groupby

import htpy as h

from tutor.cards.card import COLOURS, Card, Cards
from tutor.ui.art.cards import letter
from tutor.ui.art.svg import drawing
from tutor.ui.paper.drawings import Drawings
from tutor.ui.theme import CardStyle
from tutor.words.card_names import card_name, suit_name
from tutor.words.markup import pieces

# Pale enough for a copier to leave it white.
_HOLLOW = (
    '<g fill="#ffe3e3" stroke="currentColor" stroke-width="12" stroke-linejoin="round" '
    'transform="translate(5 5) scale(.9)">{}</g>'
)
_IN_A_SUM = re.compile(r"(?<=\d) (?=[+−=] \d)|(?<=\d [+−=]) (?=\d)")
_LONGEST_UNBROKEN = 7  # cards in a sentence


class CardArt:
    def __init__(self, card_style: CardStyle, drawings: Drawings) -> None:
        self._style, self._drawings = card_style, drawings

    def card(self, card: Card, tiles: bool = False) -> h.Node:
        if card.is_joker:
            face: h.Node = (self._sign("", 12, 22, 76), h.text(x=50, y=124, font_size=25)["JOKER"])
        elif card.is_tile:
            face = (h.text(x=50, y=66, font_size=66)[self._letter(card)], self._sign(card.suit, 26, 80, 48))
        else:
            rank = h.text(x=10, y=50, font_size=54, text_anchor="start")[self._letter(card)]
            face = (rank, self._sign(card.suit, 22, 62, 66))
        return self._framed(card.suit, _edge(tiles or card.is_tile), face, card_name(card, article=False))

    def blank(self, tiles: bool = False, text: str = "") -> h.Node:
        return self._framed("", _edge(tiles, "empty"), text and h.text(x=50, y=92, font_size=64)[text], text)

    def rows(self, rows: Iterable[Cards], tiles: bool = False) -> h.Node:
        return h.div(".rows")[[h.div(".cards")[[self.card(card, tiles) for card in row]] for row in rows]]

    def words(self, sentence: str) -> h.Node:
        """With its cards drawn small. Those that stand side by side stay on one line."""
        nodes: list[h.Node] = []
        sentence = _IN_A_SUM.sub("\N{NO-BREAK SPACE}", sentence)
        for are_cards, group in groupby(
            pieces(sentence), lambda piece: isinstance(piece, Card) or piece == " "
        ):
            parts = [self._chip(piece) if isinstance(piece, Card) else piece for piece in group]
            nodes.append(
                h.span(".chips")[parts] if are_cards and len(parts) < 2 * _LONGEST_UNBROKEN else parts
            )
        return nodes

    def colours(self) -> h.Node:
        """Which shape stands for which colour of tile."""
        return [
            h.span(".colour")[h.svg(class_=suit, viewBox="0 0 100 100")[self._sign(suit)], suit_name(suit)]
            for suit in COLOURS
        ]

    def _chip(self, card: Card) -> h.Node:
        sign = h.svg(viewBox="0 0 100 100")[self._sign(card.suit)]
        name = card_name(card, article=False)
        return h.span(class_=["chip", card.suit], role="img", aria_label=name)[
            self._letter(card) or "\u200b", sign
        ]

    def _framed(self, css: str, edge: h.Node, face: h.Node, name: str) -> h.Node:
        return h.svg(class_=["card", css], viewBox="0 0 100 140", role="img", aria_label=name)[edge, face]

    def _letter(self, card: Card) -> str:
        return letter(card, self._style)

    def _sign(self, suit: str, x: int = 0, y: int = 0, size: int = 100) -> h.Node:
        shape = drawing({"": "paper-joker", "Y": "paper-yellow"}.get(suit, f"suit-{suit}"))
        body = _HOLLOW.format(shape) if suit in ("H", "D", "R") else shape
        return self._drawings.use(body, transform=f"translate({x} {y}) scale({size / 100})")


def _edge(tile: bool, css: str = "") -> h.Node:
    return h.rect(class_=["edge", css], x="1.5", y="1.5", width=97, height=137, rx=16 if tile else 9)
