"""The sections of the rules in a grid of boxes: a heading, the words, and cards or signs to go with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.lessons.signs import Sign, Signs
from tutor.rules.game import Game
from tutor.ui import theme
from tutor.ui.art import cards, icons, shapes, signs
from tutor.ui.fit_rows import Fitted, Row, fit
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.metrics import line_height
from tutor.ui.page import Page
from tutor.words.rulebook import Section

# Widths of a card, in letter sizes.
_LEAST_CARD, _GOOD_CARD, _LEAST_SIGN, _GOOD_SIGN, _LARGEST = 2.0, 2.7, 1.6, 2.0, 4.4
_LOOSEST = 1.08
_SIGNS = {
    "deal": Sign.DEAL,
    "draw": Sign.DRAW,
    "lay": Sign.SET,
    "discard": Sign.DISCARD,
    "trophy": Sign.WIN,
    "again": Sign.AGAIN,
}
_BESIDE = (0, 0.2, 0.3, 0.4, 0.5)  # the share of the width that pictures take, if they stand beside the words


def grid(area: Rect, count: int, across: int, down: int, gap: int) -> list[Rect]:
    """Places for `count` boxes. Those of a short last row share its width."""
    area, height = area.copy(), (area.height - gap * (down - 1)) // down
    return [
        place
        for first in range(0, count, across)
        for place in columns(take(area, "top", height, gap), min(across, count - first), gap)
    ]


@dataclass(frozen=True, slots=True)
class Box:
    """`size` is that of the words. The rectangles are inside `rect`."""

    section: Section
    game: Game
    rect: Rect
    size: int
    heading: Rect
    words: Rect
    text: str
    pictures: Fitted | None
    fits: bool

    def place(self, page: Page, colour: theme.Colour, border: theme.Colour | None = None) -> None:
        page.panel(self.rect, colour, border=border)
        heading_size = _heading_size(page, self.size)
        page.text(self.heading, self.section.heading, theme.FELT_DARK, heading_size, True, "midleft")
        page.text(self.words, self.text, size=self.size, anchor="topleft")
        if self.pictures and self.section.examples:
            self._cards(page, self.pictures)
        elif self.pictures and (shown := _known_signs(self.section, self.game)):
            place = self.pictures.boxes[0]
            page.picture(
                place, signs.within(shown, (place.width, self.pictures.width), page.metrics.card_style)
            )
        elif self.pictures:
            self._icons(page, self.pictures)

    def _cards(self, page: Page, fitted: Fitted) -> None:
        for meld, whole, places in zip(self.section.examples, fitted.boxes, fitted.cards, strict=True):
            for card, place in zip(meld, places, strict=True):
                face = cards.face(card, fitted.width, page.metrics.card_style, self.game.tiles)
                page.picture(place, cards.shadow(fitted.width))
                # Cards of one meld may cover each other, so only the last claims its place.
                page.picture(place, face, solid=place.right == whole.right)

    def _icons(self, page: Page, fitted: Fitted) -> None:
        for name, place in zip(self.section.icons, fitted.cards[0], strict=True):
            spot = square(fitted.width * 9 // 10, center=place.center)
            page.picture(spot, shapes.disc(spot.width, theme.SUN), solid=True)
            page.picture(spot, icons.icon(name, spot.width * 5 // 8, theme.INK))


def boxes(page: Page, sections: Sequence[Section], game: Game, places: list[Rect], size: int) -> list[Box]:
    """Each in the way that suits it best: its pictures under the words or beside them."""
    return [
        max(
            (
                _box(page, section, game, place, size, text, beside)
                for text in _settings(section.text)
                for beside in _BESIDE
            ),
            key=_merit,
        )
        for section, place in zip(sections, places, strict=True)
    ]


def _known_signs(section: Section, game: Game) -> Signs:
    """The pictures that the lessons use, if there is one for every icon. They show cards, not tiles."""
    known = not game.tiles and all(name in _SIGNS for name in section.icons)
    return tuple(_SIGNS[name] for name in section.icons) if known else ()


def _settings(text: str) -> tuple[str, str]:
    """With a line for each sentence, and run on. A sum or a numbered item always starts a line."""
    text = re.sub(r" ([+=]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)
    return text.replace(". ", ".\n"), re.sub(r"\. (?=\d)", ".\n", text)


def _box(page: Page, section: Section, game: Game, rect: Rect, size: int, text: str, beside: float) -> Box:
    gap, heading_size = size // 2, _heading_size(page, size)
    words = rect.inflate(-3 * gap, -2 * gap)
    room = take(words, "right", round(words.width * beside), gap if beside else 0)
    heading = take(words, "top", line_height(heading_size), gap // 3)
    paragraph = page.measure(text, size, width=words.width)
    if not beside:
        # Neighbours' pictures stand level, unless the words reach further down.
        room = take(
            words.copy(), "bottom", max(0, min(words.height - paragraph.height - gap, words.height * 6 // 10))
        )
    words_fit = (
        paragraph.height <= words.height
        and not paragraph.broken
        and page.measure(section.heading, heading_size, True).width <= heading.width
    )
    pictures = _pictures(section, game, room, size) if words_fit else None
    fits = words_fit and (pictures is not None or not section.examples)
    return Box(section, game, rect, size, heading, words, text, pictures, fits)


def _merit(box: Box) -> tuple[bool, float]:
    """Whole pictures of a good size, and long lines. Of equals, the first that was tried wins."""
    if box.pictures is None:
        return box.fits, 0
    count, width = sum(map(len, box.pictures.cards)), box.pictures.width
    uncovered = min(1, sum(row.width for row in box.pictures.boxes) / (count * width))
    good = _GOOD_CARD if box.section.examples else _GOOD_SIGN
    wide = (box.words.width / box.rect.width) ** 0.5
    return box.fits, min(good, width / box.size) * uncovered * wide


def _pictures(section: Section, game: Game, room: Rect, size: int) -> Fitted | None:
    """None if they would be too small. Cards cover each other only if they must."""
    places = 2 * len(_known_signs(section, game)) or len(section.icons)  # a sign is twice as wide as an icon
    rows = [Row(len(meld)) for meld in section.examples] or [Row(places)]
    least = _LEAST_CARD if section.examples else _LEAST_SIGN
    if not section.examples:
        # A sign is round, and so needs less height than the card that it is fitted as.
        room = room.inflate(0, room.height * 2 // 5)
    for whole in (True, game.tiles or not section.examples):
        fitted = fit(rows, room, round(_LARGEST * size), size * 2 // 3, whole, _LOOSEST)
        if fitted.width >= least * size:
            return fitted
    return None


def _heading_size(page: Page, size: int) -> int:
    return size if page.metrics.projector else round(size * 1.2)
