"""The sentence for a thing done well."""

from tutor.cards.card import without
from tutor.coach.review import Deed, Praise
from tutor.words.language import _, ngettext
from tutor.words.markup import chips


def praise_sentence(praise: Praise) -> str:
    cards, among = chips(praise.cards), chips(praise.among)
    others = chips(without(praise.among, praise.cards))
    return _template(praise).format(
        cards=cards, meld=among, others=others, count=len(praise.cards), points=praise.number
    )


def _template(praise: Praise) -> str:
    match praise.deed:
        case Deed.TOOK_FOR_MELD:
            return _("Well spotted! Here you took {cards}, which goes with {others}.")
        case Deed.BOUGHT_FOR_MELD:
            return _("A good buy! Here you bought {cards}, which goes with {others}.")
        case Deed.LAID_MELD:
            return _("Nice work! Here you found {cards} and laid them down.")
        case Deed.LAID_CONTRACT:
            return _("Nice work! Here you had collected the whole contract, and laid it down.")
        case Deed.ADDED:
            return _("Sharp eyes! Here you saw that {cards} fits on {meld}.")
        case Deed.OPENED:
            return ngettext(
                "Nice work! Here you opened with {count} tile of your own.",
                "Nice work! Here you opened with {count} tiles of your own.",
                len(praise.cards),
            )
        case Deed.PLAYED_TILES if len(praise.cards) == 1:
            return _("Sharp eyes! Here you found a place for {cards}.")
        case Deed.PLAYED_TILES:
            return ngettext(
                "Sharp eyes! Here you played {count} tile in one turn.",
                "Sharp eyes! Here you played {count} tiles in one turn.",
                len(praise.cards),
            )
        case Deed.THREW_DEAR:
            return ngettext(
                "Good thinking! Here you threw {cards}. It was in no meld, and it costs {points} point.",
                "Good thinking! Here you threw {cards}. It was in no meld, and it costs {points} points.",
                praise.number,
            )
        case Deed.KEPT_MELD:
            return _("Good thinking! Here you threw {cards}, and kept {meld} together.")
        case Deed.THREW_LOOSE:
            return _("Good thinking! Here you threw {cards}, which was left over.")
        case Deed.DECLARED:
            return _("Sharp eyes! Here you saw that you had a winning hand, and declared.")
        case Deed.WENT_OUT:
            return _("Nice work! Here you got rid of your very last card.")
        case Deed.LEFT_DISCARD:
            return _("Good thinking! Here you left {cards} on the pile, and drew a new card.")
        case Deed.USED_HINTS:
            return _("You used the hints well! Next time, try by yourself first.")
        case Deed.HAD_MELD:
            return _("Nice! Here you had collected {meld}.")
        case Deed.PLAYED_ON:
            return _("You played the round right to the end. That is how you get good at it!")
        case Deed.WAITED:
            return _("The round was over before your turn came. Well done for waiting!")
