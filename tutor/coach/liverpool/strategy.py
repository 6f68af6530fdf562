"""Liverpool: collect the round's contract, lay it at once, and then add all that you can."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import MIN_SET, Kind, Meld, fitting
from tutor.cards.shedding import Shedding
from tutor.coach import reasons
from tutor.coach.advice import Advice, Group, Reason, Slip, Strength
from tutor.coach.card_strategy import BROKEN, MISSED, CardStrategy, having_taken, having_thrown
from tutor.coach.discarding import IN_A_MELD, Losses, is_lone, lone_reason, meld_for
from tutor.coach.habits import Habits, Perception
from tutor.coach.laying import (
    adding,
    best_play,
    going_out,
    held_back,
    one_step_away,
)
from tutor.coach.liverpool.after_contract import (
    best_contract,
    contract_to_go_out,
    goes_down_with_contract,
    laying_new,
    new_melds,
    why_take_when_down,
)
from tutor.coach.liverpool.contract import (
    WHOLE_HAND,
    buying,
    buying_slip,
    buying_to_begin,
    gain,
    has_contract,
    in_a_straight,
    must_buy,
    plan,
    ready,
    worth_showing,
)
from tutor.coach.liverpool.plan import Plan, held, holes
from tutor.coach.liverpool.reasons import LiverpoolReason, LiverpoolWhy
from tutor.coach.near_melds import chances, partners
from tutor.coach.reasons import CardReason
from tutor.coach.swapping import (
    swap_to_go_out,
    swapping,
    threw_swappable,
    why_take_after_swap,
    why_take_to_swap,
)
from tutor.rules.game import Phase
from tutor.rules.liverpool import LAST_ROUND, contract
from tutor.rules.moves import Discard, Lay, Move
from tutor.rules.view import View

_IN_A_PAIR = 10.0
_ADDS_LATER = 3.0
_TOWARDS_A_SET = 1.5


def _down(view: View) -> bool:
    return view.seat in view.seen.down


def _adds(view: View) -> Shedding:
    return best_play(view, new_melds(view)) or Shedding((), (), view.hand)


def _laying(melds: tuple[Meld, ...], why: LiverpoolWhy, number: int) -> Advice:
    rows = tuple(meld.cards for meld in melds)
    return Advice(Lay(rows), LiverpoolReason(why, sum(rows, ()), number=number))


class LiverpoolStrategy(CardStrategy):
    habits: ClassVar = {
        Strength.GENTLE: Habits(overlooks=0.5, watches=False, clings=True),
        Strength.STEADY: Habits(overlooks=0.2, watches=False),
        Strength.SHARP: Habits(),
    }

    def advise(self, view: View) -> Advice:
        advice = super().advise(view)
        helps_a_little = advice.reason.why is LiverpoolWhy.PASS_TOO_LITTLE
        return (helps_a_little and buying_to_begin(Perception(view))) or advice

    def slip(self, view: View, move: Move) -> Slip | None:
        if view.seen.phase is not Phase.BUY:
            return super().slip(view, move)
        better = self.advise(view)
        return None if move == better.move else buying_slip(view, better)

    def groups(self, view: View) -> tuple[Group, ...]:
        if _down(view) and new_melds(view) is None:
            return tuple(Group(meld.cards, True) for meld in view.seen.game.arrange(view.hand).melds)
        jokers, found = view.hand.count(JOKER), []
        for part in () if _down(view) else plan(Perception(view)).parts:
            if holes(part) <= jokers:
                found.append(Group(part.cards, True))
                jokers -= holes(part)
            elif holes(part) == 1:
                found.append(Group(held(part), False))
        return tuple(found)

    def _before_discard(self, perception: Perception) -> Advice | None:
        return (
            buying(perception)
            if perception.view.seen.phase is Phase.BUY
            else super()._before_discard(perception)
        )

    def _win(self, view: View) -> Advice | None:
        if _down(view):
            play = best_play(view, new_melds(view))
        elif view.seen.round == LAST_ROUND:
            bare_table = replace(view, seen=replace(view.seen, table=()))
            play = best_play(bare_table, contract(LAST_ROUND), most_left=0)
        else:
            play = best_play(view, contract(view.seen.round), most_left=1) if has_contract(view) else None
        if play is None or len(play.left) > 1:
            return _win_by_house_rules(view)
        if _down(view):
            return going_out(view, play)
        return _laying(play.melds, LiverpoolWhy.LAY_AND_GO_OUT, len(play.additions) + len(play.left))

    def _why_take(self, perception: Perception, card: Card) -> Reason | None:
        view = perception.view
        if _down(view):
            play = _adds(having_taken(view, card))
            goes_down = play.left.count(card) <= view.hand.count(card)
            swap = why_take_to_swap(view, card, new_melds(view))
            return swap or (
                why_take_when_down(view, card, play)
                if goes_down
                else why_take_after_swap(view, card, new_melds(view))
            )
        if ready(perception):
            goes_down = goes_down_with_contract(perception, card)
            return LiverpoolReason(LiverpoolWhy.TAKE_WITH_CONTRACT, (card,)) if goes_down else None
        if ready(perception, card):
            return LiverpoolReason(LiverpoolWhy.TAKE_FOR_CONTRACT, (card,))
        part = gain(perception, card)
        if part is None or not worth_showing(part) or not set(plan(perception, card).spare) - {card}:
            return None
        why = LiverpoolWhy.TAKE_FOR_TRESS if part.kind is Kind.SET else LiverpoolWhy.TAKE_FOR_STRAIGHT
        return LiverpoolReason(why, (card,), held(part), number=holes(part))

    def _why_draw(self, perception: Perception, card: Card) -> Reason:
        view = perception.view
        if _down(view) and not meld_for(view, card):
            return LiverpoolReason(LiverpoolWhy.DRAW_NO_PLACE, (card,))
        if must_buy(view):
            return LiverpoolReason(LiverpoolWhy.DRAW_AND_BUY_LATER, (card,), number=WHOLE_HAND)
        if _down(view) or card.is_joker:
            return CardReason(reasons.CardWhy.DRAW_NO_GAIN, (card,))
        if ready(perception):
            return LiverpoolReason(LiverpoolWhy.DRAW_HAVE_CONTRACT, (card,))
        if gain(perception, card):
            return LiverpoolReason(LiverpoolWhy.DRAW_HELPS_LITTLE, (card,))
        if in_a_straight(perception, card):
            return LiverpoolReason(LiverpoolWhy.DRAW_TWIN, (card,))
        if is_lone(having_taken(view), card):
            return CardReason(reasons.CardWhy.DRAW_NO_FIT, (card,))
        return LiverpoolReason(LiverpoolWhy.DRAW_NOT_FOR_CONTRACT, (card,))

    def _put_down(self, perception: Perception) -> Advice | None:
        view = perception.view
        if not _down(view):
            best = best_contract(perception)
            return _laying(best[0], LiverpoolWhy.LAY_CONTRACT, view.seen.round) if best else None
        if (swap := swapping(view, new_melds(view))) and not perception.overlooks(swap.reason.cards[0]):
            return swap
        play = _adds(view)
        if play.melds:
            return laying_new(play.melds[0])
        return (
            adding(view, play)
            if play.additions and not perception.overlooks(play.additions[0].card)
            else None
        )

    def _melds(self, view: View) -> tuple[Cards, ...]:
        return tuple(group.cards for group in self.groups(view) if group.complete)

    def _losses(self, perception: Perception) -> Losses:
        view = perception.view
        if _down(view):
            nearly_fits = one_step_away(view, perception.live)
            pairs = {} if new_melds(view) == () else _pairs(perception)
            return {card: min(1.5, 0.5 * nearly_fits[card]) + pairs.get(card, 0) for card in view.hand}
        aim = plan(perception)
        losses = {
            card: IN_A_MELD + len(held(part)) - holes(part) if len(held(part)) >= MIN_SET else _IN_A_PAIR
            for part in aim.parts
            for card in held(part)
        }
        return losses | {card: _use_of_spare(perception, aim, card) for card in aim.spare}

    def _why_throw(self, perception: Perception, card: Card) -> Reason:
        view, cost = perception.view, perception.view.seen.game.value(card)
        if _down(view) and not meld_for(view, card):
            return LiverpoolReason(LiverpoolWhy.THROW_NO_PLACE, (card,), number=cost)
        aim = plan(perception)
        if is_lone(view, card) and card in aim.spare:
            return lone_reason(view, card)
        if must_buy(view) and not aim.spare:
            return LiverpoolReason(LiverpoolWhy.THROW_AND_BUY_LATER, (card,), number=WHOLE_HAND)
        if _down(view) or card not in aim.spare:
            return CardReason(reasons.CardWhy.THROW_SPARE, (card,))
        if in_a_straight(perception, card):
            return LiverpoolReason(LiverpoolWhy.THROW_TWIN, (card,), number=cost)
        short = [held(part) for part in aim.parts if _plainly_one_short(part, view.hand)]
        if short and view.stock_size % 2 and card not in short[0]:
            return LiverpoolReason(LiverpoolWhy.THROW_KEEP_PART, (card,), short[0], number=cost)
        return LiverpoolReason(LiverpoolWhy.THROW_NOT_NEEDED, (card,), number=cost)

    def _throw_slip(self, perception: Perception, card: Card, better: Advice) -> Slip | None:
        view = perception.view
        if _down(view):
            return threw_swappable(view, card, better) or held_back(view, card, _adds(view), better)
        after = Perception(having_thrown(view, card))
        if isinstance(better.move, Lay):
            if ready(after):
                return Slip(LiverpoolReason(LiverpoolWhy.KEPT_CONTRACT), better, MISSED, blunder=False)
            return Slip(LiverpoolReason(LiverpoolWhy.BROKE_CONTRACT, (card,)), better, BROKEN, blunder=True)
        assert isinstance(better.move, Discard)
        part = plan(perception).part_with(card)
        if part and plan(after).progress < plan(Perception(having_thrown(view, better.move.card))).progress:
            ruined = worth_showing(part)
            return Slip(
                LiverpoolReason(LiverpoolWhy.BROKE_CONTRACT, (card,)), better, BROKEN if ruined else 3, ruined
            )
        return None


def _win_by_house_rules(view: View) -> Advice | None:
    if _down(view):
        return swap_to_go_out(view, new_melds(view))
    melds = contract_to_go_out(view) if view.seen.round != LAST_ROUND and has_contract(view) else None
    left = len(view.hand) - sum(len(meld.cards) for meld in melds or ())
    return _laying(melds, LiverpoolWhy.LAY_AND_GO_OUT, left) if melds else None


def _pairs(perception: Perception) -> Losses:
    """What each card is worth towards a new set. A pair can be kept only beside a card to throw."""
    hand = perception.view.hand
    ranks = Counter(card.rank for card in hand)
    return {card: _TOWARDS_A_SET for card in hand if ranks[card.rank] > 1 and len(hand) > 2}


def _plainly_one_short(part: Meld, hand: Cards) -> bool:
    """Whether the part lacks one card, and that card is not in use elsewhere in the hand."""
    others = without(hand, held(part))
    in_hand = any(card in part.meaning if part.suit else card.rank == part.rank for card in others)
    return holes(part) == 1 and len(held(part)) <= MIN_SET and not in_hand


def _use_of_spare(perception: Perception, aim: Plan, card: Card) -> float:
    """What a card outside the plan is worth: it may start a better plan, or be added to a meld later."""
    view, rules = perception.view, perception.view.seen.game.meld_rules
    kinds = contract(view.seen.round)
    unfinished = list(kinds)
    for part in aim.parts:
        if not holes(part) and view.seen.round != LAST_ROUND:
            unfinished.remove(part.kind)
    others = without(view.hand, (card,))
    use = sum(
        0.2 * chances(card, other, rules, perception.live)
        for other in set(partners(card, others, rules))
        if (Kind.SET if other.rank == card.rank else Kind.RUN) in unfinished and other != card
    )
    own = any(card in fitting(part, rules) if part.suit else card.rank == part.rank for part in aim.parts)
    return use + _ADDS_LATER * bool(own or meld_for(view, card)) + 0.02 * (not is_lone(view, card))


STRATEGY = LiverpoolStrategy()
