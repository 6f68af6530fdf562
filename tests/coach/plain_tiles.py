"""A slow search for tiles that shares no code with the app's: every meld is tried for the lowest tile.

Tiles are held in one int, with two bits for the copies of each.
"""

from functools import cache
from itertools import combinations

from tutor.cards.card import COLOURS, JOKER, Card

TILES = [Card(rank, colour) for rank in range(1, 14) for colour in COLOURS]
BIT = {tile: 1 << 2 * at for at, tile in enumerate(TILES)} | {JOKER: 0}
ONES = sum(BIT.values())
NEVER = 1000


def held(tiles):
    return sum(BIT[tile] for tile in tiles)


@cache
def _melds_from(at, longest, jokers):
    """The melds whose lowest real tile is `TILES[at]`, as their bits, jokers, worth and tiles."""
    low, shapes = TILES[at], []
    for size in (3, 4):
        shapes += [[Card(low.rank, colour) for colour in each] for each in combinations(COLOURS, size)]
    for first in range(1, low.rank + 1):
        for length in range(3, min(longest, 14 - first) + 1):
            shapes.append([Card(first + step, low.suit) for step in range(length)])
    found = {}
    for shape in shapes:
        for wild in (each for count in range(jokers + 1) for each in combinations(shape, count)):
            row = tuple(JOKER if tile in wild else tile for tile in shape)
            if low in row and held(row) % BIT[low] == 0:
                found[held(row), len(wild), sum(tile.rank for tile in shape), len(shape)] = row
    return [(*key[:3], row) for key, row in found.items()]


def _lowest(tiles):
    """Its index, and its copies."""
    at = ((tiles & -tiles).bit_length() - 1) // 2
    return at, tiles >> 2 * at & 3


class Tables:
    """The ways to lay all of `table` and any of `rack`. A joker left on the rack counts as `joker` tiles."""

    def __init__(self, table, rack, joker):
        self._rack, self._spare, self._joker = held(rack), rack.count(JOKER), joker
        self._start = held((*table, *rack)), (*table, *rack).count(JOKER)
        self._all = len(rack) - self._spare * (1 - joker)
        self._known = {}

    def most_played(self):
        return self._all - self._left(*self._start)

    def each_play(self, watched):
        """Tables that play something, lazily: one for each way that the `watched` melds can lie."""
        met = set()

        def tables(tiles, jokers, left, rows):
            key = tiles, jokers, left, tuple(sorted(filter(watched, rows)))
            if key in met or left + self._left(tiles, jokers) >= self._all:
                return
            met.add(key)
            if not tiles:
                yield rows
                return
            at, copies = _lowest(tiles)
            if copies <= self._rack >> 2 * at & 3:
                yield from tables(tiles - (copies << 2 * at), jokers, left + copies, rows)
            for bits, wild, _, row in _melds_from(at, 13, jokers):
                if not bits & ~(tiles | tiles >> 1):
                    yield from tables(tiles - bits, jokers - wild, left, (*rows, row))

        return tables(*self._start, 0, ())

    def _left(self, tiles, jokers):
        if not tiles:
            return jokers * self._joker if jokers <= self._spare else NEVER
        if (left := self._known.get((tiles, jokers))) is None:
            (at, copies), absent, left = _lowest(tiles), ONES & ~(tiles | tiles >> 1), NEVER
            if copies <= self._rack >> 2 * at & 3:
                left = copies + self._left(tiles - (copies << 2 * at), jokers)
            for bits, wild, _, _ in _melds_from(at, 5, jokers):  # a longer run is two shorter ones
                if not bits & absent:
                    left = min(left, self._left(tiles - bits, jokers - wild))
            self._known[tiles, jokers] = left
        return left


def richest(rack):
    """The most that melds from the rack alone are worth."""

    @cache
    def most(tiles, jokers):
        if not tiles:
            return 0
        at, _ = _lowest(tiles)
        melds = (meld for meld in _melds_from(at, 5, jokers) if not meld[0] & ~(tiles | tiles >> 1))
        laid = (worth + most(tiles - bits, jokers - wild) for bits, wild, worth, _ in melds)
        return max([most(tiles - (1 << 2 * at), jokers), *laid])

    return most(held(rack), rack.count(JOKER))
