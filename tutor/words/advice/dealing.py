"""What the coach says during a deal."""

from tutor.coach.advice import Reason
from tutor.coach.dealing import DealingWhy
from tutor.words.language import _, ngettext
from tutor.words.seats import Names


def sentence(reason: Reason, names: Names) -> str:
    if reason.why is DealingWhy.ALL_DEALT:
        return ngettext(
            "Everybody has {count} card. Now turn up the next one.",
            "Everybody has {count} cards. Now turn up the next one.",
            reason.number,
        ).format(count=reason.number)
    if reason.seat == names.you:
        return _("We deal clockwise, so this one is for you.")
    if reason.why is DealingWhy.FIRST_CARD:
        return _("Start with {name}, on the dealer’s left.").format(name=names[reason.seat])
    return _("We deal clockwise, so {name} is next.").format(name=names[reason.seat])


def nudge(reason: Reason, names: Names) -> str:
    if reason.why is DealingWhy.ALL_DEALT:
        return _("Count your cards. Does anybody need more?")
    return (
        _("Who sits on the dealer’s left?")
        if reason.why is DealingWhy.FIRST_CARD
        else _("Who is next, clockwise?")
    )
