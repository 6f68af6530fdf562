"""Refusals for the youngest: at most twelve words, one card at fault, and no word for a meld."""

from tutor.cards.refusal import Code, Refusal
from tutor.words.language import N_, _, ngettext

_SHORT = {
    Code.NOT_IN_THIS_GAME: N_("That belongs to another game. Here you collect sets and runs."),
    Code.ROUND_OVER: N_("This round is over."),
    Code.NOT_HELD: N_("You do not have {cards}."),
    Code.DRAW_FIRST: N_("First you must get a card. Pick one of the piles."),
    Code.DISCARD_FIRST: N_("Draw a card before you discard {cards}."),
    Code.THROW_BACK: N_("You cannot throw back {cards} now. Discard another card."),
    Code.MELDS_STAY_IN_HAND: N_("Keep your sets and runs in your hand until you win."),
    Code.NO_PASSING: N_("You cannot pass. Draw a card, and discard one."),
    Code.DECLARE_WITH_DISCARD: N_("Discard one card, and show the rest."),
    Code.DECLARE_WITHOUT_DISCARD: N_("Here we win with no discard. {cards} must fit too."),
    Code.MIXED_SUITS: N_("{first} does not fit. In this run, all must be {suit}."),
    Code.DIFFERENT_RANKS: N_("{first} does not fit. In this set, all must be {ranks}."),
    Code.NOTHING_ALIKE: N_("A set has cards that are alike. A run has one suit."),
    Code.ROUND_THE_CORNER: N_("A run stops at the king. The ace cannot come next."),
    Code.TWICE_IN_RUN: N_("A run has only one of each card."),
    Code.SET_FULL: N_("A set has at most four cards."),
    Code.RUN_TOO_LONG: N_("That run is too long. It may have three or four cards."),
    Code.THREE_OR_FOUR: N_("That run is too long. It may have three or four cards."),
    Code.CARD_IN_TWO_MELDS: N_("{first} cannot be in two places at once."),
}


def template(refusal: Refusal) -> str | None:
    """None where the usual sentence is simple enough."""
    match refusal.code:
        case Code.TOO_FEW | Code.LOOSE_CARDS if refusal.wanted:
            return _("{cards} are only two cards. You need {wanted}.")
        case Code.TOO_FEW:
            return _("A set or run needs at least three cards.")
        case Code.LOOSE_CARDS:
            return ngettext(
                "{cards} is not in a set or run.", "{cards} are in no set or run.", len(refusal.cards)
            )
        case Code.GAP:
            return ngettext(
                "{wanted} is missing. A run has no gaps.",
                "Some cards are missing. A run has no gaps.",
                len(refusal.wanted),
            )
    return _(_SHORT[refusal.code]) if refusal.code in _SHORT else None
