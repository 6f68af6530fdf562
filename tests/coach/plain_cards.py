"""Slow calculations for the card games that share no code with the coach or its searches.

A row is a meld as (suit, lowest place, length, the places of its jokers). A set has no suit.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from tutor.cards.card import JOKER, SUITS, Card, without

remembered = lru_cache(maxsize=50_000)


def card_at(place, suit):
    return Card(1 if place == 14 else place, suit)


def row_of(meld):
    jokers = (meld.rank + at * bool(meld.suit) for at, card in enumerate(meld.cards) if card == JOKER)
    return meld.suit, meld.rank, len(meld.cards), tuple(jokers)


@remembered
def melds_in(hand, rules):
    """Every meld of a sorted hand, as its sorted cards and its row."""
    jokers, found = hand.count(JOKER), set()
    for rank in {card.rank for card in hand} - {0}:
        alike = [card for card in hand if card.rank == rank]
        for real, wild in product(range(2, len(alike) + 1), range(jokers + 1)):
            if 3 <= real + wild <= rules.max_set:
                row = "", rank, real + wild, (rank,) * wild
                found |= {((JOKER,) * wild + cards, row) for cards in combinations(alike, real)}
    for suit, low in product(SUITS, range(1, 13)):
        runs = [()]
        for place in range(low, min(14 if rules.high_ace else 13, low + rules.max_run - 1) + 1):
            card = card_at(place, suit)
            runs = [(*run, card) for run in runs if card in hand] + [
                (*run, JOKER) for run in runs if run.count(JOKER) < jokers
            ]
            for run in runs:
                if len(run) >= max(rules.min_run, run.count(JOKER) + 2):
                    wild = tuple(low + at for at, each in enumerate(run) if each == JOKER)
                    found.add((tuple(sorted(run)), (suit, low, len(run), wild)))
            if not runs:
                break
    return sorted(found)


def kinds_of(cards, rules):
    """The kinds of meld that just these cards make."""
    cards = tuple(sorted(cards))
    return {"run" if row[0] else "set" for meld, row in melds_in(cards, rules) if meld == cards}


def thirds(one, other, high_ace):
    """The real cards that make a set or three in a row with these two."""
    if JOKER in (one, other):
        return set()
    if one.rank == other.rank:
        return {Card(one.rank, suit) for suit in SUITS}
    rows = ({card_at(low + step, one.suit) for step in range(3)} for low in range(1, 12 + high_ace))
    return {card for row in rows if {one, other} < row for card in row - {one, other}}


def grown(row, card, rules):
    """The row with `card` added, in each way that it fits."""
    suit, low, length, wild = row
    if not suit:
        if length < rules.max_set and card.rank in (0, low):
            yield suit, low, length + 1, wild + (low,) * (card == JOKER)
        return
    for place in (low - 1, low + length) if length < rules.max_run else ():
        if 1 <= place <= 13 + rules.high_ace and card in (JOKER, card_at(place, suit)):
            yield suit, min(low, place), length + 1, tuple(sorted(wild + (place,) * (card == JOKER)))


@remembered
def fewest_left(hand, rows, rules, lays, swaps):
    """The fewest cards that can stay in a sorted hand, by adding, and if allowed laying and swapping."""
    fewest = len(hand)
    for left, after in _moves(hand, rows, rules, lays, swaps):
        if fewest:
            fewest = min(fewest, fewest_left(tuple(sorted(left)), tuple(sorted(after)), rules, lays, swaps))
    return fewest


def _moves(hand, rows, rules, lays, swaps):
    for card, (at, row) in product(dict.fromkeys(hand[::-1]), enumerate(rows)):
        others, (suit, low, length, wild) = rows[:at] + rows[at + 1 :], row
        for longer in grown(row, card, rules):
            yield without(hand, [card]), (*others, longer)
        for place in wild if swaps else ():
            if card == card_at(place, suit) if suit else card.rank == place:
                yield (*without(hand, [card]), JOKER), (*others, (suit, low, length, without(wild, [place])))
    for cards, row in melds_in(hand, rules) if lays else ():
        yield without(hand, cards), (*rows, row)


def contracts(hand, kinds, rules):
    """The rest of a sorted hand and the rows, for each way to lay melds of these kinds."""
    if not kinds:
        yield hand, ()
        return
    for cards, row in melds_in(hand, rules):
        if bool(row[0]) == (kinds[0] == "run"):
            yield from (
                (left, (row, *rows)) for left, rows in contracts(without(hand, cards), kinds[1:], rules)
            )


def most_melded(hand, goal, rules):
    """In rummy for children: the most cards in melds that could all be in a winning hand of `goal` cards."""
    shapes = [(t, f) for t, f in product(range(5), range(4)) if 3 * t + 4 * f == goal] or [(0, 1)]

    def most(cards, threes, fours):
        if not any(fours <= f and threes + fours <= t + f for t, f in shapes):
            return -99
        more = (
            len(meld) + most(without(cards, meld), threes + (len(meld) == 3), fours + (len(meld) == 4))
            for meld, _ in melds_in(cards, rules)
        )
        return max([0, *more])

    return most(tuple(sorted(hand)), 0, 0)


@remembered
def nearness(hand, kinds):
    """The most real cards that the shortest melds of a contract can hold, besides the first in each."""
    real = [card for card in hand if card != JOKER]
    runs = [[card_at(low + step, suit) for step in range(4)] for suit in SUITS for low in range(1, 12)]
    runs = [run for run in runs if len(set(run) & set(hand)) > 1] + [[]]

    def holding(chosen):
        left = without(real, [card for run in chosen for card in run])
        counts = Counter(card.rank for card in left).values()
        sets = sorted((min(3, n - start) - 1 for n in counts for start in range(0, n, 3)), reverse=True)
        return len(real) - len(left) + sum(sets[: kinds.count("set")]) - sum(map(bool, chosen))

    return max(map(holding, combinations_with_replacement(runs, kinds.count("run"))))


def last_round_nearness(hand, size):
    """The same for three runs of any length that are `size` cards together."""
    ways = {(0, 0): 0}
    for suit in SUITS:
        in_suit, joined = _runs_of_suit(tuple(sorted(c.rank for c in hand if c.suit == suit)), 3), {}
        for ((runs, length), held), ((more, longer), gain) in product(ways.items(), in_suit.items()):
            key = runs + more, length + longer
            if key[0] <= 3 and key[1] + 4 * (3 - key[0]) <= size:
                joined[key] = max(joined.get(key, 0), held + gain)
        ways = joined
    return max(ways.values())


@remembered
def _runs_of_suit(ranks, most):
    ways = {(0, 0): 0}
    for low, high in combinations(range(1, 15), 2) if most and len(ranks) > 1 else ():
        left = without(ranks, [1 if place == 14 else place for place in range(low, high + 1)])
        if 4 <= high - low + 1 <= 13 and len(ranks) - len(left) > 1:
            for (runs, length), held in _runs_of_suit(left, most - 1).items():
                key = runs + 1, length + high - low + 1
                ways[key] = max(ways.get(key, 0), held + len(ranks) - len(left) - 1)
    return ways
