"""Questions that point towards the advice without naming the card."""

from tutor.coach.advice import Reason
from tutor.coach.reasons import Why
from tutor.words.language import _
from tutor.words.seats import Names


def nudge(reason: Reason, names: Names) -> str:
    match reason.why:
        case Why.TAKE_TO_WIN | Why.MISSED_WINNING_CARD:
            return _("Look at the discard pile. What could you do with that card?")
        case Why.TAKE_TO_ADD | Why.TAKE_TO_PLAY_MORE:
            return _("Does the card on the discard pile fit a meld on the table?")
        case Why.TAKE_JOKER | Why.THREW_JOKER:
            return _("What can a joker do?")
        case Why.TAKE_FOR_PAIR:
            return _("The old discards are coming back. Do you remember any of them?")
        case Why.DRAW_NO_GAIN if not reason.among:
            return _("Would the card on the discard pile bring you closer to winning?")
        case Why.DRAW_NO_PILE:
            return _("Where can you get a card from?")
        case Why.LAY_SET:
            return _("Can you find a set in your hand?")
        case Why.LAY_RUN:
            return _("Can you find a run in your hand?")
        case Why.LAY_WITH_JOKER:
            return _("Which card could your joker stand for?")
        case Why.LAY_BEFORE_CAUGHT | Why.HELD_BACK:
            return _("Somebody is nearly out. What can you put on the table?")
        case Why.LAY_TO_GO_OUT | Why.ADD_TO_GO_OUT | Why.THROW_LAST:
            return _("Can you get rid of all your cards now?")
        case Why.ADD_TO_SET | Why.ADD_TO_RUN | Why.ADD_JOKER | Why.ADD_TO_OPEN | Why.THREW_ADDABLE:
            return _("Does one of your cards fit a meld on the table?")
        case Why.DECLARE | Why.MISSED_WIN:
            return _("Look closely. How many of your cards are in melds?")
        case Why.THROW_ONLY:
            return _("Which card are you allowed to throw?")
        case Why.THROW_LONE | Why.THROW_SAFE | Why.THROW_COSTLY | Why.BROKE_NEAR:
            return _("Can you find a card that fits none of the others?")
        case Why.THROW_DEAREST | Why.KEPT_COSTLY:
            return _("Some of your cards fit nothing. Which of them costs the most?")
        case Why.THROW_HOPELESS:
            return _("Are you waiting for a card that has already gone?")
        case Why.THROW_KEEP_NEAR | Why.THROW_KEEP_BETTER:
            return _("Keep the cards that are nearly a meld. Which card can you do without?")
        case Why.THROW_EXTRA | Why.THROW_SPARE | Why.BROKE_MELD:
            return _("Which card do you need least?")
        case Why.THROW_NOT_TO_FEED | Why.FED_NEXT:
            return _("What has the next player picked up?")
    # One question for taking and for drawing, so that it does not give the answer away.
    return _("Does the card on the discard pile make a meld with your cards?")
