"""Rummy: put down all that you can, keep the pairs that can still be completed, and throw high cards."""

from typing import ClassVar

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import fitting
from tutor.cards.shedding import Shedding
from tutor.coach.advice import Advice, Reason, Slip, Strength
from tutor.coach.card_strategy import BROKEN, MISSED, CardStrategy, having_taken
from tutor.coach.discarding import IN_A_MELD, Losses, discard_slip, ranked
from tutor.coach.habits import Habits, Perception
from tutor.coach.laying import (
    adding,
    best_play,
    going_out,
    held_back,
    laying,
    one_step_away,
    why_take_to_play,
)
from tutor.coach.near_melds import chances_lost, completing
from tutor.coach.reasons import CardReason, CardWhy, meld_with
from tutor.coach.refilled_stock import fresh_start, why_take_for_pair
from tutor.coach.swapping import (
    swap_to_go_out,
    swapping,
    threw_swappable,
    why_take_after_swap,
    why_take_to_swap,
)
from tutor.rules.laying_game import LayingGame
from tutor.rules.moves import Discard
from tutor.rules.view import View

_PLAIN_LAYS = (CardWhy.LAY_SET, CardWhy.LAY_RUN, CardWhy.LAY_WITH_JOKER)
_NEARLY_OUT = 3  # cards in no meld, before the discard
_FAR_FROM_OUT = 7
_ABOUT_TO_GO_OUT = 2  # cards in another hand, when the lessons say to put everything on the table


def _play(view: View, hand: Cards | None = None) -> Shedding:
    return best_play(view, hand=hand) or Shedding((), (), view.hand if hand is None else hand)


def _joker_chances(perception: Perception, card: Card) -> int:
    """The cards to come that would make a meld with `card` and a joker."""
    rules = perception.view.seen.game.meld_rules
    return sum(copies for other, copies in (+perception.live).items() if completing(card, other, rules))


class BasicStrategy(CardStrategy):
    habits: ClassVar = {
        Strength.GENTLE: Habits(overlooks=0.55, watches=False, clings=True),
        Strength.STEADY: Habits(overlooks=0.2, watches=False),
        Strength.SHARP: Habits(),
    }

    def advise(self, view: View) -> Advice:
        advice = super().advise(view)
        if advice.reason.why is CardWhy.ADD_JOKER:
            return self._keeping_joker(view) or advice
        return (advice.reason.why in _PLAIN_LAYS and self._hiding(view)) or advice

    def _keeping_joker(self, view: View) -> Advice | None:
        """The turn without adding a joker that brings no other card down, if it can still make a meld."""
        game, perception, play = view.seen.game, Perception(view), _play(view)
        assert isinstance(game, LayingGame)
        others = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        # The hand must keep a card for the meld, and perhaps one to throw after it.
        if min(others) <= _ABOUT_TO_GO_OUT or len(play.left) < 2 + game.must_discard_last():
            return None
        plain = _play(view, without(view.hand, (JOKER,)))
        if view.hand.count(JOKER) > 1 or view.seen.refills or plain.melds or plain.left != play.left:
            return None
        if plain.additions:
            return adding(view, plain)
        card = ranked(perception, self._losses(perception))[0]
        hopes = {kept: _joker_chances(perception, kept) for kept in without(plain.left, (card,))}
        mate = max(sorted(hopes), key=hopes.__getitem__)
        reason = CardReason(CardWhy.THROW_KEEP_JOKER, (card,), (mate,), number=game.value(JOKER))
        return Advice(Discard(card), reason) if hopes[mate] else None

    def _hiding(self, view: View) -> Advice | None:
        """A discard that keeps the melds in hand, if this hand is nearly out and no other is."""
        game, play, perception = view.seen.game, _play(view), Perception(view)
        others = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        if play.additions or len(play.left) > _NEARLY_OUT or min(others) < _FAR_FROM_OUT or view.seen.refills:
            return None
        hidden = tuple(card for meld in play.melds for card in meld.cards)
        open_ends = any(
            perception.live[end] > 0 for meld in play.melds for end in fitting(meld, game.meld_rules)
        )
        card = ranked(perception, dict.fromkeys(view.hand, IN_A_MELD) | self._losses(perception, play.left))[
            0
        ]
        if not open_ends or card not in play.left or card.is_joker:
            return None
        risk = sum(map(game.value, hidden))
        return Advice(Discard(card), CardReason(CardWhy.THROW_AND_HIDE, (card,), hidden, number=risk))

    def _win(self, view: View) -> Advice | None:
        play = best_play(view)
        return going_out(view, play) if play and len(play.left) <= 1 else swap_to_go_out(view)

    def _why_take(self, perception: Perception, card: Card) -> Reason | None:
        view = perception.view
        play = _play(having_taken(view, card))
        goes_down = play.left.count(card) <= view.hand.count(card)
        helps = goes_down and len(play.left) <= len(_play(view).left)
        return why_take_to_swap(view, card) or (
            why_take_to_play(view, card, play)
            if helps
            else why_take_after_swap(view, card) or why_take_for_pair(perception, card, _play(view).left)
        )

    def _put_down(self, perception: Perception) -> Advice | None:
        view = perception.view
        if (swap := swapping(view)) and not perception.overlooks(swap.reason.cards[0]):
            return swap
        play = _play(view)
        if play.melds:
            return laying(view, play.melds[0])
        return (
            adding(view, play)
            if play.additions and not perception.overlooks(play.additions[0].card)
            else None
        )

    def _melds(self, view: View) -> tuple[Cards, ...]:
        return tuple(meld.cards for meld in view.seen.game.arrange(view.hand).melds)

    def _losses(self, perception: Perception, loose: Cards | None = None) -> Losses:
        view = perception.view
        lost = chances_lost(loose or view.hand, view.seen.game.meld_rules, perception.hoped_for)
        nearly_fits = one_step_away(view, perception.hoped_for)
        return {
            card: loss + 0.7 * nearly_fits[card] + fresh_start(perception, card)
            for card, loss in lost.items()
        }

    def _throw_slip(self, perception: Perception, card: Card, better: Advice) -> Slip | None:
        view = perception.view
        if missed := threw_swappable(view, card, better):
            return missed
        if better.reason.why is CardWhy.THROW_KEEP_JOKER:
            return None  # only the joker could have gone down, and she would keep it too
        play = _play(view)
        broken = meld_with(card, play.melds)
        # Throwing the fourth card of a meld loses only that card, which is no reason to stop a child.
        if broken and (lost := len(_play(view, without(view.hand, (card,))).left) - len(play.left)) >= 0:
            reason = CardReason(CardWhy.BROKE_MELD, (card,), broken)
            return Slip(reason, better, BROKEN if lost else MISSED, blunder=lost > 0)
        return held_back(view, card, play, better) or self._wrong_card(perception, card, play)

    def _wrong_card(self, perception: Perception, card: Card, play: Shedding) -> Slip | None:
        """The slip in discarding `card` while a meld is kept in hand, judged among the loose cards."""
        view = perception.view
        if len(play.left) == len(view.hand) or card not in play.left:
            return None
        losses = dict.fromkeys(view.hand, IN_A_MELD) | self._losses(perception, play.left)
        best = ranked(perception, losses)[0]
        better = Advice(Discard(best), self._why_throw(perception, best))
        small = discard_slip(perception, losses, card, better)
        return Slip(small[0], better, small[1], blunder=False) if small else None


STRATEGY = BasicStrategy()
