"""The reasons that only Liverpool has."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.advice import Reason


class LiverpoolWhy(StrEnum):
    # `cards` is the top discard, and `among` the real cards of the meld that it goes into, itself included.
    TAKE_FOR_CONTRACT = "take-for-contract"  # the contract can then be laid
    TAKE_WITH_CONTRACT = "take-with-contract"  # the hand has the contract, and this card goes down too
    TAKE_FOR_TRESS = "take-for-tress"
    TAKE_FOR_STRAIGHT = "take-for-straight"  # which then has `number` holes
    TAKE_FOR_NEW_MELD = "take-for-new-meld"  # after the contract; `among` has its jokers too
    BUY_JOKER = "buy-joker"
    BUY_FOR_CONTRACT = "buy-for-contract"  # the hand then has the contract
    BUY_FOR_TRESS = "buy-for-tress"
    BUY_FOR_STRAIGHT = "buy-for-straight"  # which then has `number` holes
    BUY_TO_BEGIN_TRESS = "buy-to-begin-tress"  # which then has two cards, and `number` holes
    BUY_FOR_SIZE = (
        "buy-for-size"  # the last round needs `number` cards, which the hand cannot reach by drawing
    )
    PASS_NO_HELP = "pass-no-help"
    PASS_TWIN = "pass-twin"  # no help either, since the card's twin is in a straight of the hand
    PASS_TOO_LITTLE = "pass-too-little"
    PASS_FOR_NOW = "pass-for-now"  # the last round needs a buy, of a better card
    PASS_HAVE_CONTRACT = "pass-have-contract"
    PASS_ENOUGH_CARDS = "pass-enough-cards"  # in the last round every card must fit
    PASS_NEARLY_OVER = "pass-nearly-over"  # `seat` has only `number` cards
    DRAW_NOT_FOR_CONTRACT = "draw-not-for-contract"
    DRAW_TWIN = "draw-twin"  # the same, since the card's twin is in a straight of the hand
    DRAW_HELPS_LITTLE = "draw-helps-little"  # it brings the contract nearer, but does not complete it
    DRAW_HAVE_CONTRACT = "draw-have-contract"  # and taking the card would leave more cards in the hand
    DRAW_AND_BUY_LATER = "draw-and-buy-later"  # the last round needs `number` cards
    DRAW_NO_PLACE = "draw-no-place"  # after laying down: it fits no meld on the table
    # `cards` is the whole contract.
    LAY_CONTRACT = "lay-contract"  # of round `number`
    LAY_AND_GO_OUT = "lay-and-go-out"  # `number` cards are left after it
    # `cards` is a new meld, after the contract.
    LAY_NEW_TRESS = "lay-new-tress"
    LAY_NEW_STRAIGHT = "lay-new-straight"
    # `cards` is the card to throw, and `number` what it costs.
    THROW_NOT_NEEDED = "throw-not-needed"  # the contract is as near without it
    THROW_TWIN = "throw-twin"  # the same, since its twin is in a straight of the hand
    THROW_KEEP_PART = "throw-keep-part"  # the same, and `among` is one card short of a meld of the contract
    THROW_AND_BUY_LATER = "throw-and-buy-later"  # every card fits, but the last round needs more of them
    THROW_NO_PLACE = "throw-no-place"  # after laying down: it fits no meld on the table
    # Slips.
    MISSED_BUY = "missed-buy"
    MISSED_NEEDED_BUY = "missed-needed-buy"  # the last round needs `number` cards, and this one fits well
    BOUGHT_USELESS = "bought-useless"
    BROKE_CONTRACT = "broke-contract"  # the contract is further off without it
    KEPT_CONTRACT = "kept-contract"


@dataclass(frozen=True, slots=True)
class LiverpoolReason(Reason):
    """A reason that only this game has."""
