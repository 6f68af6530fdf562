"""Laying down and adding, for rummy and Liverpool: the search under the rules in force, and its reasons."""

from collections import Counter
from functools import lru_cache

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import Kind, Meld, extend, fitting
from tutor.cards.shedding import Shedding, shed
from tutor.coach.advice import Advice, Reason, Slip
from tutor.coach.card_strategy import MISSED
from tutor.coach.discarding import meld_for
from tutor.coach.reasons import CardReason, CardWhy, take_for
from tutor.coach.seen_cards import nearly_out
from tutor.rules.laying_game import LayingGame
from tutor.rules.moves import Add, Discard, Lay
from tutor.rules.view import View

_shed = lru_cache(maxsize=32)(shed)


def best_play(
    view: View, kinds: tuple[Kind, ...] | None = None, most_left: int | None = None, hand: Cards | None = None
) -> Shedding | None:
    """The most that `hand`, by default the whole hand, can put on the table with no dead end."""
    game, taken = view.seen.game, view.seen.taken
    assert isinstance(game, LayingGame)
    not_left: tuple[Cards, ...] = ((),) * game.must_discard_last() + (((taken,),) if taken else ())
    cards = tuple(sorted(view.hand if hand is None else hand))
    return _shed(cards, view.seen.table, game.meld_rules, game.value, kinds, most_left, not_left)


def going_out(view: View, play: Shedding) -> Advice:
    """The first move of a play that leaves one card or none."""
    if play.melds:
        cards = play.melds[0].cards
        return Advice(
            Lay((cards,)), CardReason(CardWhy.LAY_TO_GO_OUT, cards, number=len(view.hand) - len(cards))
        )
    if play.additions:
        card, index, low = play.additions[0]
        reason = CardReason(
            CardWhy.ADD_TO_GO_OUT, (card,), view.seen.table[index].cards, number=len(view.hand) - 1
        )
        return Advice(Add(card, index, low), reason)
    return Advice(Discard(play.left[0]), CardReason(CardWhy.THROW_LAST, play.left))


def laying(view: View, meld: Meld) -> Advice:
    threat = nearly_out(view)
    if threat is not None:
        reason = CardReason(
            CardWhy.LAY_BEFORE_CAUGHT, meld.cards, seat=threat, number=view.hand_sizes[threat]
        )
    elif meld.kind is Kind.RUN and meld.cards.count(JOKER) == 1:
        reason = CardReason(CardWhy.LAY_WITH_JOKER, meld.cards, (meld.meaning[meld.cards.index(JOKER)],))
    else:
        reason = CardReason(CardWhy.LAY_SET if meld.kind is Kind.SET else CardWhy.LAY_RUN, meld.cards)
    return Advice(Lay((meld.cards,)), reason)


def adding(view: View, play: Shedding) -> Advice:
    game, (card, index, low) = view.seen.game, play.additions[0]
    meld, move = view.seen.table[index], Add(card, index, low)
    for later in play.additions[1:2]:
        opened = later.meld == index and not isinstance(extend(meld, later.card, game.meld_rules), Meld)
        if opened:
            return Advice(move, CardReason(CardWhy.ADD_TO_OPEN, (card,), (later.card,)))
    if card.is_joker:
        return Advice(move, CardReason(CardWhy.ADD_JOKER, (card,), meld.cards, number=game.value(card)))
    return Advice(
        move,
        CardReason(CardWhy.ADD_TO_SET if meld.kind is Kind.SET else CardWhy.ADD_TO_RUN, (card,), meld.cards),
    )


def why_take_to_play(view: View, card: Card, play: Shedding) -> Reason:
    """Why to take `card`, which `play` puts on the table."""
    for meld in play.melds:
        if card in meld.cards:
            return take_for(card, meld)
    home = meld_for(view, card)
    return (
        CardReason(CardWhy.TAKE_TO_ADD, (card,), home.cards)
        if home
        else CardReason(CardWhy.TAKE_TO_PLAY_MORE, (card,))
    )


def one_step_away(view: View, live: Counter[Card]) -> Counter[Card]:
    """The cards that would fit a run on the table after one more, each with the live copies of that one."""
    rules = view.seen.game.meld_rules
    found = Counter[Card]()
    for meld in view.seen.table:
        for link in fitting(meld, rules) if meld.kind is Kind.RUN else ():
            longer = extend(meld, link, rules)
            assert isinstance(longer, Meld)
            for card in without(fitting(longer, rules), fitting(meld, rules)):
                found[card] += live[link]
    return found


def held_back(view: View, card: Card, play: Shedding, better: Advice) -> Slip | None:
    """The slip in ending the turn with `card` when `play` was there to be made."""
    if card not in play.left and (home := meld_for(view, card)):
        return Slip(CardReason(CardWhy.THREW_ADDABLE, (card,), home.cards), better, MISSED, blunder=False)
    threat, unplayed = nearly_out(view), without(view.hand, (*play.left, card))
    if threat is None or not unplayed:
        return None
    reason = CardReason(CardWhy.HELD_BACK, unplayed, seat=threat, number=view.hand_sizes[threat])
    return Slip(reason, better, MISSED, blunder=False)
