"""The reasons that only gin has. `cards` is what the move is made with, unless it says otherwise."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.advice import Reason


class GinWhy(StrEnum):
    # Starting the turn. `cards` is the top discard.
    TAKE_TO_KNOCK = "take-to-knock"  # the deadwood can then come down to `number`
    TAKE_NO_STOCK = "take-no-stock"
    PASS_NO_MELD = "pass-no-meld"  # it would be in no meld
    PASS_NO_GAIN = "pass-no-gain"  # it could be in one, but at a price
    PASS_LITTLE_GAIN = "pass-little-gain"  # it could be in one, but the deadwood would drop only by `number`
    DRAW_LITTLE_GAIN = "draw-little-gain"  # the same
    DRAW_NO_BETTER_MELDS = "draw-no-better-melds"  # it could be in one, but does as well as deadwood
    DRAW_BOTH_PASSED = "draw-both-passed"
    DRAW_FOR_GIN = "draw-for-gin"  # it does not give gin, but each of `among` would, and may still come
    DRAW_CLASH = "draw-clash"  # its meld needs `among`, which is in another
    # Ending the turn. `number` is the deadwood that is left.
    GIN = "gin"
    KNOCK_EARLY = "knock-early"  # in the player's first three turns
    KNOCK_LOW = "knock-low"  # the deadwood is 5 or less
    KNOCK_LOW_STOCK = "knock-low-stock"
    KNOCK_FOR_MATCH = "knock-for-match"  # the player is within 10 points of the match
    KNOCK = "knock"  # at most one card that may still come would give this hand gin
    WAIT_FOR_GIN = "wait-for-gin"  # a knock is allowed, but each of `among` would give gin
    THROW_HIGHEST = "throw-highest"  # it is deadwood, and no other deadwood is worth more
    THROW_FROM_PAIR = "throw-from-pair"  # it is deadwood, and nearly a meld with `among`
    THROW_NEARLY_THERE = "throw-nearly-there"  # it is deadwood, and what is left is 11 to 15
    THROW_FOR_OTHER_MELD = "throw-for-other-meld"  # it is in a meld, but `among` can be had instead
    THROW_FROM_MELD = "throw-from-meld"  # every card that may be thrown is in a meld
    # After the other player's knock. `among` is the meld as it lies.
    LAY_OFF = "lay-off"  # the card is worth `number`
    LAY_OFF_TO_OPEN = "lay-off-to-open"  # after it the second of `cards` fits too
    LAY_OFF_FROM_MELD = "lay-off-from-meld"  # it is not deadwood, yet that way the deadwood ends at `number`
    DONE_NOTHING_FITS = "done-nothing-fits"  # `number` is the deadwood
    DONE_KEEP_MELD = "done-keep-meld"  # `cards` fits, but is in a meld of the hand
    # Slips.
    MISSED_GIN = "missed-gin"
    MISSED_KNOCK = "missed-knock"  # early, with `number` in deadwood
    MISSED_LOW_KNOCK = "missed-low-knock"  # later, with `number` in deadwood, which is 5 or less
    MISSED_LAST_KNOCK = "missed-last-knock"  # the discard ends the round with no winner
    MISSED_LAY_OFF = "missed-lay-off"  # laying off, from `cards` on, saves `number`
    LAY_OFF_COSTS = "lay-off-costs"  # it ends in `number` more deadwood than need be


@dataclass(frozen=True, slots=True)
class GinReason(Reason):
    """A reason that only this game has."""
