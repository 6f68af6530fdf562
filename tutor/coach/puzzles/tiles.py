"""Puzzles for a table that may be rearranged. The level is the fewest melds that must be taken apart."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from tutor.cards.card import JOKER, RANKS, Cards, without
from tutor.cards.meld import Kind, Meld, extend, fitting
from tutor.cards.tile_plays import TILE_RULES, as_meld, play_of, rack_melds
from tutor.cards.tile_search import TileSearch
from tutor.cards.tile_steps import tiles_of
from tutor.coach.puzzles.deck import Deck
from tutor.coach.puzzles.family import LEVELS, Family, Line
from tutor.rules.game import State
from tutor.rules.moves import Table

ONE_MELD_APART = 3  # the level
_MOST_APART = {2: 0, ONE_MELD_APART: 1, 4: 3}  # by level. The last level takes more.
# By level: melds in the finished table, numbers that they are taken from, and the most tiles on the rack.
_REBUILT = {3: (2, 6, 3), 4: (4, 5, 3), 5: (6, 6, 5)}
_ON_THE_TABLE = {1: 3, 2: 3, 3: 3, 4: 4, 5: 5}
_WITH_A_JOKER = {3: 0.15, 4: 0.15}


class Rebuilding(NamedTuple):
    apart: tuple[Meld, ...]
    melds: list[Cards]


class Tiles(Family):
    tries_at_a_time = 4

    def propose(self, deck: Deck, level: int) -> State | None:
        table, rack = _to_add_to(deck, level) if level not in _REBUILT else _to_rebuild(deck, level)
        if not rack:
            return None
        deck.ranks = RANKS
        while len(table) < _ON_THE_TABLE[level]:
            table.insert(deck.pick(range(len(table) + 1)), deck.meld(longer=deck.pick((0, 1))))
        if _level(table, rack, up_to=level) != level:
            return None
        return deck.position(tuple(sorted(rack)), [deck.pick((3, 4, 5, 6))], table, down=(0, 1))

    def level(self, state: State) -> int:
        return _level(state.table, state.hand, up_to=LEVELS[-1])

    def win(self, state: State) -> Line | None:
        found = gentlest(state.table, state.hand)
        return found and (Table(play_of([meld.cards for meld in state.table], found.melds).table),)


def gentlest(table: Sequence[Meld], rack: Cards) -> Rebuilding | None:
    """A table with all of `rack` that takes the fewest melds apart."""
    search = TileSearch()
    return next(filter(None, (_rebuilt(table, rack, n, search) for n in range(len(table) + 1))), None)


def _rebuilt(table: Sequence[Meld], rack: Cards, count: int, search: TileSearch) -> Rebuilding | None:
    """With all of `rack`, and at most `count` melds taken apart. The others may grow."""
    for chosen in combinations(range(len(table)), min(count, len(table))):
        kept = [meld for at, meld in enumerate(table) if at not in chosen]
        apart = tuple(table[at] for at in chosen)
        if melds := search.solve(kept, tiles_of([meld.cards for meld in apart]), rack, at_least=len(rack)):
            return Rebuilding(apart, melds)
    return None


def _level(table: Sequence[Meld], rack: Cards, up_to: int) -> int:
    """Any level above `up_to` may be given as the highest."""
    search = TileSearch()
    for level, count in _MOST_APART.items():
        if _rebuilt(table, rack, count, search):
            return level if count or len(rack) > 1 else 1
        if level >= up_to:
            break
    return LEVELS[-1]


def _to_add_to(deck: Deck, level: int) -> tuple[list[Meld], Cards]:
    table = [deck.meld(longer=deck.pick((0, 0, 1))) for _meld in range(_ON_THE_TABLE[level])]
    rack = deck.meld().cards if level > 1 and deck.happens(0.6) else ()
    grown = list(table)
    for _tile in range(1 if level == 1 else 2 if rack else 4):
        at = deck.pick(range(len(grown)))
        tile = deck.one_of(fitting(grown[at], TILE_RULES))
        longer = extend(grown[at], tile, TILE_RULES)
        assert isinstance(longer, Meld)
        grown[at], rack = longer, (*rack, tile)
    return table, rack


def _to_rebuild(deck: Deck, level: int) -> tuple[list[Meld], Cards]:
    """Starts from a finished table, and lays its tiles another way. The rack is what is left over."""
    count, width, most = _REBUILT[level]
    deck.narrow(width)
    if level > 3:
        deck.copies = 1  # twins nearly always give an easier way
    # A table of mostly one kind must be rebuilt to become mostly the other.
    kinds = [deck.pick(tuple(Kind))] * (count - 1)
    kinds.append(kinds[0] if level == LEVELS[-1] else deck.pick(tuple(Kind)))
    finished = [deck.meld(kind, deck.pick((0, 0, 1))).cards for kind in kinds]
    left = tiles_of(finished)
    if deck.happens(_WITH_A_JOKER.get(level, 0)):
        left = without(left, (deck.pick(left),)) + deck.take((JOKER,))
    table = []
    while len(left) > 1 and (melds := sorted(rack_melds(left))):
        new = [
            m for m in melds if (JOKER in m) == (JOKER in left) and all(without(m, old) for old in finished)
        ]
        longest = max(map(len, new or melds))
        row = deck.pick([meld for meld in new or melds if len(meld) >= longest - 1])
        table.append(as_meld(row))
        left = without(left, row)
    fits = {tile for meld in table for tile in fitting(meld, TILE_RULES)}
    is_worth_measuring = (
        len(left) <= most and JOKER not in left and len(set(left) - fits) > (level == LEVELS[-1])
    )
    return table, left if is_worth_measuring else ()
