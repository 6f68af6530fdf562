"""Near-melds: two real cards that a third would make a set, or three in a row."""

from collections import Counter
from functools import cache
from itertools import combinations

from tutor.cards.card import ACE, Card, Cards
from tutor.cards.meld import HIGH_ACE, MeldRules, card_at


def completing(one: Card, other: Card, rules: MeldRules) -> Cards:
    """The real cards that would complete the pair. With several decks a set can use a twin, too."""
    return _completing(one, other, rules.top, rules.suits)


@cache
def _completing(one: Card, other: Card, top: int, suits: tuple[str, ...]) -> Cards:
    if one.is_joker or other.is_joker:
        return ()
    if one.rank == other.rank:
        return tuple(Card(one.rank, suit) for suit in suits)
    if one.suit != other.suit:
        return ()
    low, high = sorted((one.rank, other.rank))
    if low == ACE and top == HIGH_ACE and high > ACE + 2:
        low, high = high, HIGH_ACE
    places = {1: (low - 1, high + 1), 2: (low + 1,)}.get(high - low, ())
    return tuple(card_at(place, one.suit) for place in places if ACE <= place <= top)


def go_together(one: Card, other: Card, rules: MeldRules) -> bool:
    return bool(completing(one, other, rules))


def partners(card: Card, others: Cards, rules: MeldRules) -> Cards:
    return tuple(other for other in others if completing(card, other, rules))


def chances(one: Card, other: Card, rules: MeldRules, live: Counter[Card]) -> int:
    """How many of the `live` cards would complete the pair."""
    return sum(live[card] for card in completing(one, other, rules))


def near_melds(loose: Cards, rules: MeldRules, live: Counter[Card]) -> tuple[tuple[Card, Card], ...]:
    """Pairs that a `live` card would complete, the likeliest first, with no card in two."""
    pairs = [(chances(*pair, rules, live), pair) for pair in combinations(sorted(loose), 2)]
    free, found = list(loose), []
    for count, (one, other) in sorted(pairs, key=lambda each: -each[0]):
        if count and one in free and other in free and (one != other or free.count(one) > 1):
            free.remove(one)
            free.remove(other)
            found.append((one, other))
    return tuple(found)


def chances_lost(loose: Cards, rules: MeldRules, live: Counter[Card]) -> dict[Card, float]:
    """For each loose card, the `live` cards that would no longer make a meld if it were thrown.

    A chance that the hand has in another way too counts for a little.
    """
    pairs_for: dict[Card, list[set[int]]] = {}
    for (first, one), (second, other) in combinations(enumerate(loose), 2):
        for card in completing(one, other, rules):
            pairs_for.setdefault(card, []).append({first, second})
    lost = [0.0] * len(loose)
    for card, pairs in pairs_for.items():
        for index in set.union(*pairs):
            lost[index] += live[card] * (1 if all(index in pair for pair in pairs) else 0.25)
    return dict(zip(loose, lost, strict=True))
