"""What the coach says about swapping a card for a joker."""

from tutor.coach.advice import Reason
from tutor.coach.swapping import SwapWhy
from tutor.words.language import N_, _
from tutor.words.markup import chips
from tutor.words.seats import Names

_SENTENCES = {
    SwapWhy.TAKE_TO_SWAP: N_("Take {card}. You can swap it for a joker on the table!"),
    SwapWhy.TAKE_AFTER_SWAP: N_("Take {card}: swap for a joker first, and you can play this card too."),
    SwapWhy.SWAP_FOR_JOKER: N_("Swap {card} for the joker that stands for it. A joker can be any card!"),
    SwapWhy.SWAP_TO_GO_OUT: N_("You can go out now! Start by swapping {card} for the joker."),
    SwapWhy.THREW_SWAPPABLE: N_("A joker on the table stands for {card}. You can swap the card for it."),
}


def sentence(reason: Reason, names: Names) -> str:
    return _(_SENTENCES[SwapWhy(reason.why)]).format(card=chips(reason.cards))


def nudge(reason: Reason, names: Names) -> str:
    if reason.why is SwapWhy.TAKE_TO_SWAP:
        return _("Look at the discard pile. Does a joker on the table stand for that card?")
    if reason.why is SwapWhy.TAKE_AFTER_SWAP:
        return _("What could you play if you swapped for a joker first?")
    return _("Do you have the card that a joker on the table stands for?")
