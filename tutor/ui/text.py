"""Sentences set in lines, with cards drawn in them."""

import re
from dataclasses import dataclass
from functools import lru_cache

import pygame

from tutor.cards.card import Card
from tutor.ui.art import cards as art
from tutor.ui.art.figures import star
from tutor.ui.metrics import line_height
from tutor.ui.theme import CardStyle, Colour, font
from tutor.words.markup import pieces

# The font has none of these, so they are drawn.
_SIGNS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "★": ""}
_SPLIT = re.compile(f"([ \n{''.join(_SIGNS)}])")
_BASELINE = 0.76

Piece = str | Card
Word = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Style:
    size: int
    bold: bool
    card_style: CardStyle

    def width(self, word: Word) -> int:
        return sum(map(self._piece_width, word))

    @property
    def chip_height(self) -> int:
        return round(self.size * 1.22)

    def _piece_width(self, piece: Piece) -> int:
        if isinstance(piece, Card):
            return art.chip_width(piece, self.chip_height, self.card_style)
        return self.size if piece in _SIGNS else font(self.size, self.bold).size(piece)[0]


@dataclass(frozen=True, slots=True)
class Paragraph:
    lines: tuple[Word, ...]
    style: Style
    width: int
    broken: bool = False  # a word was wider than the line

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.style.size)


@lru_cache(maxsize=1024)
def wrap(sentence: str, style: Style, width: int = 100_000) -> Paragraph:
    lines: list[Word] = []
    broken = False
    for words in _words(sentence):
        line: Word = ()
        used = 0
        for word in words:
            if line and (longer := used + style.width((" ", *word))) <= width:
                line, used = (*line, " ", *word), longer
                continue
            lines += [line] if line else []
            *full, line = _cut(word, style, width)
            lines += full
            used = style.width(line)
            broken = broken or bool(full)
        lines.append(line)
    return Paragraph(tuple(lines), style, max(map(style.width, lines)), broken)


def shortened(paragraph: Paragraph, lines: int, width: int) -> Paragraph:
    """The first `lines` lines, ending in dots."""
    style, kept = paragraph.style, paragraph.lines[: max(1, lines)]
    last = _cut(kept[-1], style, width - style.width(("…",)))[0]
    kept = (*kept[:-1], (*last, "…"))
    return Paragraph(kept, style, max(map(style.width, kept)))


@lru_cache(maxsize=128)
def render(paragraph: Paragraph, colour: Colour, centred: bool) -> pygame.Surface:
    """To be centred on the paragraph's place: it has a margin for the ring of Å and the tail of j."""
    style = paragraph.style
    face, step, margin = font(style.size, style.bold), line_height(style.size), style.size // 6
    surface = pygame.Surface((paragraph.width + 2 * margin, paragraph.height + 2 * margin), pygame.SRCALPHA)
    for index, line in enumerate(paragraph.lines):
        x = margin + ((paragraph.width - style.width(line)) // 2 if centred else 0)
        top = margin + index * step
        for piece in line:
            if isinstance(piece, str) and piece not in _SIGNS:
                y = top + round(step * _BASELINE) - face.get_ascent()
                surface.blit(face.render(piece, True, colour), (x, y))
            else:
                drawn = _drawn(piece, style)
                surface.blit(drawn, (x, top + (step - drawn.height) // 2))
            x += style.width((piece,))
    return surface


def missing_glyphs(paragraph: Paragraph) -> set[str]:
    face = font(paragraph.style.size, paragraph.style.bold)
    letters = {c for line in paragraph.lines for p in line if isinstance(p, str) for c in p} - set(_SIGNS)
    box = pygame.image.tobytes(face.render("\uffff", True, "black"), "RGBA")
    return {c for c in letters if pygame.image.tobytes(face.render(c, True, "black"), "RGBA") == box}


def _drawn(piece: Piece, style: Style) -> pygame.Surface:
    if isinstance(piece, Card):
        return art.chip(piece, style.chip_height, style.card_style)
    return (
        art.suit_sign(_SIGNS[piece], style.size, style.card_style)
        if _SIGNS[piece]
        else star(style.size, True)
    )


def _words(sentence: str) -> list[list[Word]]:
    """The words of each written line. A card keeps the punctuation that follows it."""
    lines: list[list[Word]] = [[()]]
    printable = "".join(c if c.isprintable() or c in "\n\xa0" else " " for c in sentence if c != "\ufe0f")
    for piece in pieces(printable):
        for part in [piece] if isinstance(piece, Card) else filter(None, _SPLIT.split(piece)):
            if part == "\n":
                lines.append([()])
            elif part == " ":
                lines[-1].append(())
            else:
                lines[-1][-1] += (part,)
    return [[word for word in words if word] for words in lines]


def _cut(word: Word, style: Style, width: int) -> list[Word]:
    if style.width(word) <= width:
        return [word]
    parts: list[Word] = [()]
    for piece in word:
        for letter in [piece] if isinstance(piece, Card) else piece:
            if parts[-1] and style.width((*parts[-1], letter)) > width:
                parts.append(())
            parts[-1] += (letter,)
    return parts
