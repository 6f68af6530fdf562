"""What can follow the contract: adding, and by house rules new melds and swapping for jokers."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.card import JOKER, Card
from tutor.cards.contract import contracts
from tutor.cards.meld import MIN_SET, Kind, Meld
from tutor.cards.shedding import Shedding
from tutor.cards.work_limit import within
from tutor.coach.advice import Advice, Reason
from tutor.coach.card_strategy import having_taken
from tutor.coach.habits import Perception
from tutor.coach.laying import best_play, why_take_to_play
from tutor.coach.liverpool.contract import leaves_only, ready
from tutor.coach.liverpool.reasons import LiverpoolReason, LiverpoolWhy
from tutor.coach.swapping import NewMelds, fewest_left, swap_to_go_out
from tutor.rules.game import Phase, State
from tutor.rules.laying_game import swaps
from tutor.rules.liverpool import Liverpool, contract
from tutor.rules.moves import Lay
from tutor.rules.view import View, view_of

_SEARCH = 40_000  # for a better contract than the planned one, which will do in a very big hand


def new_melds(view: View) -> NewMelds:
    """The new melds that may follow the contract: any, or none."""
    game = view.seen.game
    assert isinstance(game, Liverpool)
    return None if game.allows_new_melds() else ()


def laying_new(meld: Meld) -> Advice:
    why = LiverpoolWhy.LAY_NEW_TRESS if meld.kind is Kind.SET else LiverpoolWhy.LAY_NEW_STRAIGHT
    return Advice(Lay((meld.cards,)), LiverpoolReason(why, meld.cards))


def why_take_when_down(view: View, card: Card, play: Shedding) -> Reason:
    for meld in play.melds:
        if card in meld.cards:
            return LiverpoolReason(LiverpoolWhy.TAKE_FOR_NEW_MELD, (card,), meld.cards)
    return why_take_to_play(view, card, play)


def best_contract(perception: Perception) -> tuple[tuple[Meld, ...], int] | None:
    """The contract after which fewest cards stay in the hand this turn, and how many stay."""
    view, planned = perception.view, ready(perception)
    if planned is None:
        return None
    ways = [(planned, _left_after(view, planned))]
    with within(_SEARCH):
        if play := best_play(view, contract(view.seen.round), most_left=ways[0][1] - 1):
            ways.append((play.melds, _left_after(view, play.melds)))
        if _more_than_adding(view):
            # The contract that leaves fewest cards may use up one that a new meld or a swap needs.
            fewest = _left_after(view, (), any_melds=True)
            for melds in _short_contracts(view):
                if min(left for _, left in ways) <= fewest:
                    break
                if not leaves_only(view.seen.taken, view.hand, melds):
                    ways.append((melds, _left_after(view, melds)))
    return min(ways, key=lambda way: way[1])


def goes_down_with_contract(perception: Perception, card: Card) -> bool:
    """For a hand that has the contract: whether it can take `card`, and be left with no more cards for it."""
    taking = best_contract(replace(perception, view=having_taken(perception.view, card)))
    leaving = best_contract(perception)
    return taking is not None and leaving is not None and taking[1] <= leaving[1]


def _left_after(view: View, melds: tuple[Meld, ...], any_melds: bool = False) -> int:
    seen = view.seen.losing(tuple(card for meld in melds for card in meld.cards))
    seen = replace(seen, table=seen.table + melds, down=seen.down | {view.seat}, phase=Phase.PLAY)
    return fewest_left(replace(view, seen=seen), None if any_melds else new_melds(view))


def contract_to_go_out(view: View) -> tuple[Meld, ...] | None:
    """A contract after which the house rules let the rest of the hand go, where there are such rules."""
    if not _more_than_adding(view) or not _goes_out(view, None):
        return None
    start, kinds = view.imagined(), new_melds(view)
    for melds in _short_contracts(view):
        after = start.game.play(start, Lay(tuple(meld.cards for meld in melds)))
        if isinstance(after, State) and (after.over or _goes_out(view_of(after), kinds)):
            return melds
    return None


def _more_than_adding(view: View) -> bool:
    """Whether a new meld or a swap could follow the contract."""
    return new_melds(view) is None or (view.seen.game.swaps_jokers() and any(swaps(view.seen)))


def _short_contracts(view: View) -> Iterator[tuple[Meld, ...]]:
    """A longer meld is a shortest one with cards added, except where jokers leave too few real cards."""
    kinds, rules = contract(view.seen.round), view.seen.game.meld_rules
    shortest = sum(rules.min_run if kind is Kind.RUN else MIN_SET for kind in kinds)
    for melds in contracts(view.hand, kinds, rules, whole=False):
        if sum(len(meld.cards) for meld in melds) <= shortest + view.hand.count(JOKER):
            yield melds


def _goes_out(view: View, kinds: NewMelds) -> bool:
    return bool(best_play(view, kinds, most_left=1) or swap_to_go_out(view, kinds))
