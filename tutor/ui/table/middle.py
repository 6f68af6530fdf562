"""The middle of the table: the piles, the melds, and the places for an answer."""

from tutor.play.scene import Pick
from tutor.play.table.spots import TABLE
from tutor.rules.game import State
from tutor.ui.geometry import Rect, take
from tutor.ui.table import answer_tray, piles, rows
from tutor.ui.table.card_layout import CardLayout


def lay_out(layout: CardLayout, state: State | None, area: Rect) -> None:
    gap, question = layout.page.metrics.gap, layout.scene.question
    pick = question if isinstance(question, Pick) else None
    if state is None and pick:
        answer_tray.lay_out(layout, pick, area.copy())
    elif state is None:
        answer_tray.shown(layout, area)
    elif pick or state.table or (state.game.has_table and not layout.dealing):
        _beside_piles(layout, state, pick, area)
    else:
        piles.lay_out(layout, state, area, beside=area.height < 9 * layout.page.metrics.line)
    if layout.playing and not layout.dealing:
        layout.targets.append((TABLE, area.inflate(2 * gap, 2 * gap)))
        layout.areas[TABLE] = area


def _beside_piles(layout: CardLayout, state: State, pick: Pick | None, area: Rect) -> None:
    gap = layout.page.metrics.gap
    if not state.hands_shown or not state.table:
        piles.lay_out(layout, state, take(area, "left", piles.width_for(layout, state, area), 2 * gap), False)
    if pick is None:
        rows.lay_out(layout, state, area)
        return
    melds = area.copy()
    tray = take(melds, "right", area.width * (1 if pick.single else 2) // 4) if state.table else area.copy()
    answer_tray.lay_out(layout, pick, tray)
    if state.table:
        rows.lay_out(layout, state, melds)
