"""Advice for the player who did not knock."""

from tutor.cards.card import without
from tutor.cards.deadwood import least_deadwood
from tutor.cards.lay_offs import best_lay_offs
from tutor.cards.meld import fitting
from tutor.coach.advice import Advice, Slip
from tutor.coach.card_strategy import BROKEN
from tutor.coach.gin.reasons import GinReason, GinWhy
from tutor.rules.game import State
from tutor.rules.moves import Add, Done, Move
from tutor.rules.view import View


def lay_off_advice(view: View) -> Advice:
    game, table = view.seen.game, view.seen.table
    steps, deadwood = best_lay_offs(view.hand, table)
    if not steps:
        kept = [card for meld in table for card in fitting(meld, game.meld_rules) if card in view.hand]
        why = GinWhy.DONE_KEEP_MELD if kept else GinWhy.DONE_NOTHING_FITS
        return Advice(Done(), GinReason(why, tuple(kept[:1]), number=deadwood))
    card, index = steps[0]
    move, meld = Add(card, index), table[index]
    opened = [c for c, at in steps[1:2] if at == index and c not in fitting(meld, game.meld_rules)]
    if opened:
        return Advice(move, GinReason(GinWhy.LAY_OFF_TO_OPEN, (card, *opened), meld.cards))
    saved = least_deadwood(view.hand) - least_deadwood(without(view.hand, (card,)))
    if saved < game.value(card):
        return Advice(move, GinReason(GinWhy.LAY_OFF_FROM_MELD, (card,), meld.cards, number=deadwood))
    return Advice(move, GinReason(GinWhy.LAY_OFF, (card,), meld.cards, number=saved))


def lay_off_slip(view: View, move: Move) -> Slip | None:
    best = best_lay_offs(view.hand, view.seen.table)
    if isinstance(move, Add):
        after = view.seen.game.play(view.seen, move)
        assert isinstance(after, State)
        loss = best_lay_offs(after.hand, after.table).deadwood - best.deadwood
        reason = GinReason(GinWhy.LAY_OFF_COSTS, (move.card,), number=loss)
        blunder = least_deadwood(without(view.hand, (move.card,))) > least_deadwood(view.hand)
    else:
        loss = least_deadwood(view.hand) - best.deadwood
        reason = GinReason(GinWhy.MISSED_LAY_OFF, tuple(step.card for step in best.steps[:1]), number=loss)
        blunder = True
    return Slip(reason, lay_off_advice(view), min(loss, BROKEN), blunder) if loss else None
