"""The melds on the table, and the slots where new ones are built."""

from typing import NamedTuple

from tutor.cards.card import JOKER, Cards
from tutor.cards.meld import Kind, Meld
from tutor.lessons.signs import Sign
from tutor.play.scene import Area, Pick
from tutor.play.table.draft import meld_of
from tutor.play.table.spots import Spot, Zone
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.art import signs
from tutor.ui.fit_rows import Row
from tutor.ui.geometry import Rect, take
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.row_places import Wanted, place
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.markup import chips

_READABLE = 26


class _TableRow(NamedTuple):
    """One with a `label` is a slot. `number` is its place among the draft's rows."""

    number: int
    cards: Cards
    label: str | None = None
    slot: int | None = None


def lay_out(layout: CardLayout, state: State, area: Rect) -> None:
    metrics, rows = layout.page.metrics, _rows_in_view(layout, state)
    gap, fixed = metrics.px(12 if layout.tiles else 16), layout.table_input.draft.fixed
    wanted = [Wanted(row.cards, _room_for(layout, state, row), row.slot) for row in rows]
    inside, widest = area.inflate(-metrics.gap, -metrics.gap), metrics.px(66 if layout.tiles else 100)
    places = layout.row_places = place(
        wanted, inside, widest, gap, layout.tiles, layout.row_places, state.over
    )
    if state.over and places.width < _READABLE:
        return
    if Area.TABLE in layout.scene.lit_areas and not (layout.playing and any(row.label for row in rows)):
        layout.outline(area, lit=True)
    # The child's own rows are put first, to get the marks that are meant for them.
    for index, row in sorted(enumerate(rows), key=lambda each: each[1].number < fixed):
        _place(layout, state, row, places.box(index).inflate(gap * 2 // 3, gap * 2 // 3), places.cards(index))


def _rows_in_view(layout: CardLayout, state: State) -> list[_TableRow]:
    draft = layout.table_input.draft
    rows = [_TableRow(number, cards) for number, cards in enumerate(draft.rows)]
    if isinstance(layout.scene.question, Pick):
        return rows[: draft.fixed]
    if state.game.rearranges:
        new = [_TableRow(len(rows), (), "+", 0)] if layout.scene.acting else []
        return [row for row in rows if row.cards] + new
    for slot, kind in enumerate(draft.slots):
        label = words_for(state.game).kind_name(kind).capitalize() if kind else _("New meld")
        rows[draft.fixed + slot] = rows[draft.fixed + slot]._replace(label=label, slot=slot)
    return rows if layout.playing or len(draft.slots) > 1 else [row for row in rows if row.cards]


def _room_for(layout: CardLayout, state: State, row: _TableRow) -> Row:
    jokers = frozenset(at for at, card in enumerate(row.cards) if card.is_joker)
    if row.label is None:
        return Row(len(row.cards), whole=jokers)
    least, label = 2 if state.game.rearranges else 3, layout.page.measure(row.label).width
    return Row(len(row.cards), least, label + layout.page.metrics.gap, jokers)


def _place(layout: CardLayout, state: State, row: _TableRow, box: Rect, rects: list[Rect]) -> None:
    spot, fixed = Spot(Zone.ROW, row.number), row.number < layout.table_input.draft.fixed
    meld = state.table[row.number] if fixed else meld_of(row.cards, state.game.meld_rules)
    _ground(layout, row, box, meld)
    up = fixed or not layout.scene.curtain or not row.label
    meaning = meld.meaning if meld and JOKER in row.cards and meld.cards == row.cards else None
    for at, (card, rect) in enumerate(zip(row.cards, rects, strict=True)):
        layout.put(
            card, spot.card(at), rect, up, stands_for=meaning[at] if meaning and card.is_joker else None
        )
    layout.areas[spot] = box
    if layout.scene.acting or (layout.playing and not fixed):
        _controls(layout, row, box, rects, fixed)


def _awaits_held_cards(layout: CardLayout, row: _TableRow) -> bool:
    held = layout.table_input.held
    return layout.playing and bool(held) and held[0].whole != Spot(Zone.ROW, row.number)


def _ground(layout: CardLayout, row: _TableRow, box: Rect, meld: Meld | None) -> None:
    page, holding = layout.page, _awaits_held_cards(layout, row)
    if row.label is not None and (layout.playing or len(layout.table_input.draft.slots) > 1):
        layout.outline(box, holding or Area.TABLE in layout.scene.lit_areas)
    elif row.label is None and not meld:
        layout.outline(box, colour=theme.SUN)
    elif holding:
        layout.outline(box)
    elif layout.tiles:
        page.panel(box, SHADE, page.metrics.px(8))
    if row.label and not row.cards and box.height >= page.metrics.line:
        box, kind = (
            box.copy(),
            layout.table_input.draft.slots[row.slot]
            if layout.table_input.draft.slots and row.slot is not None
            else None,
        )
        if kind and box.height > 2.5 * page.metrics.line:
            place = take(box, "top", box.height * 3 // 5).inflate(-page.metrics.gap, -page.metrics.gap)
            sign = Sign.RUN if kind is Kind.RUN else Sign.SET
            picture = signs.picture(sign, min(place.height, place.width // 2), page.metrics.card_style)
            page.picture(place, picture)
        page.text(box, row.label, theme.WHITE, page.metrics.title if len(row.label) == 1 else None)


def _controls(layout: CardLayout, row: _TableRow, box: Rect, rects: list[Rect], fixed: bool) -> None:
    spot, table_input, gap = Spot(Zone.ROW, row.number), layout.table_input, layout.page.metrics.gap
    state = layout.scene.state
    swaps = fixed and state is not None and state.game.swaps_jokers()
    jokers = {spot.card(at): rect for at, rect in enumerate(rects) if swaps and row.cards[at].is_joker}
    layout.targets += [*jokers.items(), (spot, box.inflate(gap, gap))]
    layout.areas |= jokers
    if _awaits_held_cards(layout, row):
        name = chips(row.cards) or row.label or ""
        if row.cards and any(card.is_joker for card in table_input.draft.cards(table_input.held)):
            # A joker fits both ends, so each end is a place of its own.
            layout.control(spot.card(0), take(box := box.copy(), "left", box.width // 2), name)
        layout.control(spot, box, name)
        for joker, rect in jokers.items() if JOKER not in table_input.draft.cards(table_input.held) else ():
            layout.control(joker, rect, _("Swap for the joker"))
    elif not fixed:
        layout.card_controls(spot, row.cards, rects)
