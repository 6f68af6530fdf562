"""Brute force that knows only how to read a meld and add a card, to check the searches against."""

import random
from functools import cache
from itertools import combinations

from tutor.cards.card import JOKER, pack, without
from tutor.cards.meld import Meld, extend, read_meld


def dense_cards(seed, count, jokers=3):
    """Few ranks and suits, round the corner from the aces, so that melds overlap."""
    chance = random.Random(seed)
    ranks = chance.choice(
        ((1, 2, 3, 4, 5, 6), (1, 9, 10, 11, 12, 13), (1, 2, 3, 11, 12, 13), (4, 5, 6, 7, 8, 9))
    )
    deck = [card for card in pack("CD", 2, jokers) if card.rank in ranks or card == JOKER]
    return tuple(chance.sample(deck, count))


@cache
def readings(cards, rules):
    """Every meld that just these cards make, with the jokers in every place."""
    if JOKER in cards and isinstance(read_meld(cards, rules), Meld):
        real = [card for card in cards if card != JOKER]
        orders = {
            tuple(sorted(real, key=lambda card: card.rank if card.rank > 1 else ace)) for ace in (1, 14)
        }
        rows = [
            _with_jokers(order, places, len(cards))
            for order in orders
            for places in combinations(range(len(cards)), len(cards) - len(real))
        ]
    else:
        rows = [cards]
    return {meld for row in rows if isinstance(meld := read_meld(row, rules), Meld)}


def _with_jokers(real, places, length):
    cards = iter(real)
    return tuple(JOKER if place in places else next(cards) for place in range(length))


def melds_in(hand, rules):
    subsets = {cards for size in range(3, len(hand) + 1) for cards in combinations(sorted(hand), size)}
    return [meld for cards in subsets for meld in readings(cards, rules)]


def all_splits(hand, rules):
    """Each way to take melds from the hand, as their kinds and the cards left."""
    found = {((), tuple(sorted(hand)))}
    for cards, kind in {(tuple(sorted(meld.cards)), meld.kind) for meld in melds_in(hand, rules)}:
        for _ in range(len(hand) // len(cards)):
            found |= {
                (tuple(sorted((*kinds, kind))), without(left, cards))
                for kinds, left in found
                if len(without(left, cards)) + len(cards) == len(left)
            }
    return found


def hands_after_adding(hand, table, rules):
    """Every hand that adds in any order, at either end, can leave."""
    reached = {(tuple(sorted(hand)), table)}
    waiting = list(reached)
    while waiting:
        left, melds = waiting.pop()
        for card in set(left):
            for index, meld in enumerate(melds):
                for longer in {extend(meld, card, rules, low) for low in (False, True)}:
                    after = without(left, (card,)), (*melds[:index], longer, *melds[index + 1 :])
                    if isinstance(longer, Meld) and after not in reached:
                        reached.add(after)
                        waiting.append(after)
    return {left for left, _ in reached}
