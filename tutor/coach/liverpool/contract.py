"""A seat's way to the round's contract: its plan, what a card would add to it, and whether to buy."""

from functools import lru_cache
from itertools import chain

from tutor.cards.card import JOKER, Card, Cards
from tutor.cards.contract import contracts
from tutor.cards.meld import MIN_SET, Kind, Meld
from tutor.coach.advice import Advice, Slip
from tutor.coach.card_strategy import MISSED, SMALL, size_after_drawing
from tutor.coach.habits import Perception
from tutor.coach.liverpool.plan import MIN_RUN, Plan, held, holes, plan_for, whole_hand_plan
from tutor.coach.liverpool.reasons import LiverpoolReason, LiverpoolWhy
from tutor.coach.seen_cards import nearly_out
from tutor.rules.liverpool import LAST_ROUND, contract
from tutor.rules.moves import Buy, Move, Pass
from tutor.rules.view import View

WHOLE_HAND = MIN_RUN * len(contract(LAST_ROUND))
_FULL_HAND = 16  # more cards than this are more of a risk than a help
_NEARLY_SORTED = 1  # spare cards; with no more than this the hand has no room to improve without a buy


@lru_cache(maxsize=8)
def plan(perception: Perception, *more: Card) -> Plan:
    """The plan for the hand, with `more` cards in it."""
    view = perception.view
    hand, kinds = (*view.hand, *more), contract(view.seen.round)
    if view.seen.round == LAST_ROUND:
        return whole_hand_plan(hand, len(kinds), max(WHOLE_HAND, size_after_drawing(view)), perception.live)
    return plan_for(hand, kinds, perception.live)


def has_contract(view: View) -> bool:
    return any(contracts(view.hand, contract(view.seen.round), view.seen.game.meld_rules, whole=False))


def ready(perception: Perception, *more: Card) -> tuple[Meld, ...] | None:
    """A contract, before the last round, that leaves cards to play on with. It saves jokers where it can."""
    view = perception.view
    hand, kinds = (*view.hand, *more), contract(view.seen.round)
    if view.seen.round == LAST_ROUND:
        return None
    found = contracts(hand, kinds, view.seen.game.meld_rules, whole=False)
    first = next(found, None)
    if first is None:
        return None
    parts = tuple(sorted(plan(perception, *more).parts, key=lambda part: kinds.index(part.kind)))
    planned = [parts] if len(parts) == len(kinds) and sum(map(holes, parts)) <= hand.count(JOKER) else []
    dead_end = view.seen.taken is not None and view.seen.turn == view.seat
    for melds in chain(planned, [first], found):
        if not (dead_end and leaves_only(view.seen.taken, hand, melds)):
            return melds
    return None


def leaves_only(card: Card | None, hand: Cards, melds: tuple[Meld, ...]) -> bool:
    laid = [each for meld in melds for each in meld.cards]
    return len(hand) - len(laid) == 1 and card in hand and card not in laid


def gain(perception: Perception, card: Card) -> Meld | None:
    """The part that `card` would go into, if that brings the contract nearer."""
    better = plan(perception, card)
    return better.part_with(card) if better.progress > plan(perception).progress else None


def in_a_straight(perception: Perception, card: Card) -> bool:
    """Whether a straight of the plan has a copy of `card`."""
    part = plan(perception).part_with(card)
    return part is not None and part.kind is Kind.RUN


def worth_showing(part: Meld | None) -> bool:
    """Whether a card is worth taking openly. One that only makes a pair is no better than a draw."""
    return part is not None and len(held(part)) >= MIN_SET


def must_buy(view: View) -> bool:
    return view.seen.round == LAST_ROUND and size_after_drawing(view) < WHOLE_HAND


def buying(perception: Perception) -> Advice:
    view, card = perception.view, perception.view.seen.discard[0]

    def answer(move: Move, why: LiverpoolWhy, among: Cards = (), seat: int = 0, number: int = 0) -> Advice:
        return Advice(move, LiverpoolReason(why, (card,), among, seat, number))

    if must_buy(view):
        wanted = card.is_joker or (gain(perception, card) and not perception.overlooks(card))
        if wanted or view.seen.refills or len(plan(perception).spare) <= _NEARLY_SORTED:
            return answer(Buy(), LiverpoolWhy.BUY_FOR_SIZE, number=WHOLE_HAND)
        return answer(Pass(), LiverpoolWhy.PASS_FOR_NOW, number=WHOLE_HAND)
    if ready(perception):
        return answer(Pass(), LiverpoolWhy.PASS_HAVE_CONTRACT)
    if not card.is_joker and not perception.overlooks(card) and ready(perception, card):
        return answer(Buy(), LiverpoolWhy.BUY_FOR_CONTRACT)
    if (seat := nearly_out(view)) is not None and seat in view.seen.down:
        return answer(Pass(), LiverpoolWhy.PASS_NEARLY_OVER, seat=seat, number=view.hand_sizes[seat])
    if card.is_joker:
        return answer(Buy(), LiverpoolWhy.BUY_JOKER)
    if view.seen.round == LAST_ROUND:
        return answer(Pass(), LiverpoolWhy.PASS_ENOUGH_CARDS)
    part = gain(perception, card)
    if part is None:
        twin = in_a_straight(perception, card)
        return answer(Pass(), LiverpoolWhy.PASS_TWIN if twin else LiverpoolWhy.PASS_NO_HELP)
    if not worth_showing(part) or len(view.hand) >= _FULL_HAND or perception.overlooks(card):
        return answer(Pass(), LiverpoolWhy.PASS_TOO_LITTLE)
    why = LiverpoolWhy.BUY_FOR_TRESS if part.kind is Kind.SET else LiverpoolWhy.BUY_FOR_STRAIGHT
    return answer(Buy(), why, held(part), number=holes(part))


def buying_to_begin(perception: Perception) -> Advice | None:
    """A buy that gives a set of the contract its second card. Computer players wait for the third."""
    view, card = perception.view, perception.view.seen.discard[0]
    part = gain(perception, card)
    if part is None or part.kind is not Kind.SET or len(held(part)) != 2 or len(view.hand) >= _FULL_HAND:
        return None
    reason = LiverpoolReason(LiverpoolWhy.BUY_TO_BEGIN_TRESS, (card,), held(part), number=holes(part))
    return Advice(Buy(), reason)


def buying_slip(view: View, better: Advice) -> Slip | None:
    """The slip in buying when `better` is to pass, or in passing when it is to buy."""
    why, card = better.reason.why, view.seen.discard[:1]
    completes = (
        why in (LiverpoolWhy.BUY_FOR_TRESS, LiverpoolWhy.BUY_FOR_STRAIGHT) and not better.reason.number
    )
    if completes or why in (LiverpoolWhy.BUY_JOKER, LiverpoolWhy.BUY_FOR_CONTRACT):
        return Slip(LiverpoolReason(LiverpoolWhy.MISSED_BUY, card), better, MISSED, blunder=False)
    if why is LiverpoolWhy.BUY_FOR_SIZE and (
        card[0].is_joker or worth_showing(gain(Perception(view), card[0]))
    ):
        return Slip(
            LiverpoolReason(LiverpoolWhy.MISSED_NEEDED_BUY, card, number=WHOLE_HAND), better, MISSED, True
        )
    if why in (LiverpoolWhy.PASS_NO_HELP, LiverpoolWhy.PASS_TWIN):
        return Slip(LiverpoolReason(LiverpoolWhy.BOUGHT_USELESS, card), better, SMALL, blunder=False)
    return None
