"""Plays with tiles: the best, the best that takes nothing apart, the simplest, and the opening.

A table is given as valid melds. Every function answers None when there is no such play, and gives the
same answer for the same tiles in any order on the rack.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from tutor.cards.card import COLOURS, JOKER, KING, Card, Cards, without
from tutor.cards.meld import MIN_SET, Kind, Meld, MeldRules, extend, read_meld
from tutor.cards.tile_search import TileSearch, without_gc
from tutor.cards.tile_steps import Rows, TileStep, small_steps, tiles_of
from tutor.cards.work_limit import spend, within

TILE_RULES = MeldRules(suits=COLOURS, min_real=1, suits_repeat=False)
_ONE_SPLIT = 2  # steps: part a meld, then play to it
_SHORTER = 25_000  # the work that a shorter play than the best is worth


@dataclass(frozen=True, slots=True)
class Play:
    """`tiles` leave the rack, and `steps` lead to `table`, where old melds keep their order."""

    tiles: Cards
    table: Rows
    steps: tuple[TileStep, ...]


def most_tiles(table: Sequence[Cards], rack: Cards) -> list[Cards] | None:
    """Some table with the most tiles from `rack`, however unlike the old one."""
    return TileSearch().solve((), tiles_of(table), rack)


@without_gc()
def best_play(table: Sequence[Cards], rack: Cards) -> Play | None:
    """The most tiles possible. Old melds are kept, whole or longer, one by one while those tiles fit."""
    search = TileSearch()
    melds, loose = [as_meld(row) for row in table], tiles_of(table)
    found = search.solve((), loose, rack)
    if found is None:
        return None
    most = sum(map(len, found)) - len(loose)
    if plain := search.solve(melds, (), rack, at_least=most):
        return play_of(table, plain)
    # Jokers first, since loose ones slow the search. Then upwards, since it remembers the higher numbers.
    melds.sort(key=lambda meld: (JOKER not in meld.cards, _top(meld)))
    # From here on the played tiles must be laid like the rest, which leaves the search fewer choices.
    loose = tiles_of([meld.cards for meld in melds]) + without(tiles_of(found), loose)
    kept: list[Meld] = []
    for meld in melds:
        rest = without(loose, meld.cards)
        if (at := _row_with(meld, found, len(kept))) is not None:
            found.insert(len(kept), found.pop(at))
        elif gentler := search.solve([*kept, meld], rest, (), at_least=0):
            found = gentler
        else:
            continue
        kept.append(meld)
        loose = rest
    return play_of(table, found)


def _top(meld: Meld) -> int:
    return meld.rank + len(meld.cards) - 1 if meld.kind is Kind.RUN else meld.rank


def _row_with(meld: Meld, rows: list[Cards], first: int) -> int | None:
    """Where `meld` lies among the rows from `first` on, as it was or with tiles added."""
    cards = meld.cards
    if cards in rows[first:]:
        return rows.index(cards, first)
    if JOKER in cards:
        return None
    tiles = set(cards)
    for at in range(first, len(rows)):
        if cards[0] in rows[at] and tiles.issubset(rows[at]):
            return at
    return None


def plain_play(table: Sequence[Cards], rack: Cards) -> Play | None:
    """The most tiles that can be played by laying new melds and adding to old ones."""
    found = TileSearch().solve([as_meld(row) for row in table], (), rack)
    return play_of(table, found) if found else None


@without_gc()
def simplest_play(table: Sequence[Cards], rack: Cards) -> Play | None:
    """Adds one tile, or else lays a meld, borrows a tile, takes one meld apart, or does what it takes.

    A joker stays on the rack if one of the first two can be done without it.
    """
    melds = [as_meld(row) for row in table]
    for tiles in (tuple(tile for tile in rack if not tile.is_joker), rack):
        for tile in sorted(set(tiles), reverse=True):
            for at, meld in enumerate(melds):
                if isinstance(longer := extend(meld, tile, TILE_RULES), Meld):
                    return play_of(table, [*table[:at], longer.cards, *table[at + 1 :]])
        if own := rack_melds(tiles):
            return play_of(table, [*table, min(own, key=len)])
    if borrowing := next(_borrowing(melds, without(rack, (JOKER, JOKER))), None):
        return play_of(table, borrowing)
    search, plays = TileSearch(), []
    for at in sorted(range(len(melds)), key=lambda at: -len(table[at])):
        if found := search.solve(melds[:at] + melds[at + 1 :], table[at], rack):
            plays.append(play_of(table, found))
            if len(plays[-1].steps) <= _ONE_SPLIT:
                break
    if not plays and (best := best_play(table, rack)):
        plays.append(best)
        # One of its tiles may get in with far fewer steps than all of them.
        with within(_SHORTER):
            for tile in dict.fromkeys(best.tiles) if len(best.tiles) > 1 else ():
                plays += filter(None, [best_play(table, (tile,))])
    return min(plays, key=lambda play: len(play.steps), default=None)


def _borrowing(melds: list[Meld], rack: Cards) -> Iterator[list[Cards]]:
    """Tables where a tile that its meld can spare makes a new meld with two from `rack`, which has none."""
    rows = [meld.cards for meld in melds]
    for at, meld in enumerate(melds):
        ends = meld.cards if meld.kind is Kind.SET else (meld.cards[0], meld.cards[-1])
        for tile in ends if len(meld.cards) > MIN_SET and JOKER not in meld.cards else ():
            near = tuple(each for each in rack if each.rank == tile.rank or each.suit == tile.suit)
            for new in rack_melds((*near, tile))[:1]:
                yield [*rows[:at], without(meld.cards, (tile,)), *rows[at + 1 :], new]


def best_opening(table: Sequence[Cards], rack: Cards, points: int) -> Play | None:
    """The most tiles in melds from `rack` alone that are worth `points` or more."""
    found = most_tiles((), rack)
    if found is not None and worth(found) < points:
        # So few tiles fit together that every way of laying them can be tried.
        ways = _richest(rack)
        found = next((ways[size] for size in sorted(ways, reverse=True) if worth(ways[size]) >= points), None)
    return play_of(table, [*table, *found]) if found else None


def simplest_opening(table: Sequence[Cards], rack: Cards, points: int) -> Play | None:
    """One meld if one is enough, or else the richest melds of the best opening."""
    enough = [meld for meld in rack_melds(rack) if worth([meld]) >= points]
    if enough:
        return play_of(table, [*table, min(enough, key=lambda meld: (meld.count(JOKER), len(meld)))])
    best = best_opening((), rack, points)
    if best is None:
        return None
    melds = sorted(best.table, key=lambda meld: -worth([meld]))
    needed = next(count for count in range(len(melds) + 1) if worth(melds[:count]) >= points)
    return play_of(table, [*table, *melds[:needed]])


def richest(rack: Cards) -> list[Cards]:
    """The melds from `rack` that are worth most. Only quick for a rack that is short of an opening."""
    return max(_richest(rack).values(), key=worth)


def rack_melds(rack: Cards) -> list[Cards]:
    """Every meld that the tiles of `rack` can make, one at a time."""
    held, jokers = set(rack), rack.count(JOKER)
    return list(dict.fromkeys(meld for low in sorted(held - {JOKER}) for meld in _from(low, held, jokers)))


def every_table(table: Sequence[Cards], rack: Cards) -> Iterator[Rows]:
    """Every way to lay all of `table` and any of `rack` in melds, lazily. Old melds are tried first."""
    dead_ends: set[tuple[Cards, Cards, int]] = set()

    def layouts(tiles: Cards, optional: Cards, jokers: int) -> Iterator[Rows]:
        if not tiles:
            if jokers <= rack.count(JOKER):
                yield ()
            return
        if (tiles, optional, jokers) in dead_ends:
            return
        low, found = tiles[0], False
        melds = sorted(_from(low, set(tiles), jokers), key=lambda meld: meld not in table)
        spend(30 + 10 * len(melds))
        for meld in melds:
            left = without(tiles, meld)
            still_optional = tuple(tile for tile in optional if tile >= low)
            for rest in layouts(left, still_optional, jokers - meld.count(JOKER)):
                found = True
                yield meld, *rest
        if low in optional:
            for rest in layouts(tiles[1:], without(optional, (low,)), jokers):
                found = True
                yield rest
        if not found:
            dead_ends.add((tiles, optional, jokers))

    everything = (*tiles_of(table), *rack)
    real = tuple(sorted(tile for tile in everything if not tile.is_joker))
    return layouts(real, tuple(sorted(rack)), everything.count(JOKER))


def worth(melds: Sequence[Cards]) -> int:
    return sum(sum(as_meld(meld).places) for meld in melds)


def as_meld(row: Cards) -> Meld:
    meld = read_meld(row, TILE_RULES)
    assert isinstance(meld, Meld), row
    return meld


def play_of(table: Sequence[Cards], melds: Sequence[Cards]) -> Play:
    steps = small_steps(table, melds)
    after = tuple(row for row in steps[-1].rows if row)
    return Play(tuple(sorted(without(tiles_of(after), tiles_of(table)))), after, steps)


def _from(low: Card, held: set[Card], jokers: int) -> Iterator[Cards]:
    """The melds whose lowest real tile is `low`."""
    mates = sorted(tile for tile in held if tile.rank == low.rank and tile > low)
    for count in range(len(mates) + 1):
        for others in combinations(mates, count):
            for wild in range(max(0, MIN_SET - 1 - count), min(jokers, len(COLOURS) - 1 - count) + 1):
                yield (low, *others, *(JOKER,) * wild)
    runs = [(*(JOKER,) * wild, low) for wild in range(min(jokers, low.rank - 1) + 1)]
    for rank in range(low.rank + 1, KING + 2):
        yield from (run for run in runs if len(run) >= MIN_SET)
        tile = Card(rank, low.suit)
        runs = [(*run, tile) for run in runs if tile in held] + [
            (*run, JOKER) for run in runs if run.count(JOKER) < jokers
        ]


def _richest(rack: Cards) -> dict[int, list[Cards]]:
    """For each number of tiles that can be laid, the melds that are worth most."""
    points = {meld: worth([meld]) for meld in rack_melds(rack)}

    @cache
    def search(tiles: Cards, jokers: int) -> dict[int, tuple[int, list[Cards]]]:
        if not tiles:
            return {0: (0, [])}
        spend(60)
        best = dict(search(tiles[1:], jokers))
        for meld in _from(tiles[0], set(tiles), jokers):
            for size, (value, melds) in search(without(tiles, meld), jokers - meld.count(JOKER)).items():
                if value + points[meld] > best.get(size + len(meld), (0,))[0]:
                    best[size + len(meld)] = (value + points[meld], [meld, *melds])
        return best

    real = tuple(sorted(tile for tile in rack if not tile.is_joker))
    return {size: melds for size, (_, melds) in search(real, rack.count(JOKER)).items()}
