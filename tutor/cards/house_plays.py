"""The best plays under Rummikub's house rules: the strict joker, and an opening that uses the table too.

As in `tile_plays`, the searches are exact, and None means that there is no such play.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from tutor.cards.card import JOKER, Cards, without
from tutor.cards.joker_rule import broken_joker_rule, stand_ins
from tutor.cards.meld import MIN_SET, Kind, Meld
from tutor.cards.tile_plays import Play, as_meld, best_play, play_of, rack_melds, simplest_play, worth
from tutor.cards.tile_search import TileSearch, without_gc
from tutor.cards.tile_steps import Rows, tiles_of
from tutor.cards.work_limit import spend

_LONGEST_WHOLE = 2 * MIN_SET - 1  # a longer run can be split in two


def keeps_joker_rule(table: Sequence[Cards], after: Sequence[Cards]) -> bool:
    return broken_joker_rule([*map(as_meld, table)], [*map(as_meld, after)]) is None


def best_strict_play(table: Sequence[Cards], rack: Cards) -> Play | None:
    """The most tiles that the strict joker rule allows."""
    free = best_play(table, rack)
    if free is None or keeps_joker_rule(table, free.table):
        return free
    search = _StrictSearch(table, rack, 1, len(free.tiles))
    return play_of(table, search.with_old_melds_kept()) if search.run() else None


def simplest_strict_play(table: Sequence[Cards], rack: Cards) -> Play | None:
    free = simplest_play(table, rack)
    if free is None or keeps_joker_rule(table, free.table):
        return free
    beside = simplest_play([row for row in table if JOKER not in row], rack)
    if beside is None:
        return best_strict_play(table, rack)
    return play_of(table, [*beside.table, *(row for row in table if JOKER in row)])


@without_gc()
def best_opening_with_table(table: Sequence[Cards], rack: Cards, points: int, strict: bool) -> Play | None:
    """The most tiles in a turn whose melds from `rack` alone are worth `points` or more."""
    search, loose, best, played = TileSearch(), tiles_of(table), None, 0

    def most(tiles: Cards, at_least: int) -> int | None:
        found = search.solve((), loose, tiles, at_least) if at_least <= len(tiles) else None
        if found is None:
            return None
        count = len(tiles_of(found)) - len(loose)
        if not strict or keeps_joker_rule(table, found):
            return count
        allowed = _StrictSearch(table, tiles, at_least, count)
        return allowed.played if allowed.run() else None

    ceiling = None
    for own in _openings(rack, points):
        laid = tiles_of(own)
        more = most(without(rack, laid), max(0, played + 1 - len(laid)))
        if more is not None:
            best, played = own, len(laid) + more
        ceiling = ceiling or most(rack, played)
        if played == ceiling:
            break
    if best is None:
        return None
    rest = (best_strict_play if strict else best_play)(table, without(rack, tiles_of(best)))
    return play_of(table, [*(rest.table if rest else table), *best])


class _StrictSearch:
    """Tries each way to keep or replace the table's jokers, with their melds kept whole.

    `TileSearch` does not know where a freed joker may go. When it errs, each new meld for the joker is tried.
    """

    def __init__(self, table: Sequence[Cards], rack: Cards, at_least: int, at_most: int) -> None:
        self.played = at_least - 1
        self._search, self._table, self._rack, self._at_most = TileSearch(), table, rack, at_most
        self._tiles = tiles_of(table)
        self._plain = [as_meld(row) for row in table if JOKER not in row]
        self._best: tuple[list[Cards], tuple[Meld, ...], Rows] | None = None

    @without_gc()
    def run(self) -> bool:
        """Whether there is a play. `played` is then the most tiles."""
        wild = [as_meld(row) for row in self._table if JOKER in row]
        for kept in sorted(product(*map(_with_jokers_replaced, wild)), key=lambda melds: -_jokers(melds)):
            if self.played < self._at_most:
                self._improve(kept, (), _jokers(wild) - _jokers(kept))
        return self._best is not None

    @without_gc()
    def with_old_melds_kept(self) -> list[Cards]:
        """The table that `run` found, or one as good that takes fewer melds apart."""
        assert self._best
        best, kept, new = self._best
        for meld in self._plain:
            found = None if meld in kept else self._solve((*kept, meld), new, self.played)
            if found and keeps_joker_rule(self._table, found):
                best, kept = found, (*kept, meld)
        return best

    def _improve(self, kept: tuple[Meld, ...], new: Rows, freed: int) -> None:
        found = self._solve(kept, new, self.played + 1)
        if found is None:
            return
        most = len(tiles_of(found)) - len(self._tiles)
        if keeps_joker_rule(self._table, found):
            self._best, self.played = (found, kept, new), most
            return
        free = without((*self._tiles, *self._rack), _used(kept, new))
        for host in self._hosts(free) if freed > 0 else ():
            # A meld is new although it holds an old one, if that is a twin and the old one is kept.
            twins = (meld for meld in self._plain if meld not in kept and not without(meld.cards, host))
            self._improve((*kept, *twins), (*new, host), freed - host.count(JOKER))
            if self.played >= most:
                return

    def _solve(self, kept: tuple[Meld, ...], new: Rows, at_least: int) -> list[Cards] | None:
        """`kept` may grow, and `new` may not. They are made of the table's tiles where there are any."""
        used = _used(kept, new)
        from_rack = without(used, self._tiles)
        left, lacking = without(self._rack, from_rack), max(0, at_least - len(from_rack))
        if without(from_rack, self._rack) or lacking > len(left):
            return None
        found = self._search.solve(kept, without(self._tiles, used), left, lacking)
        return None if found is None else [*found, *new]

    def _hosts(self, tiles: Cards) -> list[Cards]:
        """The short melds with a joker that `tiles` can make, first those that need least of the table."""
        melds = [meld for meld in rack_melds(tiles) if JOKER in meld and len(meld) <= _LONGEST_WHOLE]
        spend(10 * len(melds))
        distinct = {tuple(sorted(meld)): meld for meld in melds}.values()
        return sorted(distinct, key=lambda meld: (len(without(meld, self._rack)), len(meld)))


def _used(kept: Sequence[Meld], new: Rows) -> Cards:
    return tiles_of([*(meld.cards for meld in kept), *new])


def _jokers(melds: Sequence[Meld]) -> int:
    return sum(meld.cards.count(JOKER) for meld in melds)


def _with_jokers_replaced(meld: Meld) -> Iterator[Meld]:
    """The meld as it is, and with each choice of real tiles for its jokers."""
    for count in range(meld.cards.count(JOKER) + 1):
        for tiles in combinations(stand_ins(meld), count):
            if meld.kind is Kind.SET:
                cards = (*without(meld.cards, (JOKER,) * count), *tiles)
            else:
                places = zip(meld.cards, meld.meaning, strict=True)
                cards = tuple(meant if meant in tiles else tile for tile, meant in places)
            yield Meld(meld.kind, cards, meld.rank, meld.suit)


def _openings(rack: Cards, points: int) -> Iterator[Rows]:
    """Melds that are worth `points`, but not without the last. The same tiles are not given twice."""
    worths = {meld: worth([meld]) for meld in rack_melds(rack)}
    melds = sorted(worths, key=lambda meld: (meld.count(JOKER), -worths[meld]))
    given: set[Cards] = set()

    def more(own: Rows, left: Cards, first: int, lacking: int) -> Iterator[Rows]:
        if lacking > 0:
            spend(2 * len(melds))
            for at, meld in enumerate(melds[first:], first):
                if not without(meld, left):
                    yield from more((*own, meld), without(left, meld), at, lacking - worths[meld])
        elif left not in given:
            given.add(left)
            yield own

    return more((), tuple(sorted(rack)), 0, points)
