"""Rummy for children: collect the threes and fours that the hand's size calls for, and declare."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from tutor.cards.arrange import all_melds
from tutor.cards.card import Card, Cards, without
from tutor.cards.meld import MIN_SET, Meld, MeldRules, fitting
from tutor.cards.work_limit import spend
from tutor.coach.advice import Advice, Reason, Slip, Strength
from tutor.coach.card_strategy import BROKEN, CardStrategy, size_after_drawing
from tutor.coach.discarding import IN_A_MELD, Losses
from tutor.coach.habits import Habits, Perception
from tutor.coach.near_melds import chances, chances_lost, near_melds
from tutor.coach.reasons import CardReason, CardWhy, meld_with, take_for
from tutor.coach.refilled_stock import fresh_start, why_take_for_pair
from tutor.rules.moves import Declare, Discard
from tutor.rules.view import View

Split = tuple[Meld, ...]

# By the cards dealt. Luck decides more in a small hand, so Gentle must miss more for a beginner to win.
_GENTLE_OVERLOOKS = {3: 0.9, 6: 0.7, 7: 0.6}


@lru_cache(maxsize=64)
def _best_splits(hand: Cards, goal: int, rules: MeldRules) -> list[Split]:
    """The splits with the most cards in melds that can all be part of a winning hand of `goal` cards."""
    melds = all_melds(hand, rules)
    # No hand of five can win, but lessons have such hands, and their melds are still worth keeping.
    shapes = [
        ((goal - 4 * fours) // 3, fours) for fours in range(goal // 4 + 1) if (goal - 4 * fours) % 3 == 0
    ]
    splits: list[tuple[Split, frozenset[Card]]] = [((), frozenset())]
    for meld in melds:
        before = len(splits)
        splits += [
            ((*split, meld), used.union(meld.cards)) for split, used in splits if used.isdisjoint(meld.cards)
        ]
        spend(before // 5 + 7 * (len(splits) - before))
    possible = [
        split
        for split, used in splits
        if len(used) <= goal
        and any(
            len(split) <= threes + fours and len(used) - 3 * len(split) <= fours
            for threes, fours in shapes or [(0, 1)]
        )
    ]
    most = max(map(_size, possible))
    return [split for split in possible if _size(split) == most]


def _size(split: Split) -> int:
    return sum(len(meld.cards) for meld in split)


def _goal(view: View) -> int:
    """How many cards a winning hand shows."""
    return size_after_drawing(view) - (view.seen.game.options["goal"] == "after-discard")


def _splits(view: View, hand: Cards) -> list[Split]:
    return _best_splits(tuple(sorted(hand)), _goal(view), view.seen.game.meld_rules)


def _loose(hand: Cards, split: Split) -> Cards:
    return without(hand, (card for meld in split for card in meld.cards))


def _growth(view: View, split: Split, live: Counter[Card]) -> int:
    """The cards that would make a meld of three into a four that the hand needs."""
    rules, goal = view.seen.game.meld_rules, _goal(view)
    if _size(split) - 3 * len(split) >= goal % 3:
        return 0
    return sum(live[card] for card in {card for meld in split for card in fitting(meld, rules)})


def _why_begin(perception: Perception, card: Card, loose: Cards) -> Reason | None:
    """With nothing to wait for, no card from the stock can make a meld, so a sure pair is better."""
    rules, live = perception.view.seen.game.meld_rules, perception.live
    if len(loose) < 2 or perception.circling is not None or near_melds(loose, rules, live):
        return None
    mate = max(sorted(loose), key=lambda other: chances(card, other, rules, live))
    if chances(card, mate, rules, live) < 2:
        return None
    return CardReason(CardWhy.TAKE_TO_BEGIN, (card,), (mate,))


class KidsStrategy(CardStrategy):
    habits: ClassVar = {
        Strength.GENTLE: Habits(overlooks=0.47, watches=False, clings=True),
        Strength.STEADY: Habits(overlooks=0.15, watches=False),
        Strength.SHARP: Habits(),
    }

    def _habits(self, view: View, strength: Strength) -> Habits:
        habits, seen = self.habits[strength], view.seen
        if strength is not Strength.GENTLE:
            return habits
        size = seen.game.hand_size(len(view.hand_sizes), seen.round)
        return replace(habits, overlooks=_GENTLE_OVERLOOKS.get(size, habits.overlooks))

    def _win(self, view: View) -> Advice | None:
        for split in _splits(view, view.hand):
            last = _loose(view.hand, split)
            if split and _size(split) == _goal(view) and last != (view.seen.taken,):
                return Advice(Declare(*last), CardReason(CardWhy.DECLARE, last))
        return None

    def _why_take(self, perception: Perception, card: Card) -> Reason | None:
        view = perception.view
        split = _splits(view, (*view.hand, card))[0]
        before = _splits(view, view.hand)[0]
        if _size(split) <= _size(before):
            if _goal(view) - _size(before) < MIN_SET:
                return None
            loose = _loose(view.hand, before)
            return why_take_for_pair(perception, card, loose) or _why_begin(perception, card, loose)
        return take_for(card, next(meld for meld in split if card in meld.cards))

    def _melds(self, view: View) -> tuple[Cards, ...]:
        return tuple(meld.cards for meld in _splits(view, view.hand)[0])

    def _losses(self, perception: Perception) -> Losses:
        """Each card is judged in the split that does best without it."""
        view, rules, live = perception.view, perception.view.seen.game.meld_rules, perception.hoped_for
        kept: dict[Card, float] = {}
        for split in _splits(view, view.hand):
            loose = _loose(view.hand, split)
            spend(60 + 4 * len(loose) ** 2)
            lost = chances_lost(loose, rules, live)
            promise = _growth(view, split, live) + sum(lost.values()) / 2
            for card in loose:
                kept[card] = max(kept.get(card, -IN_A_MELD), promise - lost[card])
        best = max(kept.values(), default=0)

        def loss(card: Card) -> float:
            if card not in kept:
                return IN_A_MELD + len(view.hand) - _size(_splits(view, without(view.hand, (card,)))[0])
            fits = sum(chances(card, other, rules, live) for other in without(view.hand, (card,)))
            return best - kept[card] + 0.1 * fits + fresh_start(perception, card)

        return {card: loss(card) for card in view.hand}

    def _why_throw(self, perception: Perception, card: Card) -> Reason:
        view = perception.view
        in_a_meld = any(card in meld.cards for meld in all_melds(view.hand, view.seen.game.meld_rules))
        if not in_a_meld:
            return super()._why_throw(perception, card)
        spare = _size(_splits(view, without(view.hand, (card,)))[0]) == _size(_splits(view, view.hand)[0])
        return CardReason(CardWhy.THROW_EXTRA if spare else CardWhy.THROW_SPARE, (card,))

    def _throw_slip(self, perception: Perception, card: Card, better: Advice) -> Slip | None:
        view = perception.view
        assert isinstance(better.move, Discard)
        mine, best = (
            _size(_splits(view, without(view.hand, (each,)))[0]) for each in (card, better.move.card)
        )
        if mine >= best:
            return None
        broken = meld_with(card, _splits(view, view.hand)[0])
        return Slip(CardReason(CardWhy.BROKE_MELD, (card,), broken), better, BROKEN, blunder=True)


STRATEGY = KidsStrategy()
