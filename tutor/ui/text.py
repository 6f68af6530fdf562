"""Sentences set in lines, with cards drawn in them."""

import re
from functools import lru_cache
from typing import NamedTuple

from tutor.cards.card import Card
from tutor.ui import fonts
from tutor.ui.art import cards as art
from tutor.ui.art.figures import star
from tutor.ui.geometry import Point
from tutor.ui.images import Font, Group, Image, Label
from tutor.ui.metrics import line_height
from tutor.ui.theme import CardStyle, Colour
from tutor.words.markup import AS_WRITTEN, pieces

# The font has none of these, so they are drawn.
_SIGNS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "★": ""}
_SPLIT = re.compile(f"([ \n{''.join(_SIGNS)}])")
_SUM = re.compile(r"\d+( [+−·=<>] \d+)+")
_AFTER_SLASH = re.compile(r"(?<=[/\\])")
_SHORT_SUM = 17  # characters
_BASELINE = 0.76
_font = lru_cache(maxsize=256)(Font)

Piece = str | Card
Word = tuple[Piece, ...]


class Style(NamedTuple):
    size: int
    bold: bool
    card_style: CardStyle

    def width(self, word: Word) -> int:
        size, font, total = self.size, self.font, 0
        for piece in word:
            if isinstance(piece, Card):
                total += art.chip_width(piece, self.chip_height, self.card_style)
            else:
                total += size if piece in _SIGNS else fonts.width(piece, font)
        return total

    @property
    def font(self) -> Font:
        return _font(self.size, self.bold)

    @property
    def chip_height(self) -> int:
        return round(self.size * 1.22)


@lru_cache(maxsize=8192)
def _width(word: Word, style: Style) -> int:
    return style.width(word)


class Paragraph(NamedTuple):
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
    broken, space, widest = False, fonts.width(" ", style.font), 0
    for words in _measured(sentence, style):
        line: Word = ()
        used = 0
        for word, length in words:
            if line and used + space + length <= width:
                line, used = (*line, " ", *word), used + space + length
            else:
                lines += [line] if line else []
                line, used = word, length
                if length > width:
                    parts = [_cut(part, style, width) for part in _cut_at_slashes(word, style, width)]
                    *full, line = (each for part in parts for each in part)
                    lines += full
                    used, broken = style.width(line), broken or len(full) >= len(parts)
                    widest = max([widest, *map(style.width, full)])
            if used > widest:
                widest = used
        lines.append(line)
    return Paragraph(tuple(lines), style, widest, broken)


def shortened(paragraph: Paragraph, lines: int, width: int) -> Paragraph:
    """The first `lines` lines, ending in dots."""
    style, kept = paragraph.style, paragraph.lines[: max(1, lines)]
    last = _cut(kept[-1], style, width - style.width(("…",)))[0]
    kept = (*kept[:-1], (*last, "…"))
    return Paragraph(kept, style, max(map(style.width, kept)))


@lru_cache(maxsize=256)
def render(paragraph: Paragraph, colour: Colour, centred: bool) -> Image:
    """To be centred on the paragraph's place: it has a margin for the ring of Å and the tail of j."""
    style = paragraph.style
    step, margin = line_height(style.size), style.size // 6
    parts: list[tuple[Image | Label, Point]] = []
    for index, line in enumerate(paragraph.lines):
        x = margin + ((paragraph.width - style.width(line)) // 2 if centred else 0)
        top = margin + index * step
        for piece in line:
            if isinstance(piece, Card) or piece in _SIGNS:
                drawn = _drawn(piece, style)
                parts.append((drawn, (x, top + (step - drawn.size[1]) // 2)))
            elif piece != " ":
                parts.append((Label(piece, style.font, colour), (x, top + round(step * _BASELINE))))
            x += style.width((piece,))
    return Group((paragraph.width + 2 * margin, paragraph.height + 2 * margin), tuple(parts))


def is_in_font(letter: str) -> bool:
    return letter in _SIGNS or fonts.has_glyph(letter)


def _drawn(piece: Piece, style: Style) -> Image:
    if isinstance(piece, Card):
        return art.chip(piece, style.chip_height, style.card_style)
    suit = _SIGNS[piece]
    return art.suit_sign(suit, style.size, style.card_style) if suit else star(style.size, True)


@lru_cache(maxsize=512)  # a sentence is tried at several widths
def _measured(sentence: str, style: Style) -> list[list[tuple[Word, int]]]:
    return [[(word, _width(word, style)) for word in words] for words in _words(sentence)]


@lru_cache(maxsize=512)  # and at several sizes
def _words(sentence: str) -> list[list[Word]]:
    """The words of each written line. A card keeps the punctuation that follows it."""
    lines: list[list[Word]] = [[()]]
    kept = f"\n\xa0{AS_WRITTEN}"
    printable = "".join(c if c.isprintable() or c in kept else " " for c in sentence if c != "\ufe0f")
    for piece in pieces(_SUM.sub(_kept_together, printable)):
        for part in [piece] if isinstance(piece, Card) else filter(None, _SPLIT.split(piece)):
            if part == "\n":
                lines.append([()])
            elif part == " ":
                lines[-1].append(())
            else:
                lines[-1][-1] += (part,)
    return [[word for word in words if word] for words in lines]


def _kept_together(sum_: re.Match[str]) -> str:
    """A short sum stays on one line."""
    return sum_[0].replace(" ", "\xa0") if len(sum_[0]) <= _SHORT_SUM else sum_[0]


def _cut_at_slashes(word: Word, style: Style, width: int) -> list[Word]:
    """A path or an address goes on to the next line after a slash."""
    parts: list[Word] = [()]
    for piece in word:
        for name in [piece] if isinstance(piece, Card) else filter(None, _AFTER_SLASH.split(piece)):
            if parts[-1] and style.width((*parts[-1], name)) > width:
                parts.append(())
            parts[-1] += (name,)
    return parts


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
