"""Breaking a rearrangement of the tiles on the table into small steps that a child can follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, pairwise
from operator import attrgetter, itemgetter

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import MIN_SET

Rows = tuple[Cards, ...]


class Action(StrEnum):
    LAY = "lay"  # from the rack to a new row
    ADD = "add"  # from the rack to a row
    SPLIT = "split"  # one end of a run becomes a new row
    TAKE = "take"  # from a row to a new row
    MOVE = "move"  # from a row to a row, which may be the same one
    JOIN = "join"  # all of a row to another row
    BACK = "back"  # from a row to the rack


class Aim(StrEnum):
    """What a step is for, told by some tiles."""

    MELD = "meld"  # it finishes this meld
    TOWARDS = "towards"  # its tiles will be in this meld
    ROOM = "room"  # these tiles from the rack now finish the row that it moves tiles to, or from
    RELEASE = "release"  # these tiles, in the row that it moves tiles from, are wanted for another meld
    FREE = "free"  # these jokers, in the row that its tiles join, will move on
    LEFT_OVER = "left-over"  # its tiles were too few to stay where they lay
    NO_PLACE = "no-place"  # its tiles are in no meld


@dataclass(frozen=True, slots=True)
class TileStep:
    """`source` and `target` are indexes of rows, or None for the rack.

    `rows` is the table afterwards. A row keeps its index, so one that is used up stays as `()`.
    """

    action: Action
    tiles: Cards
    source: int | None
    target: int | None
    rows: Rows
    aim: Aim
    aim_tiles: Cards


@dataclass(slots=True, eq=False)
class _Piece:
    """A tile, with the meld that it is bound for and its place there."""

    tile: Card
    meld: int
    place: int


# Tiles that travel together: their row, their meld, and for each tile its place in both.
_Load = tuple[int, int, tuple[tuple[int, int], ...]]


@dataclass(slots=True, eq=False)
class _Job:
    """A load that has yet to move. `untidy` is what would look wrong if it moved now."""

    source: int
    meld: int
    pieces: list[_Piece]
    untidy: tuple[bool, ...] = ()


def small_steps(rows: Sequence[Cards], melds: Sequence[Cards]) -> tuple[TileStep, ...]:
    """Steps that turn `rows`, valid or not, into `melds`. Missing tiles come from the rack.

    Runs end up as written. The order of the melds, and within a group, follows `rows`.
    """
    lying, wanted = tiles_of(rows), tiles_of(melds)
    sources, goals = [*rows, without(wanted, lying)], [*melds, without(lying, wanted)]
    rack, back = len(rows), len(melds)
    loads = _loads(sources, goals)
    pieces: list[dict[int, _Piece]] = [{} for _ in sources]
    home: dict[int, int] = {}
    waiting: list[_Job] = []
    for source, meld, pairs in loads:
        load = {at: _Piece(sources[source][at], meld, place) for at, place in pairs}
        pieces[source] |= load
        if source != rack and meld != back and meld not in home and source not in home.values():
            home[meld] = source
        else:
            waiting.append(_Job(source, meld, list(load.values())))
    table = [[pieces[source][at] for at in range(len(row))] for source, row in enumerate(rows)]
    after = [tuple(row) for row in rows]
    unsettled = {piece for job in waiting for piece in job.pieces}
    steps: list[TileStep] = []

    def untidy(job: _Job) -> tuple[bool, ...]:
        source, meld, moved = job.source, job.meld, job.pieces
        row = table[home[meld]] if meld in home else []
        # A joker may wait for the tile that frees it. Other tiles should leave before new ones come.
        cluttered = any(piece.meld != meld and piece.tile != JOKER for piece in row)
        hole = source != rack and not _is_end(table[source], moved) and _is_run(table[source])
        both = row + moved
        gap = _has_gap([piece.place for piece in both if piece.meld == meld]) and _is_run(both)
        return meld != back, cluttered, hole, gap

    def next_job() -> _Job:
        """The tidiest. Then one for the same row as the last, and then tiles from the table."""
        last = steps[-1].target if steps else None
        return min(waiting, key=lambda job: (job.untidy, home.get(job.meld, -1) != last, job.source == rack))

    def from_rack(meld: int, row: list[_Piece]) -> Cards:
        """The tiles from the rack that turn `row` into `meld`, if nothing else has to move."""
        coming = [p for job in waiting if job.source == rack and job.meld == meld for p in job.pieces]
        fits = len(row) + len(coming) == len(goals[meld]) and all(piece.meld == meld for piece in row)
        return tuple(sorted(piece.tile for piece in coming)) if fits else ()

    def aim(source: int, meld: int, moved: list[_Piece]) -> tuple[Aim, Cards]:
        if meld == back:
            return Aim.NO_PLACE, ()
        row = table[home[meld]]
        if strays := tuple(piece.tile for piece in row if piece.meld != meld and piece.tile.is_joker):
            return Aim.FREE, strays
        if source != rack:
            left = table[source]
            if room := from_rack(meld, row) or (left and from_rack(left[0].meld, left)):
                return Aim.ROOM, room
            from_the_rack = {job.meld for job in waiting if job.source == rack}
            if meld not in from_the_rack:
                broken_up = [p for p in left if len(left) < MIN_SET or home.get(p.meld) != source]
                if wanted := tuple(piece.tile for piece in broken_up if piece.meld in from_the_rack):
                    return Aim.RELEASE, wanted
                if not left and len(moved) < MIN_SET:
                    return Aim.LEFT_OVER, ()
        whole = len(row) == len(melds[meld]) and all(piece.meld == meld for piece in row)
        return (Aim.MELD, tuple(piece.tile for piece in row)) if whole else (Aim.TOWARDS, melds[meld])

    for job in waiting:
        job.untidy = untidy(job)
    while waiting:
        waiting.remove(job := next_job())
        source, meld, moved = job.source, job.meld, job.pieces
        unsettled.difference_update(moved)
        if meld == back:
            action = Action.BACK
        elif source == rack:
            action = Action.ADD if meld in home else Action.LAY
        elif meld in home:
            action = Action.JOIN if len(moved) == len(table[source]) > 1 else Action.MOVE
        else:
            splits = len(moved) > 1 and _is_end(table[source], moved) and _is_run(table[source])
            action = Action.SPLIT if splits else Action.TAKE
        if source != rack:
            table[source] = [piece for piece in table[source] if piece not in moved]
            after[source] = tuple([piece.tile for piece in table[source]])
        if meld != back:
            if meld not in home:
                home[meld] = len(table)
                table.append([])
                after.append(())
            row, in_order = table[home[meld]], not _is_group(melds[meld])
            for piece in moved:
                _insert(row, piece, unsettled, in_order)
            after[home[meld]] = tuple([piece.tile for piece in row])
        tiles = tuple([piece.tile for piece in sorted(moved, key=attrgetter("place"))])
        origin = None if source == rack else source
        steps.append(TileStep(action, tiles, origin, home.get(meld), tuple(after), *aim(source, meld, moved)))
        changed = {origin, home.get(meld)}
        for job in waiting:
            if (job.source != rack and job.source in changed) or home.get(job.meld, -1) in changed:
                job.untidy = untidy(job)
    return tuple(steps)


def tiles_of(rows: Sequence[Cards]) -> Cards:
    return tuple(chain.from_iterable(rows))


def _loads(sources: list[Cards], goals: list[Cards]) -> list[_Load]:
    """Gives every tile a place, in big loads first. The last source and the last goal are the rack."""
    free = [dict(enumerate(row)) for row in sources]
    empty = [dict(enumerate(goal)) for goal in goals]
    rack, back = len(sources) - 1, len(goals) - 1
    runs = [meld != back and not _is_group(goal) for meld, goal in enumerate(goals)]

    def offer(source: int, meld: int) -> tuple[tuple[int, ...], _Load]:
        pairs = _shared(free[source], empty[meld], in_order=runs[meld] and source != rack)
        whole = (len(pairs) == len(free[source])) + (len(pairs) == len(empty[meld]))
        untouched = len(pairs) == len(sources[source]) == len(goals[meld])
        return (untouched, meld != back, source != rack, len(pairs), whole), (source, meld, pairs)

    loads: list[_Load] = []
    for meld, goal in enumerate(goals[:back]):
        if goal not in sources:
            continue
        source = next((at for at in range(rack) if sources[at] == goal and free[at]), None)
        if source is not None:
            loads.append((source, meld, tuple([(at, at) for at in range(len(goal))])))
            free[source], empty[meld] = {}, {}
    wanted = [(meld, set(goal.values())) for meld, goal in enumerate(empty) if goal]
    offers = {
        (source, meld): offer(source, meld)
        for source, held in enumerate([set(row.values()) for row in free])
        if held
        for meld, tiles in wanted
        if not held.isdisjoint(tiles)
    }
    while offers:
        _, load = max(offers.values(), key=itemgetter(0))
        loads.append(load)
        giver, taker, pairs = load
        for at, place in pairs:
            del free[giver][at], empty[taker][place]
        for source, meld in [pair for pair in offers if pair[0] == giver or pair[1] == taker]:
            if set(free[source].values()).isdisjoint(empty[meld].values()):
                del offers[source, meld]
            else:
                offers[source, meld] = offer(source, meld)
    return loads


def _shared(row: dict[int, Card], goal: dict[int, Card], in_order: bool) -> tuple[tuple[int, int], ...]:
    """The most tiles that `row` can give to `goal`, as their places in both."""
    matches = [(at, place) for at, tile in row.items() for place, other in goal.items() if tile == other]
    if len(matches) <= 1 or all(a < b and p < q for (a, p), (b, q) in pairwise(matches)):
        return tuple(matches)
    if in_order:
        chains: list[tuple[tuple[int, int], ...]] = [()]
        for at, place in matches:
            before = (each for each in chains if not each or (each[-1][0] < at and each[-1][1] < place))
            chains.append((*max(before, key=len), (at, place)))
        return max(chains, key=lambda each: (len(each), sum(not row[at].is_joker for at, _ in each)))
    pairs: dict[int, int] = {}
    for at, place in matches:
        if at not in pairs and place not in pairs.values():
            pairs[at] = place
    return tuple(pairs.items())


def _insert(row: list[_Piece], piece: _Piece, unsettled: set[_Piece], in_order: bool) -> None:
    settled = [at for at, other in enumerate(row) if other not in unsettled]
    before = [at for at in settled if not in_order or row[at].place < piece.place]
    row.insert(before[-1] + 1 if before else min(settled, default=0), piece)


def _is_group(tiles: Sequence[Card]) -> bool:
    return len({rank for rank, _ in tiles if rank}) == 1


def _is_run(row: list[_Piece]) -> bool:
    suits = [suit for piece in row if (suit := piece.tile.suit)]
    return len(suits) > 1 and suits.count(suits[0]) == len(suits)


def _is_end(row: list[_Piece], moved: list[_Piece]) -> bool:
    return moved in (row[: len(moved)], row[-len(moved) :])


def _has_gap(places: list[int]) -> bool:
    return max(places) - min(places) >= len(places)
