"""What the search can do with the tiles of one number, and the melds that its choices add up to."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from tutor.cards.card import COLOURS, JOKER, RANKS, Card, Cards
from tutor.cards.meld import MIN_SET, Kind, Meld

Counts = tuple[int, ...]  # one number for each colour
Runs = tuple[int, int, int]  # a colour's open runs: how many have one tile, two, and enough
Vacancies = tuple[tuple[int, ...], ...]  # for each kept group of three, the colours that it could take

# Choices are plain tuples because many are kept, and the garbage collector skips those.
# For one colour: real tiles and jokers put in runs; open runs of one and of two that join a kept run.
RunChoice = tuple[int, int, int, int]
# What fills each vacancy; then the number of new groups, and their real tiles and jokers.
GroupChoice = tuple[tuple[int, ...], int, Counts, int]

_FULL = len(COLOURS)
_NO_TILE, _A_JOKER = -1, -2
_NO_RUNS = (0, 0, 0, 0)
_TILES = {colour: [Card(rank, colour) for rank in RANKS] for colour in COLOURS}


@cache
def run_choices(runs: Runs, starts: int, ends: int, held: int, jokers: int) -> list[tuple[RunChoice, Runs]]:
    """Each choice, and the runs that are open after it.

    Two things are never better and are left out: ending a run while another starts, and a joker
    in a run while the tile that it stands for is elsewhere.
    """
    choices = []
    for ones_joined, twos_joined in product(range(runs[0] + 1), range(runs[1] + 1)):
        if ones_joined + twos_joined > starts:
            continue
        ones, twos = runs[0] - ones_joined, runs[1] - twos_joined
        for tiles in range(ones + twos, held + jokers + 1):
            longer = min(runs[2], tiles - ones - twos)
            after = (tiles - ones - twos - longer, ones, twos + longer + ends)
            real = min(tiles, held)
            choices.append(((real, tiles - real, ones_joined, twos_joined), after))
    return choices


@lru_cache(maxsize=5000)
def group_choices(
    left: Counts, optional: Counts, vacancies: Vacancies, jokers: int
) -> tuple[tuple[int, int, GroupChoice], ...]:
    """The best choice for each number of jokers used, after the jokers to spare and the tiles left over."""
    best: dict[int, tuple[int, int, GroupChoice]] = {}
    for fillers in product(*((*vacancy, _NO_TILE, _A_JOKER) for vacancy in vacancies)):
        rest = [count - fillers.count(colour) for colour, count in enumerate(left)]
        if min(rest) < 0:
            continue
        for groups, real, wild in _new_groups(rest, optional, jokers - fillers.count(_A_JOKER)):
            used, over = wild + fillers.count(_A_JOKER), sum(rest) - sum(real)
            if used not in best or over < best[used][1]:
                best[used] = (jokers - used, over, (fillers, groups, real, wild))
    return tuple(best.values())


def _new_groups(left: list[int], optional: Counts, jokers: int) -> Iterator[tuple[int, Counts, int]]:
    needed = [count - spare for count, spare in zip(left, optional, strict=True)]
    for groups in range(max(0, *needed), (sum(left) + jokers) // MIN_SET + 1):
        real = [min(count, groups) for count in left]
        for wild in range(max(0, MIN_SET * groups - sum(real)), jokers + 1):
            if sum(real) + wild > _FULL * groups:
                # The joker gets in only if a tile stays on the rack.
                stays = [at for at, count in enumerate(real) if count > max(0, needed[at])]
                if not stays:
                    break
                real[stays[0]] -= 1
            yield groups, tuple(real), wild


def lay_out(kept: Sequence[Meld], choices: Sequence[tuple[Sequence[RunChoice], GroupChoice]]) -> list[Cards]:
    """The melds that the choices for 1 to 13 make: the kept ones first."""
    rows = [list(meld.cards) for meld in kept]
    kept_runs: dict[str, list[tuple[Meld, list[Card]]]] = {colour: [] for colour in COLOURS}
    vacant: dict[int, list[list[Card]]] = {}
    for meld, row in zip(kept, rows, strict=True):
        if meld.kind is Kind.RUN:
            kept_runs[meld.suit].append((meld, row))
        elif len(row) < _FULL:
            vacant.setdefault(meld.rank, []).append(row)
    by_colour = zip(*[runs for runs, _ in choices], strict=True)
    for colour, runs in zip(COLOURS, by_colour, strict=True):
        rows += _lay_runs(colour, kept_runs[colour], runs)
    by_number = zip(*_TILES.values(), strict=True)
    for tiles, (_, (fillers, groups, real, jokers)) in zip(by_number, choices, strict=True):
        if fillers:
            for filler, row in zip(fillers, vacant[tiles[0].rank], strict=True):
                if filler != _NO_TILE:
                    row.append(JOKER if filler == _A_JOKER else tiles[filler])
        if groups:
            dealt = [tile for tile, count in zip(tiles, real, strict=True) for _ in range(count)]
            dealt += [JOKER] * jokers
            rows += [dealt[first::groups] for first in range(groups)]
    return [tuple(row) for row in rows if row]


def _lay_runs(
    colour: str, kept: list[tuple[Meld, list[Card]]], choices: Sequence[RunChoice]
) -> list[list[Card]]:
    """The new runs of one colour. The rows of the kept ones grow in place."""
    new: list[list[Card]] = []
    growing: list[list[Card]] = []
    ending: dict[int, list[list[Card]]] = {}
    for meld, row in kept:
        ending.setdefault(meld.rank + len(meld.cards) - 1, []).append(row)
    for rank, tile, choice in zip(RANKS, _TILES[colour], choices, strict=True):
        if choice == _NO_RUNS:
            growing = ending.get(rank, [])
            continue
        real, jokers, ones_joined, twos_joined = choice
        if ones_joined or twos_joined:
            for at, length in enumerate([1] * ones_joined + [2] * twos_joined):
                short = growing.pop([len(row) for row in growing].index(length))
                [row for meld, row in kept if meld.rank == rank][at][:0] = short
                short.clear()
        if len(growing) > 1:
            growing.sort(key=len)
        del growing[real + jokers :]
        for at in range(real + jokers):
            if at == len(growing):
                new.append([])
                growing.append(new[-1])
            growing[at].append(tile if at < real else JOKER)
        if rank in ending:
            growing += ending[rank]
    return new
