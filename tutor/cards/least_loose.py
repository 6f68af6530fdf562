"""The exact least value that must stay loose when a hand is split into given melds.

It is a branch and bound search that settles the lowest card first, and remembers each part of the hand.
"""

from collections.abc import Callable, Iterable, Iterator

from tutor.cards.card import JOKER, Card, Cards
from tutor.cards.meld import Meld
from tutor.cards.work_limit import spend

# A hand is packed into one number, with a field for the copies of each card. Its top bit shows a borrow.
_FIELD = 7
_COPIES = 2**_FIELD - 1
_MORE_THAN_ANY = 10**6


def jokers_last(card: Card) -> tuple[bool, Card]:
    return card.is_joker, card


class LeastLoose:
    """Answers for `hand` and for any part of it. Cards in none of `melds` are left out of all sums."""

    def __init__(self, hand: Cards, melds: Iterable[Meld], value: Callable[[Card], int]) -> None:
        self._cards = sorted(set(hand), key=jokers_last)
        self._one = {card: 1 << _FIELD * index for index, card in enumerate(self._cards)}
        self._borrows = sum(self._one.values()) << _FIELD - 1
        # Melds that save the jokers are tried first, since other cards may need them.
        ordered = sorted(melds, key=lambda meld: (meld.cards.count(JOKER), -len(meld.cards)))
        self._melds = {self.packed(meld.cards): meld for meld in ordered}
        self.in_melds = {card for meld in ordered for card in meld.cards}
        self.value = {card: value(card) if card in self.in_melds else 0 for card in self._cards}
        # For each lowest card: the cards that a choice uses up, and the value that it leaves loose.
        self._choices: list[list[tuple[int, int]]] = [[] for _ in self._cards]
        for used in self._melds:
            self._choices[_lowest(used)].append((used, 0))
        for card, choices in zip(self._cards, self._choices, strict=True):
            choices.append((self._one[card], self.value[card]))
        self._exact = {0: 0}
        self._at_least: dict[int, int] = {}

    def packed(self, cards: Iterable[Card]) -> int:
        return sum(map(self._one.__getitem__, cards))

    def unpacked(self, left: int) -> Cards:
        """From the lowest up, and jokers last."""
        spend(3 + len(self._cards) // 2)
        return tuple(c for i, c in enumerate(self._cards) for _ in range(left >> _FIELD * i & _COPIES))

    def exactly(self, left: int) -> int:
        most = 0
        # A tight limit prunes most, so it is raised only as far as it must be.
        while (total := self.within(left, most)) > most:
            most = max(total, 2 * most)
        return total

    def within(self, left: int, most: int) -> int:
        """The least loose value of `left` if that is `most` or less, and else a lower bound above `most`."""
        if left in self._exact:
            return self._exact[left]
        floor = self._at_least.get(left, 0)
        if floor > most:
            return floor
        choices, borrows, best = self._choices[_lowest(left)], self._borrows, _MORE_THAN_ANY
        spend(3 + len(choices) // 6)
        guarded = left + borrows
        for used, cost in choices:
            if (guarded - used) & borrows == borrows:
                allowed = min(most, best - 1) - cost
                best = min(best, cost + self.within(left - used, allowed) if allowed >= 0 else cost)
                if best <= floor:
                    break
        (self._exact if best <= most else self._at_least)[left] = best
        return best

    def melds(self, left: int) -> Iterator[Meld]:
        """The melds of one best split of `left`."""
        total, borrows = self.exactly(left), self._borrows
        while left:
            used, cost = next(
                (used, cost)
                for used, cost in self._choices[_lowest(left)]
                if (left + borrows - used) & borrows == borrows
                and cost + self.within(left - used, total - cost) <= total
            )
            left, total = left - used, total - cost
            if used in self._melds:
                yield self._melds[used]


def _lowest(cards: int) -> int:
    """The lowest field that is not empty."""
    return ((cards & -cards).bit_length() - 1) // _FIELD
