"""Gin: keep the deadwood low, and knock early or with little. Else wait while one more card can give gin."""

from dataclasses import replace
from enum import StrEnum
from typing import ClassVar

from tutor.cards.card import Card, Cards, without
from tutor.cards.deadwood import BIT, completing, holding, least, least_deadwood
from tutor.coach.advice import Advice, Reason, Slip, Strength
from tutor.coach.card_strategy import BROKEN, LOST_WIN, MISSED, SMALL, CardStrategy, having_taken
from tutor.coach.discarding import IN_A_MELD, Losses, is_lone, ranked
from tutor.coach.gin.lay_offs import lay_off_advice, lay_off_slip
from tutor.coach.gin.plan import deadwood_after, exposure, gin_cards, lowest_throw, outlook
from tutor.coach.gin.reasons import GinReason, GinWhy
from tutor.coach.habits import Habits, Perception
from tutor.coach.near_melds import chances_lost, partners
from tutor.coach.reasons import CardReason, CardWhy, meld_with, take_for
from tutor.rules.game import Did, Phase
from tutor.rules.gin import KNOCK_LIMIT, LAST_CARDS
from tutor.rules.moves import Add, Discard, Done, Draw, Knock, Move, Pass, Take
from tutor.rules.view import View

EARLY_TURNS = 3
LOW_DEADWOOD = 5
LATE_STOCK = 12
LOW_STOCK = 6
NEARLY_WON = 10  # points short of the target
NEARLY_THERE = KNOCK_LIMIT + 5
_WORTH_WAITING = 2  # cards that would give gin
_MUCH_COSTLIER = 5
_A_DRAW = 5  # what a card from the stock counts, as a rule, given its chance of a meld
_POINTS_A_CARD = 3  # `Losses` are counted in cards
_EXPOSED = 0.13  # under a point in all, so it only chooses between cards that are otherwise alike
_MISSED_KNOCKS: dict[StrEnum, GinWhy] = {
    GinWhy.KNOCK_EARLY: GinWhy.MISSED_KNOCK,
    GinWhy.KNOCK_LOW: GinWhy.MISSED_LOW_KNOCK,
}


class GinStrategy(CardStrategy):
    habits: ClassVar = {
        Strength.GENTLE: Habits(overlooks=0.55, watches=False, clings=True),
        Strength.STEADY: Habits(overlooks=0.25, watches=False),
        Strength.SHARP: Habits(dares=True),
    }

    def advise(self, view: View) -> Advice:
        if view.seen.phase is Phase.LAY_OFF:
            return lay_off_advice(view)
        if view.seen.phase is not Phase.OFFER:
            return _forced(view) or super().advise(view)
        advice, top = super().advise(_as_draw(view)), view.seen.discard[0]
        if advice.move == Take():
            return advice
        if completing(holding(view.hand)) & BIT[top] and 0 < (gain := _gain(view, top)) < _A_DRAW:
            return Advice(Pass(), GinReason(GinWhy.PASS_LITTLE_GAIN, (top,), number=gain))
        why = GinWhy.PASS_NO_GAIN if completing(holding(view.hand)) & BIT[top] else GinWhy.PASS_NO_MELD
        return Advice(Pass(), GinReason(why, (top,)))

    def choose(self, view: View, strength: Strength, seed: int) -> Move:
        if view.seen.phase is Phase.LAY_OFF:
            move = lay_off_advice(view).move
            perception = Perception(view, self.habits[strength], seed)
            return Done() if isinstance(move, Add) and perception.overlooks(move.card) else move
        if view.seen.phase is Phase.OFFER:
            return Take() if super().choose(_as_draw(view), strength, seed) == Take() else Pass()
        if view.stock_size <= LATE_STOCK:  # the gentlest lets go of its high cards, so that somebody wins
            strength = max(strength, Strength.STEADY)
        forced = _forced(view)
        return forced.move if forced else super().choose(view, strength, seed)

    def slip(self, view: View, move: Move) -> Slip | None:
        if view.seen.phase is Phase.LAY_OFF:
            return lay_off_slip(view, move)
        if view.seen.phase is Phase.OFFER:
            better = self.advise(view)
            return None if move == better.move else self._draw_slip(view, move, better)
        found = super().slip(view, move)
        if found and found.better.reason.why is GinWhy.GIN:
            return replace(found, reason=GinReason(GinWhy.MISSED_GIN))
        return found

    def _win(self, view: View) -> Advice | None:
        gins = (card for card, deadwood in deadwood_after(view).items() if not deadwood)
        return next((Advice(Knock(card), GinReason(GinWhy.GIN, (card,))) for card in gins), None)

    def _put_down(self, perception: Perception) -> Advice | None:
        """A knock, or the discard that waits for gin instead. Only a player who watches the cards waits."""
        view = perception.view
        card, deadwood = lowest_throw(view)
        if deadwood > KNOCK_LIMIT:
            return None
        why = _hurry(view)
        if not why and deadwood <= LOW_DEADWOOD and not perception.habits.dares:
            why = GinWhy.KNOCK_LOW
        if perception.overlooks(card) and why is not GinWhy.KNOCK_LOW_STOCK:
            return None
        if not why and perception.habits.watches:
            for thrown in (ranked(perception, self._losses(perception))[0], card):
                kept = holding(view.hand) ^ BIT[thrown]
                hopes = gin_cards(kept, _live(perception))
                if len(hopes) >= (1 if perception.habits.dares else _WORTH_WAITING):
                    return Advice(
                        Discard(thrown), GinReason(GinWhy.WAIT_FOR_GIN, (thrown,), hopes, number=least(kept))
                    )
        return Advice(Knock(card), GinReason(why or GinWhy.KNOCK, (card,), number=deadwood))

    def _why_take(self, perception: Perception, card: Card) -> Reason | None:
        view = perception.view
        if not view.hand:
            return None
        now, after = least_deadwood(view.hand), having_taken(view, card)
        thrown, lowest = lowest_throw(after)
        if lowest >= now:
            return None
        if completing(holding(view.hand)) & BIT[card] and (
            least_deadwood(after.hand) <= now
            or (not perception.habits.dares and now - lowest >= _dearest(view) - _A_DRAW)
        ):
            for meld in view.seen.game.arrange(without(after.hand, (thrown,))).melds:
                if card in meld.cards:
                    return take_for(card, meld)
        ending = self._put_down(replace(perception, view=after)) if now > KNOCK_LIMIT >= lowest else None
        if ending and isinstance(ending.move, Knock):
            return GinReason(GinWhy.TAKE_TO_KNOCK, (card,), number=lowest)
        return None

    def _why_draw(self, perception: Perception, card: Card) -> Reason:
        view, hand = perception.view, holding(perception.view.hand)
        if least(hand) <= KNOCK_LIMIT and (hopes := gin_cards(hand, _live(perception))):
            return GinReason(GinWhy.DRAW_FOR_GIN, (card,), hopes)
        if completing(hand) & BIT[card]:
            if (gain := _gain(view, card)) >= _A_DRAW:  # as low deadwood, or it would have been taken
                return GinReason(GinWhy.DRAW_NO_BETTER_MELDS, (card,))
            if gain > 0:
                return GinReason(GinWhy.DRAW_LITTLE_GAIN, (card,), number=gain)
            melded = sum(self._melds(view), ())
            needed = [
                held
                for held in partners(card, melded, view.seen.game.meld_rules)
                if not completing(hand ^ BIT[held]) & BIT[card]
            ]
            if needed and least(hand | BIT[card]) > least(hand):
                return GinReason(GinWhy.DRAW_CLASH, (card,), (min(needed),))
        return super()._why_draw(perception, card)

    def _melds(self, view: View) -> tuple[Cards, ...]:
        return tuple(meld.cards for meld in view.seen.game.arrange(view.hand).melds)

    def _losses(self, perception: Perception) -> Losses:
        view, hand = perception.view, holding(perception.view.hand)
        left = deadwood_after(view)
        lowest, live = min(left.values()), _live(perception)
        # No meld is broken, and no knock given up, if that can be helped.
        most = max(lowest, least(hand) if lowest > KNOCK_LIMIT else min(least(hand), KNOCK_LIMIT))
        spare = tuple(card for card in left if left[card] <= most)
        losses = dict.fromkeys(view.hand, IN_A_MELD)
        if not perception.habits.watches:
            loose = tuple(card for card in spare if left[card] < least(hand)) or spare
            return losses | chances_lost(loose, view.seen.game.meld_rules, perception.live)
        points = {c: outlook(hand ^ BIT[c], live) + _EXPOSED * exposure(c, live) for c in spare}
        return losses | {card: (points[card] - min(points.values())) / _POINTS_A_CARD for card in spare}

    def _why_throw(self, perception: Perception, card: Card) -> Reason:
        view = perception.view
        left, now = deadwood_after(view), least_deadwood(view.hand)
        if min(left.values()) >= now:
            return GinReason(GinWhy.THROW_FROM_MELD, (card,), number=left[card])
        game, melds = view.seen.game, self._melds(view)
        loose = without(view.hand, sum(melds, ()))
        if card not in loose and left[card] < now:
            others = (meld.cards for meld in game.arrange(without(view.hand, (card,))).melds)
            instead = next(cards for cards in others if cards not in melds)
            return GinReason(GinWhy.THROW_FOR_OTHER_MELD, (card,), instead, number=left[card])
        if card not in loose:
            return CardReason(CardWhy.THROW_SPARE, (card,))
        if left[card] <= NEARLY_THERE:
            return GinReason(GinWhy.THROW_NEARLY_THERE, (card,), number=left[card])
        reason = super()._why_throw(perception, card)
        if is_lone(view, card) or reason.why in (CardWhy.THROW_HOPELESS, CardWhy.THROW_THEY_TOOK):
            return reason
        if game.value(card) == max(map(game.value, loose)):
            pair = next((g.cards for g in self.groups(view) if card in g.cards), ())
            why = GinWhy.THROW_FROM_PAIR if pair else GinWhy.THROW_HIGHEST
            return GinReason(why, (card,), without(pair, (card,)), number=left[card])
        # A higher card stays, so the child will want to know what for.
        if pairs := self._pairs_kept(view, card):
            return CardReason(CardWhy.THROW_KEEP_NEAR, (card,), max(pairs, key=max))
        return reason

    def _draw_slip(self, view: View, move: Move, better: Advice) -> Slip | None:
        """The slip in a draw. Swapping a high card for a low one is none, nor is any draw with gin."""
        now = least_deadwood(view.hand)
        if not now or (move == Take() and lowest_throw(having_taken(view))[1] < now):
            return None
        return super()._draw_slip(view, move, better)

    def _throw_slip(self, perception: Perception, card: Card, better: Advice) -> Slip | None:
        view, left = perception.view, deadwood_after(perception.view)
        knocking = isinstance(better.move, Knock)
        if knocking and view.stock_size <= LAST_CARDS:
            return Slip(GinReason(GinWhy.MISSED_LAST_KNOCK), better, LOST_WIN, blunder=True)
        assert isinstance(better.move, Discard | Knock)
        if left[card] > max(least_deadwood(view.hand), left[better.move.card]):
            meld = meld_with(card, view.seen.game.arrange(view.hand).melds)
            return Slip(CardReason(CardWhy.BROKE_MELD, (card,), meld), better, BROKEN, blunder=True)
        if missed := _MISSED_KNOCKS.get(better.reason.why):
            return Slip(GinReason(missed, number=better.reason.number), better, MISSED, False)
        # Beside cards that are melded or gone, a low card is no near-meld: the slip is the high card kept.
        best, game = better.move.card, view.seen.game
        loose = without(view.hand, sum(self._melds(view), ()))
        hopeless = not chances_lost(loose, game.meld_rules, perception.live).get(card)
        costlier = left[card] - left[best] >= _MUCH_COSTLIER
        if hopeless and costlier and not knocking and is_lone(view, best):
            reason = CardReason(CardWhy.KEPT_COSTLY, (best,), number=game.value(best))
            return Slip(reason, better, SMALL, blunder=False)
        return None


def _dearest(view: View) -> int:
    return max(map(view.seen.game.value, view.seen.game.arrange(view.hand).loose))


def _gain(view: View, card: Card) -> int:
    """How far the deadwood can drop by taking `card`."""
    return least_deadwood(view.hand) - lowest_throw(having_taken(view, card))[1]


def _as_draw(view: View) -> View:
    return replace(view, seen=replace(view.seen, phase=Phase.DRAW, passes=0))


def _forced(view: View) -> Advice | None:
    """The only way to start this turn, when the discard or the stock is not to be had."""
    top = view.seen.discard[:1]
    if view.seen.phase is not Phase.DRAW:
        return None
    if view.seen.passes:
        return Advice(Draw(), GinReason(GinWhy.DRAW_BOTH_PASSED, top))
    return None if view.stock_size else Advice(Take(), GinReason(GinWhy.TAKE_NO_STOCK, top))


def _hurry(view: View) -> GinWhy | None:
    """Why to knock at the first chance."""
    if view.stock_size <= LOW_STOCK:
        return GinWhy.KNOCK_LOW_STOCK
    if sum(event.did is Did.DISCARDED and event.seat == view.seat for event in view.seen.log) < EARLY_TURNS:
        return GinWhy.KNOCK_EARLY
    short = view.seen.target - view.seen.scores[view.seat]
    return GinWhy.KNOCK_FOR_MATCH if short <= NEARLY_WON else None


def _live(perception: Perception) -> int:
    return holding(+perception.live)


STRATEGY = GinStrategy()
