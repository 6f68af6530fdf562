"""Advice that goes on from the table as the child has left it."""

from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import Meld, read_meld
from tutor.cards.tile_finish import finished
from tutor.cards.tile_plays import TILE_RULES
from tutor.cards.tile_steps import Rows, small_steps, tiles_of
from tutor.coach.advice import Advice
from tutor.coach.rummikub.reasons import TileReason, TileWhy
from tutor.rules.game import State
from tutor.rules.moves import Table
from tutor.rules.view import View


def finishing(view: View, rows: Rows, can_win: bool) -> tuple[Advice, ...]:
    """The short way to finish `rows`, and then a bigger play if they were finished already.

    With a win at hand, only a way to win counts as finishing.
    """
    table = tuple(meld.cards for meld in view.seen.table)
    placed = without(tiles_of(rows), tiles_of(table))
    rack = without(view.hand, placed)
    real = tuple(tile for tile in rack if tile != JOKER)
    if _allowed(view, rows) and not (can_win and rack):
        more = _finish(view, rows, real, 1) if real else None
        ready = Advice(Table(rows), TileReason(TileWhy.READY, placed))
        return (ready, _advice(rows, more, TileWhy.FINISH_WITH_MORE)) if more else (ready,)
    if can_win:
        won = _finish(view, rows, rack, len(rack))
        return (_advice(rows, won, TileWhy.FINISH_AND_WIN),) if won else ()
    found = _finish(view, rows, real, int(not placed))
    if found is None and real != rack:
        found = _finish(view, rows, rack, int(not placed))
    if found is None or not (placed or _is_rearranged(table, found)):
        return ()
    return (_advice(rows, found, TileWhy.FINISH),)


def _finish(view: View, rows: Rows, rack: Cards, at_least: int) -> Rows | None:
    begun, untouched = list(rows), []
    for meld in view.seen.table:
        if (row := next((row for row in begun if sorted(row) == sorted(meld.cards)), None)) is not None:
            begun.remove(row)
            untouched.append(row)
    placed = set(without(tiles_of(rows), tiles_of([meld.cards for meld in view.seen.table])))
    # What the child has built matters most. What is merely left over from that matters least.
    built = [row for row in begun if placed & set(row) or isinstance(read_meld(row, TILE_RULES), Meld)]
    rest = [row for row in begun if row not in built]
    found = None
    if view.seat not in view.seen.down:
        own = finished([*built, *rest], rack, at_least, lambda melds: _allowed(view, (*untouched, *melds)))
        found = own and [*untouched, *own]
    untouched.sort(key=lambda row: JOKER not in row)
    found = found or finished([*built, *untouched, *rest], rack, at_least, lambda t: _allowed(view, tuple(t)))
    if not found:
        return None
    steps = small_steps(rows, found)
    after = tuple(row for row in steps[-1].rows if row) if steps else rows
    return after if _allowed(view, after) else None


def _allowed(view: View, rows: Rows) -> bool:
    return isinstance(view.seen.game.play(view.seen, Table(rows)), State)


def _is_rearranged(table: Rows, after: Rows) -> bool:
    """Putting every tile back where it came from is no way to finish."""
    return any(step.source is not None for step in small_steps(table, after))


def _advice(rows: Rows, after: Rows, why: TileWhy) -> Advice:
    return Advice(Table(after), TileReason(why, tuple(sorted(without(tiles_of(after), tiles_of(rows))))))
