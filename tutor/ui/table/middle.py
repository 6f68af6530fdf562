"""The middle of the table: the piles, the melds, and the places to build new ones."""

from tutor.cards.card import Cards
from tutor.play.scene import Area, Pick
from tutor.play.table.draft import meld_of
from tutor.play.table.spots import DISCARD, STOCK, TABLE, Spot, Zone
from tutor.rules.state import State
from tutor.ui import theme
from tutor.ui.fit_rows import Row, fit, height_of
from tutor.ui.geometry import Rect, take
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import CardLayout
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.names import discard_name, stock_name

_SEEN_IN_PILE = 4
_FEW = 10
_BESIDE = 4
_READABLE = 26
_MATS = ((110, 34, 30), (6, 36, 32))


def lay_out(layout: CardLayout, state: State | None, area: Rect) -> None:
    draft, gap = layout.table_input.draft, layout.page.metrics.gap
    if state is None:
        if layout.scene.hand and 0 < len(sum(layout.scene.rows, ())) <= _BESIDE:
            area = _shown_beside(layout, area)
        elif layout.scene.rows:
            shown(layout, take(area, "top", area.height // 2, gap) if draft.rows else area)
        if draft.rows:
            _rows(layout, None, area)
    elif draft.rows or (state.game.has_table and not layout.dealing):
        if not state.hands_shown or not draft.rows:
            take(area, "left", gap * (4 if len(draft.rows) < 6 and not layout.page.metrics.cramped else 1))
            _piles(
                layout, state, take(area, "left", _piles_width(layout, state, area), 2 * gap), beside=False
            )
        _rows(layout, state, area)
    else:
        _piles(layout, state, area, beside=area.height < 8 * layout.page.metrics.line)
    if layout.playing and not layout.dealing:
        layout.targets.append((TABLE, area.inflate(2 * gap, 2 * gap)))
        layout.areas[TABLE] = area


def shown(layout: CardLayout, area: Rect) -> None:
    metrics, rows = layout.page.metrics, layout.scene.rows
    widest = metrics.px(110 if layout.tiles else 160)
    fitted = fit(
        [Row(len(row)) for row in rows],
        area.inflate(-metrics.px(30), -metrics.px(20)),
        widest,
        metrics.px(40 if len(rows) < 4 else 20),
        layout.tiles,
    )
    for index, (row, rects) in enumerate(zip(rows, fitted.cards, strict=True)):
        for at, (card, rect) in enumerate(zip(row, rects, strict=True)):
            layout.put(card, Spot(Zone.SHOWN, index, at), rect)


def _shown_beside(layout: CardLayout, area: Rect) -> Rect:
    """Returns the place for the answer. Beside a few cards rather than under them, all can be large."""
    metrics, count = layout.page.metrics, len(sum(layout.scene.rows, ()))
    height = min(area.height, height_of(metrics.px(130)) + 2 * metrics.gap)
    each = height * 5 // 7
    area = area.inflate(min(0, (count + 1) * each + 6 * metrics.gap - area.width), height - area.height)
    shown(layout, take(area, "left", area.width - each - 2 * metrics.gap))
    return area


def _pile_names(state: State) -> list[str]:
    return [stock_name(state.game), *([discard_name()] if state.game.has_discards else [])]


def _piles_width(layout: CardLayout, state: State, area: Rect) -> int:
    metrics = layout.page.metrics
    labels = [layout.page.measure(name).width for name in _pile_names(state)]
    side_by_side = len(labels) * (max(*labels, metrics.px(70)) + 2 * metrics.gap)
    share = 0.45 if len(layout.table_input.draft.rows) < 4 else 0.31
    return side_by_side if side_by_side < area.width * share else max(labels) + metrics.px(90)


def _piles(layout: CardLayout, state: State, area: Rect, beside: bool) -> None:
    """Their names go under them, or `beside` them, or where that is too narrow, in a zigzag."""
    page, metrics, names = layout.page, layout.page.metrics, _pile_names(state)
    widest_name = max(page.measure(name).width for name in names)
    column = min(area.width // len(names), max(widest_name + 2 * metrics.gap, metrics.px(170)))
    staggered = not beside and column < widest_name
    lines = 0 if beside else 1
    room = area.height - lines * metrics.line - (1 if staggered else 2) * metrics.gap
    across = area.width - widest_name - metrics.gap if staggered else column - 2 * metrics.gap
    width = max(16, min(metrics.px(120), int(room / 1.4), across)) // 2 * 2
    column = width + 4 * metrics.gap if beside else column
    for index, name in enumerate(names):
        rect = Rect(0, 0, width, height_of(width))
        rect.centerx = area.centerx + round((index - (len(names) - 1) / 2) * column)
        rect.centery = area.centery - (metrics.line // 2 if lines == 1 else 0)
        label = Rect(0, 0, widest_name, metrics.line)
        if beside:
            anchor, at = (
                ("midleft", rect.move(2 * metrics.gap, 0).midright)
                if index
                else ("midright", rect.move(-2 * metrics.gap, 0).midleft)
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
            anchor, at = "midtop", rect.move(0, metrics.px(11)).midbottom
        if staggered:
            # Each name is as near the other pile, so it shares a mat with its own.
            for part in (rect, label.move_to(**{anchor: at})):
                page.panel(part.inflate(metrics.px(8), metrics.px(8)), _MATS[index], metrics.px(6))
        page.text(label.move_to(**{anchor: at}), name, theme.WHITE, anchor=anchor)
        _pile(layout, DISCARD if index else STOCK, state.discard if index else state.stock, rect, name)


def _pile(layout: CardLayout, spot: Spot, cards: Cards, rect: Rect, name: str) -> None:
    metrics, held = layout.page.metrics, layout.table_input.held
    wanted = spot == DISCARD and bool(held) and layout.scene.acting
    lit = Area(spot.zone) in layout.scene.lit_areas or wanted or spot in held
    if lit or not cards:
        sunk = min(len(cards), _SEEN_IN_PILE - 1) * max(1, rect.width // 50)
        around = rect.union(rect.move(-sunk, sunk)).inflate(metrics.px(12), metrics.px(12))
        layout.outline(around if cards else rect, lit)
    for depth in reversed(range(len(cards))):
        sunk = min(depth, _SEEN_IN_PILE - 1) * max(1, rect.width // 50)
        place = spot if depth == 0 else spot.card(depth)
        # The count matters only near the end, and until then it is one more thing to wonder about.
        tally = (len(cards), metrics.text) if place == STOCK and len(cards) <= _FEW else None
        buried = depth >= _SEEN_IN_PILE
        layout.put(cards[depth], place, rect.move(-sunk, sunk), spot == DISCARD, buried=buried, tally=tally)
    layout.areas[spot] = rect
    if layout.scene.acting:
        top = f": {chip(cards[0])}" if cards and spot == DISCARD else ""
        layout.control(spot, rect.inflate(metrics.gap, metrics.gap), name + top, draggable=bool(cards))
        reach = rect.width * (6 if layout.table_input.draft.rows else 20) // 10
        if spot == DISCARD:
            layout.targets.append((spot, rect.inflate(reach, metrics.px(60)).move(reach // 3, 0)))
        else:
            layout.targets.append((spot, rect))


def _rows(layout: CardLayout, state: State | None, area: Rect) -> None:
    metrics, draft = layout.page.metrics, layout.table_input.draft
    free = state is not None and state.game.rearranges and not draft.slots
    rows = dict(enumerate((*draft.rows, *([()] if free and layout.scene.acting else []))))
    labels = {draft.fixed + index: _slot_label(layout, index) for index in range(len(draft.slots))}
    if free:
        rows = {index: row for index, row in rows.items() if row or index == len(draft.rows)}
        labels = {len(draft.rows): "+"}
    if not layout.playing and len(draft.slots) < 2:
        rows = {index: row for index, row in rows.items() if row}
    single = layout.scene.question == Pick(single=True)

    def room_for(index: int, row: Cards) -> Row:
        jokers = frozenset(at for at, card in enumerate(row) if card.is_joker)
        if index not in labels or (state is None and not layout.playing):
            return Row(len(row), whole=jokers)
        least = 1 if single else 2 if free else 3 if state else 4
        return Row(len(row), least, layout.page.measure(labels[index]).width + metrics.gap, jokers)

    gap = metrics.px(22 if len(rows) < 8 else 12)
    widest = metrics.px(130 if state is None else 66 if layout.tiles else 100)
    needs = [room_for(index, row) for index, row in rows.items()]
    fitted = fit(
        needs,
        area.inflate(-metrics.gap, -metrics.gap),
        widest,
        gap,
        layout.tiles,
        1.06 if state is None else 0.6,
    )
    if state and state.over and fitted.width < _READABLE:
        return
    if Area.TABLE in layout.scene.lit_areas and not (labels and layout.playing):
        layout.outline(area, lit=True)
    # The child's own rows are put first, to get the marks that are meant for them.
    order = sorted(zip(rows, fitted.boxes, fitted.cards, strict=True), key=lambda each: each[0] < draft.fixed)
    for index, box, rects in order:
        _row(
            layout,
            state,
            index,
            rows[index],
            box.inflate(gap * 2 // 3, gap * 2 // 3),
            rects,
            labels.get(index),
        )


def _slot_label(layout: CardLayout, index: int) -> str:
    kind, state = layout.table_input.draft.slots[index], layout.scene.state
    if kind and state:
        return words_for(state.game).kind_name(kind).capitalize()
    return _("New meld") if state and not isinstance(layout.scene.question, Pick) else "?"


def _row(
    layout: CardLayout,
    state: State | None,
    index: int,
    cards: Cards,
    box: Rect,
    rects: list[Rect],
    label: str | None,
) -> None:
    page, table_input, spot = layout.page, layout.table_input, Spot(Zone.ROW, index)
    fixed = index < table_input.draft.fixed
    meld = state and (state.table[index] if fixed else meld_of(cards, state.game.meld_rules))
    holding = layout.playing and bool(table_input.held) and table_input.held[0].whole != spot
    if label is not None and (layout.playing or len(table_input.draft.slots) > 1):
        layout.outline(box, holding or Area.TABLE in layout.scene.lit_areas)
    elif label is None and not meld:
        layout.outline(box, colour=theme.SUN)
    elif holding:
        layout.outline(box)
    elif layout.tiles:
        page.panel(box, SHADE, page.metrics.px(8))
    if label and not cards and box.height >= page.metrics.line:
        page.text(box, label, theme.WHITE, page.metrics.title if len(label) == 1 else None)
    for at, (card, rect) in enumerate(zip(cards, rects, strict=True)):
        meaning = meld.meaning[at] if meld and card.is_joker and meld.cards == cards else None
        layout.put(
            card,
            spot.card(at),
            rect,
            fixed or not layout.scene.curtain or not label,
            stands_for=meaning,
        )
    layout.areas[spot] = box
    if not layout.playing or (fixed and not layout.scene.acting):
        return
    layout.targets.append((spot, box.inflate(page.metrics.gap, page.metrics.gap)))
    if holding:
        name = chips(cards) or label or ""
        if cards and any(card.is_joker for card in table_input.draft.cards(table_input.held)):
            # A joker fits both ends, so each end is a place of its own.
            layout.control(spot.card(0), take(box := box.copy(), "left", box.width // 2), name)
        layout.control(spot, box, name)
    elif not fixed:
        layout.card_controls(spot, cards, rects)
