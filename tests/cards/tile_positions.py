"""Seeded Rummikub positions, for tests and benchmarks."""

import random

from tutor.cards.card import COLOURS, JOKER, RANKS, Card, pack, shuffled, without


def position(seed, on_table, on_rack, ranks=RANKS, colours=COLOURS):
    """A valid table of at most `on_table` tiles, and a rack, from the given part of the box."""
    chance = random.Random(seed)
    box = tuple(tile for tile in pack(colours, 2, 2) if tile.is_joker or tile.rank in ranks)
    box = shuffled(box, seed)
    rack, pool = box[:on_rack], box[on_rack:]
    table = []
    for _ in range(600):
        rank, colour = chance.choice(ranks), chance.choice(colours)
        if chance.random() < 0.5 and len(colours) > 2:
            meld = [Card(rank, each) for each in chance.sample(colours, chance.randint(3, len(colours)))]
        else:
            meld = [Card(rank + step, colour) for step in range(chance.choice((3, 3, 4, 4, 5, 6)))]
        if meld[-1].rank not in ranks or len(meld) > on_table:
            continue
        if chance.random() < 0.08:
            meld[chance.randrange(len(meld))] = JOKER
        if len(rest := without(pool, meld)) == len(pool) - len(meld):
            table.append(tuple(meld))
            pool, on_table = rest, on_table - len(meld)
    return tuple(table), rack
