"""Seeded gin hands, and their deadwood by plain brute force."""

import random
from functools import cache
from itertools import combinations

from tutor.cards.card import pack

DECK = pack()


def random_hand(seed, size=10):
    return tuple(random.Random(seed).sample(DECK, size))


def dense_hand(seed, size=10, ranks=4):
    """From a few neighbouring ranks, so that sets and runs compete for the cards."""
    chance = random.Random(seed)
    lowest = chance.randint(1, 14 - ranks)
    return tuple(chance.sample([card for card in DECK if 0 <= card.rank - lowest < ranks], size))


def is_meld(cards):
    return _is_meld(tuple(cards))


@cache
def _is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    in_a_row = len({card.suit for card in cards}) == 1 and ranks == list(range(ranks[0], ranks[-1] + 1))
    return len(cards) >= 3 and (in_a_row or ranks[0] == ranks[-1])


def points(cards):
    return sum(min(card.rank, 10) for card in cards)


def brute_deadwood(cards):
    return _brute(tuple(sorted(cards)))


@cache
def _brute(cards):
    if not cards:
        return 0
    first, rest = cards[0], cards[1:]
    best = points([first]) + _brute(rest)
    alike = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
    for size in range(2, len(alike) + 1):
        for others in combinations(alike, size):
            if is_meld((first, *others)):
                best = min(best, _brute(tuple(card for card in rest if card not in others)))
    return best


def brute_lay_offs(hand, rows):
    """The least deadwood after adding cards to `rows` one at a time, in every order."""
    best = brute_deadwood(hand)
    for card in hand:
        for index, row in enumerate(rows):
            if is_meld((*row, card)):
                longer = (*rows[:index], (*row, card), *rows[index + 1 :])
                best = min(best, brute_lay_offs([other for other in hand if other != card], longer))
    return best
