"""The turn that kids, rummy and Liverpool share: win if you can, take what helps, play, and throw."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from tutor.cards.arrange import all_melds
from tutor.cards.card import Card, Cards, without
from tutor.coach.advice import Advice, Group, Reason, Slip, Strength
from tutor.coach.discarding import (
    Losses,
    before_caught,
    discard_slip,
    is_lone,
    loose_reason,
    meld_for,
    not_to_feed,
    ranked,
)
from tutor.coach.habits import Habits, Perception
from tutor.coach.near_melds import completing, near_melds, partners
from tutor.coach.reasons import CardReason, CardWhy
from tutor.coach.strategy import Strategy
from tutor.rules.game import Phase, State, with_item
from tutor.rules.moves import Discard, Draw, Knock, Move, Take
from tutor.rules.view import View, view_of

LOST_WIN, BROKEN, MISSED, SMALL = 100, 20, 8, 2  # what slips cost


class CardStrategy(Strategy):
    habits: ClassVar[dict[Strength, Habits]]

    def advise(self, view: View) -> Advice:
        perception = Perception(view)
        found = self._before_discard(perception)
        if found:
            return found
        if view.seen.phase is Phase.DRAW:
            return Advice(Draw(), self._why_draw(perception, view.seen.discard[0]))
        losses = self._losses(perception)
        card = ranked(perception, losses)[0]
        if view.seen.taken in view.hand and len(view.hand) == 2:
            return Advice(Discard(card), CardReason(CardWhy.THROW_ONLY, (card,), without(view.hand, (card,))))
        reason = before_caught(perception, losses, card) or not_to_feed(perception, losses, card)
        return Advice(Discard(card), reason or self._why_throw(perception, card))

    def choose(self, view: View, strength: Strength, seed: int) -> Move:
        perception = Perception(view, self._habits(view, strength), seed)
        if view.seen.phase is Phase.DRAW and view.seen.discard and perception.overlooks(view.seen.discard[0]):
            return Draw()
        if found := self._before_discard(perception):
            return found.move
        if view.seen.phase is Phase.DRAW:
            return Draw()
        return Discard(ranked(perception, self._losses(perception))[0])

    def discards(self, view: View, strength: Strength, seed: int) -> list[Card]:
        """The cards that may be thrown, beginning with the one that a computer player would choose."""
        perception = Perception(view, self._habits(view, strength), seed)
        return ranked(perception, self._losses(perception))

    def slip(self, view: View, move: Move) -> Slip | None:
        better, perception = self.advise(view), Perception(view)
        if move == better.move:
            return None
        if view.seen.phase is Phase.DRAW:
            return self._draw_slip(view, move, better)
        if self._win(view):
            return None if self._still_wins(view, move) else _missed_win(better)
        if not isinstance(move, Discard):
            return None
        if move.card.is_joker:
            return Slip(CardReason(CardWhy.THREW_JOKER, (move.card,)), better, BROKEN, blunder=True)
        found = self._throw_slip(perception, move.card, better)
        if found or not isinstance(better.move, Discard):
            return found
        small = discard_slip(perception, self._losses(perception), move.card, better)
        return Slip(small[0], better, small[1], blunder=False) if small else None

    def groups(self, view: View) -> tuple[Group, ...]:
        melds = self._melds(view)
        seen, live = view.seen, Perception(view).live.copy()
        if seen.phase is Phase.DRAW and seen.turn == view.seat and seen.discard:
            live[seen.discard[0]] += live.total()  # a card that can be taken now outweighs every hope
        near = near_melds(without(view.hand, sum(melds, ())), seen.game.meld_rules, live)
        return (*(Group(cards, True) for cards in melds), *(Group(cards, False) for cards in near))

    def marks(self, view: View, advise: Callable[[View], Advice]) -> tuple[Group, ...]:
        if view.seen.phase is Phase.PLAY and view.seen.turn == view.seat and view.hand:
            move = advise(view).move
            if isinstance(move, Discard | Knock):
                return self._marks_throwing(view, move.card)
        return self.groups(view)

    def _marks_throwing(self, view: View, card: Card) -> tuple[Group, ...]:
        groups = self.groups(view)
        unmarked = without(view.hand, (each for group in groups for each in group.cards))
        return groups if card in unmarked else self.groups(having_thrown(view, card))

    def _pairs_kept(self, view: View, card: Card) -> list[Cards]:
        return [group.cards for group in self._marks_throwing(view, card) if not group.complete]

    @abstractmethod
    def _win(self, view: View) -> Advice | None:
        """After drawing: the next move of a way to win this turn."""

    @abstractmethod
    def _why_take(self, perception: Perception, card: Card) -> Reason | None:
        """The reason to take `card`, if it brings the hand nearer to winning. Else taking could never end."""

    @abstractmethod
    def _melds(self, view: View) -> tuple[Cards, ...]:
        """The melds in the hand that are worth keeping."""

    @abstractmethod
    def _losses(self, perception: Perception) -> Losses: ...

    @abstractmethod
    def _throw_slip(self, perception: Perception, card: Card, better: Advice) -> Slip | None:
        """The slip in discarding `card`, if this game sees one."""

    def _habits(self, view: View, strength: Strength) -> Habits:
        return self.habits[strength]

    def _put_down(self, perception: Perception) -> Advice | None:
        """The next card or meld for the table."""
        return None

    def _why_throw(self, perception: Perception, card: Card) -> Reason:
        loose = without(perception.view.hand, sum(self._melds(perception.view), ()))
        return loose_reason(perception, card, loose, self._pairs_kept(perception.view, card))

    def _why_draw(self, perception: Perception, card: Card) -> Reason:
        view, rules = perception.view, perception.view.seen.game.meld_rules
        after = having_taken(view)
        in_a_meld = any(card in meld.cards for meld in all_melds(after.hand, rules))
        if card.is_joker or in_a_meld or meld_for(view, card):
            return CardReason(CardWhy.DRAW_NO_GAIN, (card,))
        loose = without(view.hand, sum(self._melds(view), ()))
        if mates := partners(card, loose, rules):
            # The youngest have not been taught about clues.
            unseen = view.stock_size % 2 and not view.seen.game.for_the_youngest
            return CardReason(
                CardWhy.DRAW_UNSEEN if unseen else CardWhy.DRAW_ONLY_NEAR, (card,), (min(mates),)
            )
        # A hope is named only now and then, since it stays the same for many turns.
        for one, other in near_melds(loose, rules, perception.live)[:1] if view.stock_size % 3 == 0 else ():
            hope = max(completing(one, other, rules), key=lambda each: perception.live[each])
            if self._why_take(perception, hope):
                return CardReason(CardWhy.DRAW_HOPING, (card,), (hope,))
        if is_lone(after, card):
            return CardReason(CardWhy.DRAW_NO_FIT, (card,))
        return CardReason(CardWhy.DRAW_NO_GAIN, (card,), partners(card, view.hand, rules)[:1])

    def _before_discard(self, perception: Perception) -> Advice | None:
        """None stands for a plain draw or discard, whose reason a computer player does not need."""
        view = perception.view
        if view.seen.phase is Phase.PLAY:
            return self._win(view) or self._put_down(perception)
        if not view.seen.discard:
            return Advice(Draw(), CardReason(CardWhy.DRAW_NO_PILE))
        card = view.seen.discard[0]
        if self._win(having_taken(view)):
            return Advice(Take(), CardReason(CardWhy.TAKE_TO_WIN, (card,)))
        if card.is_joker and any(not held.is_joker for held in view.hand):
            return Advice(Take(), CardReason(CardWhy.TAKE_JOKER, (card,)))
        reason = self._why_take(perception, card)
        return Advice(Take(), reason) if reason else None

    def _draw_slip(self, view: View, move: Move, better: Advice) -> Slip | None:
        top, why = view.seen.discard[:1], better.reason.why
        if isinstance(move, Take):
            useless = is_lone(having_taken(view), top[0]) and not any(card.is_joker for card in view.hand)
            return Slip(CardReason(CardWhy.TOOK_USELESS, top), better, SMALL, False) if useless else None
        if why is CardWhy.TAKE_TO_WIN:
            return Slip(CardReason(CardWhy.MISSED_WINNING_CARD, top), better, LOST_WIN, blunder=True)
        if why in (CardWhy.TAKE_FOR_PAIR, CardWhy.TAKE_TO_BEGIN):
            return None
        meld = better.reason.among if why in (CardWhy.TAKE_FOR_SET, CardWhy.TAKE_FOR_RUN) else ()
        return Slip(CardReason(CardWhy.MISSED_DISCARD, top, meld), better, MISSED, blunder=False)

    def _still_wins(self, view: View, move: Move) -> bool:
        after = view.seen.game.play(view.imagined(), move)
        assert isinstance(after, State)
        if after.outcome:
            return view.seat in after.outcome.winners
        return after.turn == view.seat and self._win(view_of(after)) is not None


def having_taken(view: View, card: Card | None = None) -> View:
    """The view after taking `card` from the pile, by default the one on top."""
    seen = view.seen
    card = card or seen.discard[0]
    hands = with_item(seen.hands, view.seat, (*view.hand, card))
    taken = None if card in view.hand else card
    return replace(
        view, seen=replace(seen, hands=hands, discard=seen.discard[1:], phase=Phase.PLAY, taken=taken)
    )


def having_thrown(view: View, card: Card) -> View:
    """The view with `card` thrown, as the seat's next turn begins."""
    seen = replace(view.seen.losing((card,)), phase=Phase.DRAW, taken=None)
    return replace(view, seen=replace(seen, discard=(card, *seen.discard)))


def size_after_drawing(view: View) -> int:
    """The cards in the hand in the middle of the seat's turn: this one, or else its next."""
    has_drawn = view.seen.turn == view.seat and view.seen.phase in (Phase.PLAY, Phase.BUY)
    return len(view.hand) + (not has_drawn)


def _missed_win(better: Advice) -> Slip:
    return Slip(CardReason(CardWhy.MISSED_WIN), better, LOST_WIN, blunder=True)
