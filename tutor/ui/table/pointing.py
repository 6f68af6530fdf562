"""Shows a move without words: an arrow, a hand that carries a ghost of the card, and then rests on it."""

from dataclasses import dataclass

from tutor.play.table.spots import DISCARD, END, STOCK, Spot, Zone
from tutor.rules.game import Phase
from tutor.ui import theme
from tutor.ui.art import cards, figures, shapes
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame, Image, Transformed, centred, stacked
from tutor.ui.metrics import Metrics
from tutor.ui.table.card_layout import CardLayout

SWEEP = 1.4
SECONDS = 2 * SWEEP


@dataclass(frozen=True, slots=True)
class Pointing:
    """`tap` is what to tap next. With no `arrow` the hand only taps there."""

    tap: Point | None
    arrow: tuple[Point, Point] | None = None
    ghost: Image | None = None
    way: tuple[Point, Point] | None = None  # of the ghost's centre

    def layers(self, since: float, metrics: Metrics) -> Frame:
        size = metrics.px(72)
        frame = [shapes.arrow(*self.arrow, metrics.px(16), theme.SUN)] if self.arrow else []
        if self.tap is None:
            return frame
        x, y = self.tap
        if not self.arrow and y + size > metrics.size[1]:
            # At the toolbar it points down from above, since there is no room below.
            hand = stacked(Transformed((size, size), figures.pointer(size), 180))
            return [(hand, (x - size // 2, y - size - metrics.line // 2 - _tapping(since, metrics)))]
        if since < SECONDS and self.way and self.ghost:
            along = min(1.0, max(0.0, since % SWEEP / SWEEP * 1.6 - 0.2))
            along = along * along * (3 - 2 * along)
            start, end, bend = complex(*self.way[0]), complex(*self.way[1]), shapes.bend_of(*self.way)
            at = (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * end
            x, y = round(at.real), round(at.imag)
            frame.append(centred(Transformed(self.ghost.size, self.ghost, opacity=0.8), (x, y)))
        else:
            y += _tapping(since, metrics)
        return [*frame, (figures.pointer(size), (x - size // 2, y))]


def _tapping(since: float, metrics: Metrics) -> int:
    return round(abs(since % 0.7 - 0.35) * metrics.px(40)) if since < SECONDS else 0


def pointing_for(layout: CardLayout) -> Pointing | None:
    gesture = layout.gesture
    if gesture is None:
        choice = layout.page.find(("choice", layout.scene.lit_choice))
        return Pointing(choice.rect.center) if choice else _to_the_discard_pile(layout)
    box = _box_of(layout, gesture.target)
    if box is None:
        return None
    lifted = [layout.placed[spot] for spot in gesture.spots if spot in layout.placed]
    if not lifted:
        return Pointing(box.center)
    moved, metrics = lifted[len(lifted) // 2], layout.page.metrics
    row = (
        gesture.target.whole if isinstance(gesture.target, Spot) and gesture.target.zone is Zone.ROW else None
    )
    ends = _arrow_ends(moved.rect, box, row is not None)
    if ends[0] == ends[1]:
        return Pointing(box.center)
    if moved.up:
        ghost = cards.face(moved.card, moved.rect.width, metrics.card_style, layout.tiles)
    else:
        ghost = cards.back(moved.rect.width, layout.tiles, metrics.card_style.back)
    waiting = [spot for spot in gesture.spots if spot not in layout.table_input.held]
    control = layout.page.find(waiting[0]) if waiting else None
    if control is None or (layout.dealing and waiting[0] == STOCK):
        return Pointing(box.center, ends)
    starts_a_meld = row is not None and all(each.place != row for each in layout.placed.values())
    return Pointing(
        control.rect.move(0, control.rect.height // 8).center,
        ends,
        ghost,
        (moved.rect.center, box.center if starts_a_meld else _landing(moved.rect, box, ends[1])),
    )


def _to_the_discard_pile(layout: CardLayout) -> Pointing | None:
    """For the youngest, a card to throw has an arrow, since a card to take glows in just the same way."""
    scene, held = layout.scene, layout.table_input.held
    if not (scene.simple and scene.acting and scene.state and scene.state.phase is Phase.PLAY):
        return None
    if scene.state.game.has_table and len(scene.state.hand) > 1:
        return None  # the card may belong on the table
    spots = held or layout.table_input.draft.find(scene.lit)
    if len(spots) != 1 or DISCARD not in layout.areas:
        return None
    pile = layout.areas[DISCARD]
    return Pointing(pile.center if held else None, _arrow_ends(layout.placed[spots[0]].rect, pile, False))


def _landing(card: Rect, box: Rect, tip: Point) -> Point:
    """On a pile or an empty place, but at the edge of a hand, whose cards would show through the ghost."""
    return box.center if box.width < 2 * card.width else (tip[0], tip[1] - card.height // 3)


def _box_of(layout: CardLayout, target: object) -> Rect | None:
    if not isinstance(target, Spot):
        button = layout.page.find(target)
        return button.rect if button else None
    if target.at != END and target in layout.placed:
        return layout.areas.get(target) or Rect(*layout.placed[target].rect.midleft)
    filled = sum(each.place == target.whole for each in layout.placed.values())
    return layout.areas.get(target.card(filled)) or layout.areas.get(target.whole)


def _arrow_ends(card: Rect, box: Rect, into_a_row: bool) -> tuple[Point, Point]:
    """It leaves the card at its edge and stops just inside `box`, so as to cover neither."""
    start = (card.left + card.width // 3, card.centery)
    end = Rect(*start).clamp(box.inflate(-box.width * 9 // 10, -box.height // 4)).topleft
    if abs(end[1] - start[1]) < card.height / 2:
        if into_a_row:
            return (start[0], card.top), (end[0], card.top)  # above the numbers
        leftwards = end[0] < start[0]
        return card.midleft if leftwards else card.midright, box.inflate(
            -box.width // 3, 0
        ).midright if leftwards else box.inflate(-box.width // 3, 0).midleft
    return (start[0], card.top if end[1] < start[1] else card.bottom), end
