"""Where each card of our table lies on the screen, and where cards may be put down."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tutor.cards.card import Card, Cards
from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.our_table.marks import Marks
from tutor.play.our_table.session import OurTable
from tutor.ui import theme
from tutor.ui.art import icons, shapes
from tutor.ui.geometry import Point, Rect, square
from tutor.ui.page import Page
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import FAINT
from tutor.ui.table.sprites import Placed
from tutor.words.markup import chip

DECK = "deck"
_CROWD = 8  # rows


class Laid(NamedTuple):
    """The key of a card that is laid out. One in the deck is its own key."""

    place: Place
    at: int


@dataclass(slots=True)
class CardPlaces:
    """Filled in by the parts of the layout, one after another."""

    page: Page
    table: OurTable
    marks: Marks
    laid: dict[Laid, Placed] = field(default_factory=dict)
    in_deck: list[Placed] = field(default_factory=list)
    areas: dict[Place, Rect] = field(default_factory=dict)
    values: list[tuple[Rect, int]] = field(default_factory=list)  # what is seen of a card, and what it counts
    deck_area: Rect = field(default_factory=Rect)
    rows_area: Rect = field(default_factory=Rect)

    @property
    def tiles(self) -> bool:
        return self.table.layout.game.tiles

    @property
    def crowded(self) -> bool:
        return len(self.table.layout.rows) > _CROWD

    def tray(self, place: Place, rect: Rect, handle: Rect, label: str) -> None:
        """`handle` is the part that no card covers, which the keyboard can reach."""
        # The frame gives way to lit cards, which have the same colour.
        border = theme.SUN if place == self.table.target and not self.marks.lit else None
        self.page.panel(rect, SHADE, min(self.page.metrics.radius, rect.height // 6), border)
        self.page.control(place, handle, label, partial(self.table.aim, place))
        self.areas[place] = rect

    def slot(self, place: Place, rect: Rect, outlined: bool = True) -> None:
        """Shows that a card can be added."""
        colour = theme.SUN if place == self.table.target else theme.WHITE
        if outlined:
            width = max(2, self.page.metrics.px(2))
            self.page.picture(rect, shapes.dashed(rect.size, FAINT, rect.width // 9, width))
        size = max(8, rect.width * (2 if outlined else 3) // 4)
        self.page.picture(square(size, center=rect.center), icons.icon("plus", size, colour))

    def spread(self, place: Place, cards: Cards, rects: list[Rect], meaning: Cards = ()) -> None:
        """Each card's control is the part that the next one leaves uncovered."""
        for at, (card, rect) in enumerate(zip(cards, rects, strict=True)):
            seen = rect.copy()
            if at + 1 < len(rects) and rects[at + 1].top == rect.top:
                seen.width = min(rect.width, rects[at + 1].left - rect.left)
            counted = (place, at) in self.marks.values
            self.put(
                Laid(place, at),
                card,
                rect,
                meaning[at] if meaning and card.is_joker and not counted else None,
            )
            self.control(Laid(place, at), card, seen)
            if counted:
                self.values.append((seen, self.marks.values[place, at]))

    def put(
        self, key: Laid, card: Card, rect: Rect, stands_for: Card | None = None, buried: bool = False
    ) -> None:
        glow = theme.SUN if key in self.marks.lit else None
        fault = key in self.marks.faults
        if (glow or fault) and key.place.spot is PlaceKind.HAND:
            rect = rect.move(0, -rect.height // 12)
        self.laid[key] = Placed(card, key.place, rect, True, buried, glow, fault, stands_for)

    def control(self, key: Laid, card: Card, rect: Rect) -> None:
        self.page.control(key, rect, chip(card), partial(self.table.take_back, *key), draggable=True)

    def place_at(self, point: Point) -> Place | None:
        """Anywhere among the rows that is not near one starts a new row."""
        for reach in (0, self.page.metrics.gap):
            for place, rect in self.areas.items():
                if rect.inflate(reach, reach).collidepoint(point):
                    return place
        return self.table.layout.new_row if self.rows_area.collidepoint(point) else None

    def before(self, place: Place, point: Point) -> int | None:
        """The index of the card that one put down at `point` goes in before."""
        rects = {key.at: each.rect for key, each in self.laid.items() if key.place == place}
        if not rects or place.spot not in (PlaceKind.HAND, PlaceKind.ROW):
            return None
        line = min(rects.values(), key=lambda rect: abs(rect.centery - point[1]))
        level = [at for at, rect in rects.items() if abs(rect.centery - line.centery) < line.height / 2]
        return next((at for at in level if rects[at].centerx > point[0]), level[-1] + 1)
