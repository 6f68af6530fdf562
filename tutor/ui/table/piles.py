"""The stock and the discard pile."""

from functools import lru_cache

from tutor.cards.card import Cards
from tutor.play.scene import Area
from tutor.play.table.spots import DISCARD, STOCK, Spot
from tutor.rules import dealing
from tutor.rules.game import Did, State
from tutor.rules.moves import DealTo
from tutor.ui import theme
from tutor.ui.art import cards as art
from tutor.ui.art import shapes
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Box, Rect
from tutor.ui.metrics import Metrics
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.sprites import Placed
from tutor.words.markup import chip
from tutor.words.names import discard_name, stock_name

_SEEN_IN_PILE = 4
_FEW = 10
_REFILLING = 1.2  # seconds
_MATS = ((110, 34, 30), (6, 36, 32))


def _pile_names(state: State) -> list[str]:
    return [stock_name(state.game), *([discard_name()] if state.game.has_discards else [])]


def width_for(layout: CardLayout, state: State, area: Rect) -> int:
    metrics = layout.page.metrics
    labels = [layout.page.measure(name).width for name in _pile_names(state)]
    side_by_side = len(labels) * (max(*labels, metrics.px(70)) + metrics.gap)
    if side_by_side < area.width * 0.36:
        return side_by_side
    return max(labels) + (metrics.gap if _holds_two(metrics, area) else metrics.px(90))


def _named_height(metrics: Metrics, card_width: int) -> int:
    return height_of(metrics.px(card_width)) + metrics.line + 6 * metrics.gap


def _holds_two(metrics: Metrics, area: Rect) -> bool:
    """Whether one pile can stand over the other, each with its name."""
    return area.height >= 2 * _named_height(metrics, 50)


def lay_out(layout: CardLayout, state: State, area: Rect, beside: bool) -> None:
    """Their names go under them, or `beside` them.

    In a narrow area one pile is over the other, or else they zigzag. A low one has no names.
    """
    page, metrics, names = layout.page, layout.page.metrics, _pile_names(state)
    widest_name = max(page.measure(name).width for name in names)
    if layout.dealing and len(state.hands) > 2:
        if layout.gesture is None:
            _clockwise(layout, area)
        beside = False
    beside = beside and area.width > 2 * (widest_name + metrics.px(140) + 4 * metrics.gap)
    column = min(area.width // len(names), max(widest_name + 2 * metrics.gap, metrics.px(190)))
    staggered, down = not beside and column < widest_name, 0
    if staggered and _holds_two(metrics, area):
        staggered, column, down = False, area.width, min(area.height // 2, _named_height(metrics, 84))
        area = area.inflate(0, down - area.height)
    named = beside or staggered or area.height >= metrics.line + height_of(16) + metrics.px(15)
    lines = 0 if beside or not named else 1
    room = area.height - lines * metrics.line - (1 if staggered else 5 if down else 2.5) * metrics.gap
    across = area.width - widest_name - metrics.gap if staggered else column - 2 * metrics.gap
    widest = metrics.px(84 if state.game.has_table and not layout.dealing else 140)
    width = max(16, min(widest, int(room / 1.4), across)) // 2 * 2
    column = width + 4 * metrics.gap if beside else 0 if down else column
    clear = metrics.px(2) + width // 7  # of the cards below the top one, and of the pile's glow
    for index, name in enumerate(names):
        rect = Rect(0, 0, width, height_of(width))
        side = index - (len(names) - 1) / 2
        rect.centerx = area.centerx + round(side * column)
        rect.centery = area.centery + round(side * down) - lines * metrics.line // 2
        label = Rect(0, 0, widest_name, metrics.line)
        if beside:
            anchor, at = (
                ("midleft", rect.move(clear, 0).midright)
                if index
                else ("midright", rect.move(-clear - metrics.px(4), 0).midleft)
            )
        elif staggered:
            rect.left = area.right - width if index else area.left
            rect.top += 0 if index else metrics.line + metrics.gap // 2
            anchor, at = (
                ("topright", (area.right, rect.bottom + metrics.px(6)))
                if index
                else ("bottomleft", (area.left, rect.top - metrics.gap // 2))
            )
        else:
            spare = (area.height - rect.height - metrics.line) // 2
            anchor, at = "midtop", rect.move(0, max(metrics.px(15), min(clear, spare))).midbottom
        if staggered:
            # Each name is as near the other pile, so it shares a mat with its own.
            for part in (rect, label.move_to(**{anchor: at})):
                page.panel(part.inflate(metrics.px(8), metrics.px(8)), _MATS[index], metrics.px(6))
        if named:
            page.text(label.move_to(**{anchor: at}), name, theme.WHITE, anchor=anchor)
        _pile(layout, DISCARD if index else STOCK, state.discard if index else state.stock, rect, name)


def _clockwise(layout: CardLayout, area: Rect) -> None:
    """Arrows round the piles, from the bottom by the left to the top, and on by the right."""
    width = layout.page.metrics.px(9)
    ring = area.inflate(
        min(-6 * width, layout.page.metrics.px(640) - area.width),
        min(-4 * width, layout.page.metrics.px(280) - area.height),
    )
    across = ring.width * 2 // 5
    for side in (-1, 1):
        x = ring.centerx + side * across
        ends = (
            (x, ring.centery - side * ring.height * 2 // 5),
            (x - side, ring.centery + side * ring.height * 2 // 5),
        )
        image, corner = shapes.arrow(*ends, width, theme.PAPER, bow=-0.3j)
        layout.page.picture(Rect(*corner, *image.size), image)


def _pile(layout: CardLayout, spot: Spot, cards: Cards, rect: Rect, name: str) -> None:
    metrics, held = layout.page.metrics, layout.table_input.held
    state = layout.scene.state
    too_early = state is not None and layout.dealing and isinstance(dealing.next_move(state), DealTo)
    wanted = spot == DISCARD and bool(held) and layout.scene.acting and not too_early
    lit = Area(spot.zone) in layout.scene.lit_areas or wanted or spot in held
    step = max(1, rect.width // 50)
    if lit or not cards:
        sunk = min(len(cards), _SEEN_IN_PILE - 1) * step
        around = rect.union(rect.move(-sunk, sunk)).inflate(metrics.px(16), metrics.px(16))
        if lit and cards:
            layout.page.picture(around, art.glow(rect.width + sunk + metrics.px(4), theme.SUN))
        else:
            layout.outline(rect, lit)
    refilled = (
        spot == STOCK and state is not None and any(each.did is Did.REFILLED for each in state.log[-1:])
    )
    sunken = [rect.move(-depth * step, depth * step) for depth in range(_SEEN_IN_PILE)]
    layout.placed.update(_buried(spot, cards, sunken[-1].box, refilled))
    for depth in reversed(range(min(len(cards), _SEEN_IN_PILE))):
        place = spot if depth == 0 else spot.card(depth)
        # The count matters only near the end, and until then it is one more thing to wonder about.
        tally = (len(cards), metrics.text) if place == STOCK and len(cards) <= _FEW else None
        delay = _delay(depth, cards) if refilled else 0
        layout.put(cards[depth], place, sunken[depth], spot == DISCARD, tally=tally, delay=delay)
    layout.areas[spot] = rect
    if layout.scene.acting:
        top = f": {chip(cards[0])}" if cards and spot == DISCARD else ""
        layout.control(spot, rect.inflate(metrics.gap, metrics.gap), name + top, draggable=bool(cards))
        reach = rect.width * (6 if layout.table_input.draft.rows else 20) // 10
        if spot == DISCARD:
            layout.targets.append((spot, rect.inflate(reach, metrics.px(60)).move(reach // 3, 0)))
        else:
            layout.targets.append((spot, rect))


@lru_cache(maxsize=32)  # they are most of the cards, and seldom change
def _buried(spot: Spot, cards: Cards, box: Box, refilled: bool) -> dict[Spot, Placed]:
    rect, up = Rect(*box), spot == DISCARD
    return {
        spot.card(depth): Placed(
            cards[depth], spot, rect, up, buried=True, delay=_delay(depth, cards) if refilled else 0
        )
        for depth in reversed(range(_SEEN_IN_PILE, len(cards)))
    }


def _delay(depth: int, stock: Cards) -> float:
    """A new stock comes over a card at a time, slowly enough to see where from."""
    return 0.7 + _REFILLING * (len(stock) - depth) / len(stock)
