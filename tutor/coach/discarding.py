"""Ranks discards: first by what the hand loses, then by use to the next player, then by points."""

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import Meld, extend
from tutor.coach.advice import Advice, Reason
from tutor.coach.habits import Perception
from tutor.coach.near_melds import chances, completing, go_together, partners
from tutor.coach.reasons import CardReason, CardWhy
from tutor.coach.seen_cards import clues, last_thrown_by, nearly_out, picked_up
from tutor.rules.laying_game import LayingGame
from tutor.rules.moves import Discard
from tutor.rules.view import View

# What a discard loses is counted in cards that would have made a meld.
Losses = dict[Card, float]
IN_A_MELD = 50.0
A_JOKER = 200.0
_FEEDING = 0.9
_A_POINT = 0.005
_A_POINT_AT_THE_END = 0.15  # when another player is nearly out, few hopes come true in time
_HIGH = 10
_COSTLY = 7


def ranked(perception: Perception, losses: Losses, wary: bool = True, hurried: bool = True) -> list[Card]:
    """The cards that may be discarded, best first.

    If `wary`, those that help the next player rank lower. If `hurried`, points count more near the end.
    """
    view, habits = perception.view, perception.habits
    game, ranks = view.seen.game, [card.rank for card in view.hand]
    wanted = clues(view, view.seen.after(view.seat)) if wary and habits.watches else {}
    ends_soon = hurried and habits.watches and _about_to_go_out(view) is not None
    a_point = _A_POINT_AT_THE_END if ends_soon else _A_POINT

    def badness(card: Card) -> tuple[float, int, str]:
        loss, paired = A_JOKER if card.is_joker else losses[card], ranks.count(card.rank) > 1
        if loss < IN_A_MELD and not paired and card != view.seen.taken and perception.overlooks(card):
            loss = 0
        if habits.clings:
            return loss + 4 * (paired and card.rank >= _HIGH), card.rank, card.suit
        points = game.value(card) * a_point if game.has_points else 0
        return loss + _FEEDING * (card in wanted) - points, -card.rank, card.suit

    return sorted(set(view.hand) - {view.seen.taken}, key=badness)


def _about_to_go_out(view: View) -> int | None:
    """`nearly_out`, in the games where a hand shrinks."""
    return nearly_out(view) if isinstance(view.seen.game, LayingGame) else None


def is_lone(view: View, card: Card) -> bool:
    """Whether the card goes with no other card in the hand, and with no meld on the table."""
    rules = view.seen.game.meld_rules
    return not (card.is_joker or partners(card, without(view.hand, (card,)), rules) or meld_for(view, card))


def meld_for(view: View, card: Card) -> Meld | None:
    """A meld on the table that `card` fits as it lies."""
    rules = view.seen.game.meld_rules
    alike = (meld for meld in view.seen.table if meld.suit == card.suit or meld.rank == card.rank)
    return next((meld for meld in alike if isinstance(extend(meld, card, rules), Meld)), None)


def not_to_feed(perception: Perception, losses: Losses, card: Card) -> Reason | None:
    """The reason for discarding `card`, if it was chosen to keep another from the next player."""
    view = perception.view
    seat, kept = view.seen.after(view.seat), ranked(perception, losses, wary=False)[0]
    wanted = clues(view, seat)
    if kept not in wanted or card in wanted:
        return None
    return CardReason(CardWhy.THROW_NOT_TO_FEED, (card,), (kept, wanted[kept]), seat)


def before_caught(perception: Perception, losses: Losses, card: Card) -> Reason | None:
    """The reason for discarding `card`, if it was chosen for its points since the round may soon end."""
    view, seat = perception.view, _about_to_go_out(perception.view)
    if seat is None or card == ranked(perception, losses, hurried=False)[0]:
        return None
    return CardReason(CardWhy.THROW_BEFORE_CAUGHT, (card,), seat=seat, number=view.seen.game.value(card))


def lone_reason(view: View, card: Card) -> Reason:
    game, seat = view.seen.game, view.seen.after(view.seat)
    if game.has_points:
        cost = game.value(card)
        others = [game.value(other) for other in view.hand if other != card and is_lone(view, other)]
        if others and cost > max(others):
            return CardReason(CardWhy.THROW_DEAREST, (card,), number=cost)
        if cost >= _COSTLY:
            return CardReason(CardWhy.THROW_COSTLY, (card,), number=cost)
    thrown = last_thrown_by(view, seat)
    if thrown and thrown.rank == card.rank and card not in clues(view, seat):
        return CardReason(CardWhy.THROW_SAFE, (card,), (thrown,), seat)
    return CardReason(CardWhy.THROW_LONE, (card,))


def loose_reason(perception: Perception, card: Card, loose: Cards, pairs: list[Cards]) -> Reason:
    """The reason for discarding `card`, where melds are of three.

    `loose` are the cards in no meld, and `pairs` the near-melds that are marked, the likeliest first.
    """
    view, rules, live = perception.view, perception.view.seen.game.meld_rules, perception.live
    if is_lone(view, card):
        return lone_reason(view, card)
    mates = partners(card, without(view.hand, (card,)), rules)
    if (
        len(mates) == 1
        and mates[0] in loose
        and not chances(card, mates[0], rules, live)
        and live[JOKER] <= 0
    ):
        for seat, held in enumerate(picked_up(view)):
            if seat != view.seat and (took := set(held) & set(completing(card, mates[0], rules))):
                return CardReason(CardWhy.THROW_THEY_TOOK, (card,), (mates[0], min(took)), seat)
        return CardReason(CardWhy.THROW_HOPELESS, (card,), mates)
    own = max((chances(card, other, rules, live) for other in without(loose, (card,))), default=0)
    if card in loose and pairs and own < chances(pairs[0][0], pairs[0][1], rules, live):
        return CardReason(CardWhy.THROW_KEEP_BETTER if own else CardWhy.THROW_KEEP_NEAR, (card,), pairs[0])
    return CardReason(CardWhy.THROW_SPARE, (card,))


def discard_slip(
    perception: Perception, losses: Losses, card: Card, better: Advice
) -> tuple[Reason, float] | None:
    """A small slip in throwing `card`, with its cost, when `better` is another discard."""
    view, game = perception.view, perception.view.seen.game
    assert isinstance(better.move, Discard)
    best, seat = better.move.card, view.seen.after(view.seat)
    wanted = clues(view, seat)
    if not is_lone(view, best) or best in wanted:
        return None
    others = without(view.hand, (card,))
    mates = [other for other in others if go_together(card, other, game.meld_rules)]
    if mates and losses[card] - losses[best] >= 2:
        mate = max(mates, key=lambda other: (losses[other] < IN_A_MELD, losses[other], other))
        return CardReason(CardWhy.BROKE_NEAR, (card,), (mate,)), 3
    if card in wanted:
        return CardReason(CardWhy.FED_NEXT, (card,), (wanted[card],), seat), 2
    if game.has_points and game.value(best) - game.value(card) >= 5:
        return CardReason(CardWhy.KEPT_COSTLY, (best,), number=game.value(best)), 1
    return None
