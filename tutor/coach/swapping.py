"""The house rule of swapping a card for a joker on the table, in rummy and Liverpool.

Swaps come first in a turn: one that is made later could as well have been made then.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from tutor.cards.card import JOKER, Card, without
from tutor.cards.meld import Kind, Meld, swapped
from tutor.coach.advice import Advice, Reason, Slip
from tutor.coach.card_strategy import MISSED, having_taken
from tutor.coach.laying import best_play
from tutor.rules.game import with_item
from tutor.rules.laying_game import swaps
from tutor.rules.moves import Swap
from tutor.rules.view import View

NewMelds = tuple[Kind, ...] | None  # as in `best_play`


class SwapWhy(StrEnum):
    # `cards` is the card that a joker in the meld `among` stands for.
    TAKE_TO_SWAP = "take-to-swap"
    SWAP_FOR_JOKER = "swap-for-joker"
    SWAP_TO_GO_OUT = "swap-to-go-out"
    THREW_SWAPPABLE = "threw-swappable"  # a slip
    TAKE_AFTER_SWAP = "take-after-swap"  # `cards` can be played once another card has been swapped


@dataclass(frozen=True, slots=True)
class SwapReason(Reason):
    """A reason to swap a card for a joker."""


def swap_to_go_out(view: View, kinds: NewMelds = None) -> Advice | None:
    """The first swap of a way to go out."""
    made, left = _best_swaps(view, kinds)
    return _advice(view, made[0], SwapWhy.SWAP_TO_GO_OUT) if made and left <= 1 else None


def swapping(view: View, kinds: NewMelds = None) -> Advice | None:
    """A swap, unless the card does more good where it is."""
    made, _left = _best_swaps(view, kinds)
    return _advice(view, made[0], SwapWhy.SWAP_FOR_JOKER) if made else None


def why_take_to_swap(view: View, card: Card, kinds: NewMelds = None) -> Reason | None:
    """If `card` gets a joker that the hand could not get without it."""
    after = having_taken(view, card)
    made, _left = _best_swaps(after, kinds)
    swap = next((swap for swap in made if swap.card == card), None)
    if swap is None or len(made) <= len(_best_swaps(view, kinds)[0]):
        return None
    return _advice(view, swap, SwapWhy.TAKE_TO_SWAP).reason


def why_take_after_swap(view: View, card: Card, kinds: NewMelds = None) -> Reason | None:
    """If a swap makes a place for `card`, or gives the joker that it needs."""
    made, left = _best_swaps(having_taken(view, card), kinds)
    if not made or left > fewest_left(view, kinds):
        return None
    return SwapReason(SwapWhy.TAKE_AFTER_SWAP, (card,), view.seen.table[made[0].meld].cards)


def fewest_left(view: View, kinds: NewMelds) -> int:
    """The cards that stay in the hand after the best play, swaps included."""
    play = best_play(view, kinds)
    return min(len(play.left if play else view.hand), _best_swaps(view, kinds)[1])


def threw_swappable(view: View, card: Card, better: Advice) -> Slip | None:
    if not (isinstance(better.move, Swap) and better.move.card == card and view.hand.count(card) == 1):
        return None
    return Slip(_advice(view, better.move, SwapWhy.THREW_SWAPPABLE).reason, better, MISSED, blunder=False)


def _advice(view: View, swap: Swap, why: SwapWhy) -> Advice:
    return Advice(swap, SwapReason(why, (swap.card,), view.seen.table[swap.meld].cards))


@lru_cache(maxsize=8)
def _best_swaps(view: View, kinds: NewMelds) -> tuple[tuple[Swap, ...], int]:
    """The swaps after which fewest cards stay in the hand, and how many stay. Of those, the most swaps."""
    ways = list(_ways(view, ())) if view.seen.game.swaps_jokers() else []
    if len(ways) <= 1:
        return (), len(view.hand)

    def left(after: View) -> int:
        play = best_play(after, kinds)
        return max(1, len(play.left if play else after.hand))

    return min(((made, left(after)) for made, after in ways), key=lambda way: (way[1], -len(way[0])))


def _ways(view: View, made: tuple[Swap, ...]) -> Iterator[tuple[tuple[Swap, ...], View]]:
    """Each choice of swaps, in one order only, and the view after it."""
    yield made, view
    seen = view.seen
    for swap in swaps(seen):
        if made and (swap.meld, swap.card) < (made[-1].meld, made[-1].card):
            continue
        meld = swapped(seen.table[swap.meld], swap.card)
        assert isinstance(meld, Meld)
        after = replace(
            seen,
            hands=with_item(seen.hands, view.seat, (*without(view.hand, (swap.card,)), JOKER)),
            table=with_item(seen.table, swap.meld, meld),
            taken=None if seen.taken in (JOKER, swap.card) else seen.taken,
        )
        yield from _ways(replace(view, seen=after), (*made, swap))
