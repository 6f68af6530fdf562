"""The exact search for the most cards that can leave a hand in one turn: new melds and chains of adds.

Real cards are placed from 2 up to the ace. A new meld starts as short as it may be, and then grows like
any meld on the table. Jokers bridge gaps on the way, and those left over go wherever there is room.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from tutor.cards.card import ACE, JOKER, KING, Card, Cards, without
from tutor.cards.meld import HIGH_ACE, MIN_SET, Kind, Meld, MeldRules, card_at, extend
from tutor.cards.work_limit import spend

_ONE_CARD = 1000  # outweighs any sum of values, so fewer cards always come first

_Row = tuple[str, int, int]  # a run's suit or "" for a set, its rank, its length
_Step = Meld | tuple[Cards, int, bool]  # a new meld, or cards for a row and whether at its low end


class Addition(NamedTuple):
    card: Card
    meld: int
    low: bool


class Shedding(NamedTuple):
    melds: tuple[Meld, ...]
    additions: tuple[Addition, ...]  # to the melds that were on the table, in an order that works
    left: Cards


def shed(
    hand: Cards,
    table: tuple[Meld, ...],
    rules: MeldRules,
    value: Callable[[Card], int],
    kinds: tuple[Kind, ...] | None = None,
    most_left: int | None = None,
    not_left: tuple[Cards, ...] = (),
) -> Shedding | None:
    """The play that leaves the fewest cards, then the cheapest. One card left is as good as none.

    The new melds are exactly of `kinds`, or any if that is None. What is left is no more than
    `most_left` cards, and is not one of `not_left`, which are hands of one card or none.
    """
    if kinds and most_left is not None and _fewest_left(hand, table, kinds, rules) > most_left:
        return None
    search = _Search(rules, value, not_left, len(hand) if most_left is None else most_left)
    real = sorted((card for card in hand if not card.is_joker), key=lambda card: (card.rank == ACE, card))
    search.place(tuple(real), len(hand) - len(real), tuple(map(_row, table)), kinds, (), 0, ())
    return None if search.best is None else _spelled_out(*search.best, table, rules)


def _fewest_left(hand: Cards, table: tuple[Meld, ...], kinds: tuple[Kind, ...], rules: MeldRules) -> int:
    """A lower bound: a set takes every card of its rank, and a run one copy of each card in its suit."""
    set_ranks = {meld.rank for meld in table if meld.kind is Kind.SET}
    copies = Counter(card for card in hand if not card.is_joker and card.rank not in set_ranks)
    old_runs = [meld.suit for meld in table]
    fewest = len(hand)
    for new_runs in combinations_with_replacement(rules.suits, kinds.count(Kind.RUN)):
        spend(10 + len(copies) // 2)
        runs, left = [*old_runs, *new_runs], [0] * HIGH_ACE
        for card, count in copies.items():
            left[card.rank] += max(0, count - runs.count(card.suit))
        fewest = min(fewest, sum(sorted(left, reverse=True)[kinds.count(Kind.SET) :]))
    return fewest


def _row(meld: Meld) -> _Row:
    return meld.suit, meld.rank, len(meld.cards)


class _Search:
    def __init__(
        self, rules: MeldRules, value: Callable[[Card], int], not_left: tuple[Cards, ...], most_left: int
    ) -> None:
        self.rules, self.value, self.not_left = rules, value, not_left
        self.best: tuple[tuple[_Step, ...], Cards] | None = None
        self.bound = (most_left + 1) * _ONE_CARD
        self.reached: dict[object, int] = {}

    def place(
        self,
        cards: Cards,
        jokers: int,
        rows: tuple[_Row, ...],
        kinds: tuple[Kind, ...] | None,
        left: Cards,
        cost: int,
        steps: tuple[_Step, ...],
    ) -> None:
        if cost >= self.bound:
            return
        if not cards:
            if not kinds:
                self._finish(jokers, rows, left, cost, steps)
            return
        spend(6 + len(rows) // 2)
        key = cards, jokers, self._open_rows(cards, jokers, rows), kinds, left in self.not_left and left
        if self.reached.get(key, self.bound) <= cost:
            return
        self.reached[key] = cost
        spend(12 + len(rows) // 2 + len(cards) // 3)
        card = cards[0]
        for meld in self._new_melds(cards, jokers, kinds):
            rest, wild = without(cards, meld.cards), jokers - meld.cards.count(JOKER)
            to_come = kinds and _less(kinds, meld.kind)
            self.place(rest, wild, (*rows, _row(meld)), to_come, left, cost, (*steps, meld))
        for added, index, low in self._additions(cards, jokers, rows):
            suit, rank, length = rows[index]
            grown = (*rows[:index], (suit, rank - low * len(added), length + len(added)), *rows[index + 1 :])
            rest, wild = without(cards, added), jokers - added.count(JOKER)
            self.place(rest, wild, grown, kinds, left, cost, (*steps, (added, index, low)))
        self.place(cards[1:], jokers, rows, kinds, (*left, card), cost + _ONE_CARD + self.value(card), steps)

    def _open_rows(self, cards: Cards, jokers: int, rows: tuple[_Row, ...]) -> tuple[object, ...]:
        """All that matters of `rows` from here on: those that `cards` can reach, and room for jokers."""
        lowest = HIGH_ACE if cards[0].rank == ACE else cards[0].rank
        aces = cards[-1].rank == ACE
        reachable, room = [], 0
        for row in rows:
            suit, rank, length = row
            if suit:
                takes_ace = aces and ACE < rank <= ACE + 1 + jokers and (ACE, suit) in cards
                is_open = takes_ace or rank + length + jokers >= lowest
            else:
                is_open = length < self.rules.max_set and (rank >= lowest or (aces and rank == ACE))
            if is_open:
                reachable.append(row)
            else:
                room += (KING if suit else self.rules.max_set) - length
        return min(room, jokers), *sorted(reachable)

    def _new_melds(self, cards: Cards, jokers: int, kinds: tuple[Kind, ...] | None) -> Iterator[Meld]:
        """The shortest melds that hold the first of `cards`."""
        card, rules = cards[0], self.rules
        if kinds is None or Kind.SET in kinds:
            alike = [other for other in cards[1:] if other.rank == card.rank] + [JOKER] * min(jokers, 1)
            for others in dict.fromkeys(combinations(alike, MIN_SET - 1)):
                yield Meld(Kind.SET, (card, *others), card.rank)
        if (kinds is None or Kind.RUN in kinds) and card.rank != ACE:
            starts = [min(card.rank, rules.top - rules.min_run + 1)]
            starts += [ACE] * (Card(ACE, card.suit) in cards)
            for start in starts:
                for below in _chains(range(start, card.rank), card.suit, cards, jokers):
                    if start != ACE or below[0] != JOKER:
                        yield from self._short_runs((*below, card), start, card.suit, cards, jokers)

    def _short_runs(self, run: Cards, start: int, suit: str, cards: Cards, jokers: int) -> Iterator[Meld]:
        spend(3)
        wild, place = run.count(JOKER), start + len(run)
        if len(run) >= self.rules.min_run and len(run) - wild >= self.rules.min_real:
            yield Meld(Kind.RUN, run, start, suit)
        elif place <= self.rules.top and len(run) < self.rules.max_run:
            if (card := card_at(place, suit)) in cards:
                yield from self._short_runs((*run, card), start, suit, cards, jokers)
            if wild < jokers:
                yield from self._short_runs((*run, JOKER), start, suit, cards, jokers)

    def _additions(
        self, cards: Cards, jokers: int, rows: tuple[_Row, ...]
    ) -> Iterator[tuple[Cards, int, bool]]:
        """The ways for the first of `cards` to reach a row, each with the cards that lead up to it."""
        card, rules = cards[0], self.rules
        for index, (suit, rank, length) in enumerate(rows):
            if not suit and rank == card.rank and length < rules.max_set:
                yield (card,), index, False
                break  # sets of one rank are all the same to the cards that follow
        places = (ACE, HIGH_ACE) if card.rank == ACE and rules.high_ace else (card.rank,)
        for index, (suit, rank, length) in enumerate(rows):
            for place in places if suit == card.suit else ():
                low = place < rank
                gap = range(rank - 1, place, -1) if low else range(rank + length, place)
                if (low or place >= rank + length) and length + len(gap) < rules.max_run:
                    for bridge in _chains(gap, suit, cards, jokers):
                        yield (*bridge, card), index, low

    def _finish(
        self, jokers: int, rows: tuple[_Row, ...], left: Cards, cost: int, steps: tuple[_Step, ...]
    ) -> None:
        spend(8 + len(rows))
        spots = [
            index
            for index, (suit, _, length) in reversed(list(enumerate(rows)))
            for _ in range(min(jokers, (KING if suit else self.rules.max_set) - length))
        ]
        for kept in range(max(0, jokers - len(spots)), jokers + 1):
            hand, total = left + (JOKER,) * kept, cost + kept * (_ONE_CARD + self.value(JOKER))
            if total < self.bound and hand not in self.not_left:
                self.best = (*steps, *(((JOKER,), index, False) for index in spots[: jokers - kept])), hand
                self.bound = total if len(hand) > 1 else 0


def _less(kinds: tuple[Kind, ...], kind: Kind) -> tuple[Kind, ...]:
    at = kinds.index(kind)
    return kinds[:at] + kinds[at + 1 :]


def _chains(places: range, suit: str, cards: Cards, jokers: int) -> list[Cards]:
    """Every way to fill `places` in turn, real cards before jokers."""
    chains: list[Cards] = [()]
    for place in places:
        card = card_at(place, suit)
        real = [(*chain, card) for chain in chains] if card in cards else []
        chains = real + [(*chain, JOKER) for chain in chains if chain.count(JOKER) < jokers]
        spend(1 + len(chains))
        if not chains:
            break
    return chains


def _spelled_out(
    steps: tuple[_Step, ...], left: Cards, table: tuple[Meld, ...], rules: MeldRules
) -> Shedding:
    melds, additions = list(table), []
    for step in steps:
        if isinstance(step, Meld):
            melds.append(step)
            continue
        cards, index, low = step
        for card in cards:
            longer = extend(melds[index], card, rules, low)
            assert isinstance(longer, Meld)
            if index < len(table):
                additions.append(Addition(card, index, longer != extend(melds[index], card, rules)))
            melds[index] = longer
    return Shedding(tuple(melds[len(table) :]), tuple(additions), left)
