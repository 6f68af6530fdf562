"""The reasons that the card games share. `cards` is what the move is made with, unless it says otherwise."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.card import Card, Cards
from tutor.cards.meld import Kind, Meld
from tutor.coach.advice import Reason


class CardWhy(StrEnum):
    # Taking the top discard. `among` is the meld that it ends up in, or on the table the meld as it lies.
    TAKE_TO_WIN = "take-to-win"
    TAKE_FOR_SET = "take-for-set"
    TAKE_FOR_RUN = "take-for-run"
    TAKE_TO_ADD = "take-to-add"
    TAKE_TO_PLAY_MORE = "take-to-play-more"  # it can be added once other cards have been
    TAKE_FOR_PAIR = "take-for-pair"  # it goes with `among`, and a card that completes them was thrown before
    TAKE_TO_BEGIN = "take-to-begin"  # it goes with `among`, in a hand with nothing else to wait for
    TAKE_JOKER = "take-joker"
    # Drawing. `cards` is the top discard.
    DRAW_NO_PILE = "draw-no-pile"
    DRAW_NO_FIT = "draw-no-fit"  # it goes with no card in the hand
    DRAW_ONLY_NEAR = "draw-only-near"  # with `among` it is two cards of a meld, and it makes no meld
    DRAW_UNSEEN = "draw-unseen"  # the same, and taking it would give the others a clue
    DRAW_HOPING = "draw-hoping"  # it makes no meld, but the card `among` would, and may still come
    DRAW_NO_GAIN = "draw-no-gain"  # with `among`: it makes no meld, and that partner is in one already
    # Laying down and adding. For an add, `among` is the meld as it lies.
    LAY_SET = "lay-set"
    LAY_RUN = "lay-run"
    LAY_WITH_JOKER = "lay-with-joker"  # which stands for `among`
    LAY_BEFORE_CAUGHT = "lay-before-caught"  # `seat` has only `number` cards
    LAY_TO_GO_OUT = "lay-to-go-out"  # `number` cards are left after it
    ADD_TO_SET = "add-to-set"
    ADD_TO_RUN = "add-to-run"
    ADD_JOKER = "add-joker"  # which costs `number`
    ADD_TO_OPEN = "add-to-open"  # after it the card `among` fits too
    ADD_TO_GO_OUT = "add-to-go-out"  # `number` cards are left after it
    # Ending the turn.
    DECLARE = "declare"
    THROW_LAST = "throw-last"
    THROW_ONLY = "throw-only"  # the other card, `among`, was just taken
    THROW_LONE = "throw-lone"  # it goes with no card in the hand
    THROW_COSTLY = "throw-costly"  # the same, and it costs `number`
    THROW_DEAREST = "throw-dearest"  # of several such cards it costs most, `number`
    THROW_BEFORE_CAUGHT = "throw-before-caught"  # it costs `number`, and `seat` is nearly out
    THROW_SAFE = "throw-safe"  # it goes with nothing, and `seat` threw `among`, of the same rank
    THROW_HOPELESS = "throw-hopeless"  # all that would make a meld of it and `among` are gone
    THROW_THEY_TOOK = "throw-they-took"  # the same for the first of `among`; `seat` picked up the second
    THROW_AND_HIDE = "throw-and-hide"  # the melds `among` stay in the hand, at the risk of `number` points
    THROW_KEEP_JOKER = "throw-keep-joker"  # which may yet make a meld with `among`, and costs `number`
    THROW_KEEP_NEAR = "throw-keep-near"  # it is in no meld, and the pair `among` is kept
    THROW_KEEP_BETTER = "throw-keep-better"  # more cards would complete `among` than any pair that it is in
    THROW_EXTRA = "throw-extra"  # it fits a meld, but the hand has as many cards in melds without it
    THROW_SPARE = "throw-spare"
    THROW_NOT_TO_FEED = "throw-not-to-feed"  # `among` is the card to keep, and the one that `seat` picked up
    # Slips.
    MISSED_WIN = "missed-win"
    MISSED_WINNING_CARD = "missed-winning-card"
    MISSED_DISCARD = "missed-discard"  # which belongs with the meld `among`, if that is given
    TOOK_USELESS = "took-useless"
    BROKE_MELD = "broke-meld"  # `among`
    BROKE_NEAR = "broke-near"  # with `among`
    THREW_JOKER = "threw-joker"
    THREW_ADDABLE = "threw-addable"
    FED_NEXT = "fed-next"  # `seat` picked up `among`
    KEPT_COSTLY = "kept-costly"  # `cards` goes with nothing and costs `number`
    HELD_BACK = "held-back"  # `cards` could have gone down, and `seat` has only `number` cards


@dataclass(frozen=True, slots=True)
class CardReason(Reason):
    """A reason that the card games share."""


def take_for(card: Card, meld: Meld) -> Reason:
    """Take `card`, which is part of `meld`."""
    return CardReason(
        CardWhy.TAKE_FOR_SET if meld.kind is Kind.SET else CardWhy.TAKE_FOR_RUN, (card,), meld.cards
    )


def meld_with(card: Card, melds: tuple[Meld, ...]) -> Cards:
    """The cards of the first of `melds` that holds `card`, if any does."""
    return next((meld.cards for meld in melds if card in meld.cards), ())
