"""Where each card of a scene lies on the screen, and where cards may be put down."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.cards.card import Card
from tutor.play.scene import Area, Pick, Scene
from tutor.play.table.gestures import Gesture
from tutor.play.table.spots import END, STOCK, TABLE, Spot, Zone
from tutor.play.table.table_input import TableInput
from tutor.rules.game import Phase
from tutor.ui import theme
from tutor.ui.art import shapes
from tutor.ui.geometry import Rect
from tutor.ui.page import Page
from tutor.ui.table.faces import Faces
from tutor.ui.table.row_places import RowPlaces
from tutor.ui.table.sprites import Placed
from tutor.words.markup import chip
from tutor.words.seats import Names

FAINT = (255, 255, 255, 130)
FACE, REVEAL = "face", "reveal"
REVEAL_PACE = 0.4


@dataclass(slots=True)
class CardLayout:
    """Filled in by the parts of the layout, one after another."""

    page: Page
    table_input: TableInput
    scene: Scene
    faces: Faces = field(default_factory=Faces)
    row_places: RowPlaces | None = None  # at first those of the layout before
    placed: dict[Spot, Placed] = field(default_factory=dict)  # from the bottom up
    areas: dict[Spot, Rect] = field(default_factory=dict)  # what is seen of each pile, row, seat and the hand
    targets: list[tuple[Spot, Rect]] = field(default_factory=list)  # more generous; the first one hit counts
    melds: list[Rect] = field(default_factory=list)  # in the hand
    face_rects: dict[int, Rect] = field(default_factory=dict)  # by seat
    name_rects: dict[int, Rect] = field(default_factory=dict)
    free_in_toolbar: Rect | None = None  # where the prompt bar goes, if there is room for it
    reveals: int = 0  # things that appear one by one
    gesture: Gesture | None = field(init=False)  # what the arrow shows
    _faults: list[Card] = field(init=False)
    _lit: list[Card] = field(init=False)

    def __post_init__(self) -> None:
        self._faults, self._lit = list(self.scene.faults), list(self.scene.lit)
        self.gesture = self.table_input.gesture(self.scene)

    @property
    def tiles(self) -> bool:
        return self.scene.state.game.tiles if self.scene.state else self.scene.tiles

    @property
    def names(self) -> Names:
        return self.scene.names

    @property
    def dealing(self) -> bool:
        return self.scene.state is not None and self.scene.state.phase is Phase.DEAL

    @property
    def playing(self) -> bool:
        """Whether cards may be carried anywhere but within the hand."""
        return self.scene.acting or isinstance(self.scene.question, Pick)

    def put(
        self,
        card: Card,
        spot: Spot,
        rect: Rect,
        up: bool = True,
        stands_for: Card | None = None,
        tally: tuple[int, int] | None = None,
        delay: float = 0.0,
        is_new: bool = False,
    ) -> None:
        """A mark goes to the first copy of its card that is put, so the child's own come first."""
        fault = (up and _use_mark(self._faults, card)) or (spot == STOCK and self.scene.stock_at_fault)
        lit = (
            up and card in self._lit and not self._is_twin_of_offer(card, spot) and _use_mark(self._lit, card)
        )
        lit = lit or (spot.zone is Zone.ROW and self.gesture is not None and spot in self.gesture.spots)
        held = spot in self.table_input.held
        glow = theme.SKY if held else theme.SUN if lit else None
        if held or (lit and not fault and spot.zone is Zone.HAND):
            rect = rect.move(0, -rect.height // 9)
        self.placed[spot] = Placed(
            card, spot.whole, rect, up, False, glow, fault, stands_for, tally, delay, is_new=is_new
        )

    def _is_twin_of_offer(self, card: Card, spot: Spot) -> bool:
        """Before the draw, a card that is lit just once is the one on the discard pile."""
        state = self.scene.state
        offered = state is not None and state.phase is not Phase.PLAY and state.discard[:1] == (card,)
        return offered and spot.zone is not Zone.DISCARD and self._lit.count(card) == 1

    def face(self, seat: int, rect: Rect) -> None:
        image_at = partial(self.faces.player, self.scene, seat, self.scene.players[seat], rect)
        self.page.animated(rect, image_at, solid=True, owner=(FACE, seat))
        self.face_rects[seat] = rect

    def control(self, spot: Spot, rect: Rect, label: str, draggable: bool = False) -> None:
        self.page.control(spot, rect, label, partial(self.table_input.click, spot), draggable)

    def card_controls(self, place: Spot, cards: tuple[Card, ...], rects: list[Rect]) -> None:
        """Each is the part of its card that the next one leaves uncovered."""
        for at, (card, rect) in enumerate(zip(cards, rects, strict=True)):
            spot = place.card(at)
            lift = rect.top - self.placed[spot].rect.top
            seen = Rect(rect.left, rect.top - lift, rect.width, rect.height + lift)
            if at + 1 < len(rects) and rects[at + 1].top == rect.top:
                seen.width = min(rect.width, rects[at + 1].left - rect.left)
            self.control(spot, seen, chip(card), draggable=True)

    def outline(self, rect: Rect, lit: bool = False, colour: theme.Colour | None = None) -> None:
        metrics = self.page.metrics
        radius = min(metrics.radius, rect.height // 6)
        if lit:
            self.page.panel(rect, (255, 220, 110, 60), radius, border=theme.SUN)
        else:
            self.page.picture(rect, shapes.dashed(rect.size, colour or FAINT, radius, metrics.px(3)))

    def reveal(self) -> tuple[str, int]:
        """An owner for things that appear next."""
        self.reveals += 1
        return REVEAL, self.reveals - 1

    def glows_at(self, point: tuple[int, int]) -> bool:
        lit = [each.rect for each in self.placed.values() if each.glow]
        spots = {Spot(Zone.SEAT, seat) for seat in self.scene.lit_seats}
        spots |= {Spot(Zone(area)) for area in self.scene.lit_areas - {Area.STEPS}}
        lit += [rect for spot, rect in self.areas.items() if spot in spots]
        return any(rect.collidepoint(point) for rect in lit)

    def target_at(self, point: tuple[int, int], is_carried: Callable[[Spot], bool]) -> Spot | None:
        """Within a hand or a row, the card that it would go in before."""
        target = next((spot for spot, rect in self.targets if rect.collidepoint(point)), None)
        if target in (TABLE, None):
            target = self._row_beside(point, is_carried) or target
        cards = [(spot, each.rect) for spot, each in self.placed.items() if each.place == target]
        if target is None or target.zone not in (Zone.HAND, Zone.ROW) or not cards:
            return target
        line = min((rect for _, rect in cards), key=lambda rect: abs(rect.centery - point[1]))
        level = [(spot, rect) for spot, rect in cards if abs(rect.centery - line.centery) < line.height / 2]
        after = [spot for spot, rect in level if rect.centerx > point[0] and not is_carried(spot)]
        beyond = level[-1][0].at + 1
        return after[0] if after else target.card(END if beyond == len(cards) else beyond)

    def _row_beside(self, point: tuple[int, int], is_carried: Callable[[Spot], bool]) -> Spot | None:
        """A child puts a card where it will lie, which is next to the meld and not on it."""
        sources = {spot.whole for spot in self.placed if is_carried(spot)}
        rows = {spot for spot, _rect in self.targets if spot.zone is Zone.ROW} - sources
        near = [
            (abs(each.rect.centerx - point[0]), spot.whole)
            for spot, each in self.placed.items()
            if each.place in rows and each.rect.inflate(3 * each.rect.width // 2, 0).collidepoint(point)
        ]
        return min(near, key=lambda pair: pair[0])[1] if near else None


def _use_mark(marks: list[Card], card: Card) -> bool:
    if marked := card in marks:
        marks.remove(card)
    return marked
