"""Finishing a table that a player has begun to rearrange, with as little undone as can be."""

from collections.abc import Callable, Sequence

from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import MIN_SET, Meld, read_meld
from tutor.cards.tile_plays import TILE_RULES, as_meld, rack_melds
from tutor.cards.tile_search import TileSearch, without_gc
from tutor.cards.tile_steps import tiles_of
from tutor.cards.work_limit import within

_WORK = 60_000  # for one table; what has been found by then is the answer


@without_gc()
def finished(
    rows: Sequence[Cards], rack: Cards, at_least: int, allowed: Callable[[list[Cards]], bool]
) -> list[Cards] | None:
    """An `allowed` table with all the tiles of `rows`, and few from `rack` but `at_least` so many.

    `rows` need not be melds. The earlier a row is, the more is done to keep it together.
    None means that no such table was found, not that there is none.
    """
    finish = _Finish(tiles_of(rows), rack, at_least, allowed)
    with within(_WORK):
        if finish.attempt([], rack):
            for row in rows:
                finish.keep_together(row)
            finish.spare_the_rack()
    return finish.best


class _Finish:
    def __init__(
        self, lying: Cards, rack: Cards, at_least: int, allowed: Callable[[list[Cards]], bool]
    ) -> None:
        self.best: list[Cards] | None = None
        self._search, self._kept = TileSearch(), list[Meld]()
        self._lying, self._rack, self._at_least, self._allowed = lying, rack, at_least, allowed

    def attempt(self, kept: list[Meld], rack: Cards) -> bool:
        """Whether there is a table that keeps these melds. It becomes `best` if it is allowed."""
        used = tiles_of([meld.cards for meld in kept])
        from_rack = without(used, self._lying)
        left, lacking = without(rack, from_rack), max(0, self._at_least - len(from_rack))
        if without(from_rack, rack) or lacking > len(left):
            return False
        found = self._search.solve(kept, without(self._lying, used), left, lacking)
        if found is not None and self._allowed(found):
            self.best = found
        return found is not None

    def keep_together(self, row: Cards) -> None:
        for meld in self._completions(row):
            if self.attempt([*self._kept, meld], self._rack):
                self._kept.append(meld)
                return

    def spare_the_rack(self) -> None:
        """Takes back each tile that the table can do without, jokers first."""
        for tile in sorted(self._played()):
            if tile in self._played():
                self.attempt(self._kept, without(self._played(), (tile,)))
        for meld in self.best or ():
            if not without(meld, self._played()):  # its tiles can only go all at once
                self.attempt(self._kept, without(self._played(), meld))

    def _played(self) -> Cards:
        return without(tiles_of(self.best or ()), self._lying)

    def _completions(self, row: Cards) -> list[Meld]:
        """The row itself if it is a meld. Else the shortest melds that hold it, best those from the rack."""
        if isinstance(meld := read_meld(row, TILE_RULES), Meld):
            return [meld]
        real = [tile for tile in row if tile != JOKER]
        if len(row) < 2 or not real:
            return []
        free = without((*self._lying, *self._rack), tiles_of([meld.cards for meld in self._kept]))
        near = tuple(t for t in free if t == JOKER or t.rank == real[0].rank or t.suit == real[0].suit)
        longest = max(MIN_SET, len(row), max(real).rank - min(real).rank + 1)
        melds = [meld for meld in rack_melds(near) if len(meld) <= longest and not without(row, meld)]
        melds.sort(key=lambda meld: (meld.count(JOKER), len(without(meld, (*row, *self._rack)))))
        return [as_meld(meld) for meld in melds]
