"""The middle of the table: the piles, the melds, and the places to build new ones."""

from tutor.play.table.spots import TABLE, Spot, Zone
from tutor.rules.game import State
from tutor.ui.fit_rows import Row, fit, height_of
from tutor.ui.geometry import Rect, take
from tutor.ui.table import piles, rows
from tutor.ui.table.card_layout import CardLayout

_BESIDE = 4


def lay_out(layout: CardLayout, state: State | None, area: Rect) -> None:
    draft, gap = layout.table_input.draft, layout.page.metrics.gap
    if state is None:
        if layout.scene.hand and 0 < len(sum(layout.scene.rows, ())) <= _BESIDE:
            area = _shown_beside(layout, area)
        elif layout.scene.rows:
            shown(layout, take(area, "top", area.height // 2, gap) if draft.rows else area)
        if draft.rows:
            rows.lay_out(layout, None, area)
    elif draft.rows or (state.game.has_table and not layout.dealing):
        if not state.hands_shown or not draft.rows:
            take(area, "left", gap * (4 if len(draft.rows) < 6 and not layout.page.metrics.cramped else 1))
            piles.lay_out(
                layout, state, take(area, "left", piles.width_for(layout, state, area), 2 * gap), beside=False
            )
        rows.lay_out(layout, state, area)
    else:
        piles.lay_out(layout, state, area, beside=area.height < 8 * layout.page.metrics.line)
    if layout.playing and not layout.dealing:
        layout.targets.append((TABLE, area.inflate(2 * gap, 2 * gap)))
        layout.areas[TABLE] = area


def shown(layout: CardLayout, area: Rect) -> None:
    metrics, shown_rows = layout.page.metrics, layout.scene.rows
    widest = metrics.px(110 if layout.tiles else 160)
    fitted = fit(
        [Row(len(row)) for row in shown_rows],
        area.inflate(-metrics.px(30), -metrics.px(20)),
        widest,
        metrics.px(40 if len(shown_rows) < 4 else 20),
        layout.tiles,
    )
    for index, (row, rects) in enumerate(zip(shown_rows, fitted.cards, strict=True)):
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
