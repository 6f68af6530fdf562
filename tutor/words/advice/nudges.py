"""Questions that point towards the advice without naming the card."""

from tutor.coach.advice import Reason
from tutor.coach.reasons import CardWhy
from tutor.words.language import _
from tutor.words.seats import Names


def nudge(reason: Reason, names: Names) -> str:
    match reason.why:
        case CardWhy.TAKE_TO_WIN | CardWhy.MISSED_WINNING_CARD:
            return _("Look at the discard pile. What could you do with that card?")
        case CardWhy.TAKE_TO_ADD | CardWhy.TAKE_TO_PLAY_MORE:
            return _("Does the card on the discard pile fit a meld on the table?")
        case CardWhy.TAKE_JOKER | CardWhy.THREW_JOKER:
            return _("What can a joker do?")
        case CardWhy.TAKE_FOR_PAIR:
            return _("The old discards are coming back. Do you remember any of them?")
        case CardWhy.DRAW_NO_GAIN if not reason.among:
            return _("Would the card on the discard pile bring you closer to winning?")
        case CardWhy.DRAW_NO_PILE:
            return _("Where can you get a card from?")
        case CardWhy.LAY_SET:
            return _("Can you find a set in your hand?")
        case CardWhy.LAY_RUN:
            return _("Can you find a run in your hand?")
        case CardWhy.LAY_WITH_JOKER:
            return _("Which card could your joker stand for?")
        case CardWhy.LAY_BEFORE_CAUGHT | CardWhy.HELD_BACK:
            return _("Somebody is nearly out. What can you put on the table?")
        case CardWhy.LAY_TO_GO_OUT | CardWhy.ADD_TO_GO_OUT | CardWhy.THROW_LAST:
            return _("Can you get rid of all your cards now?")
        case (
            CardWhy.ADD_TO_SET
            | CardWhy.ADD_TO_RUN
            | CardWhy.ADD_JOKER
            | CardWhy.ADD_TO_OPEN
            | CardWhy.THREW_ADDABLE
        ):
            return _("Does one of your cards fit a meld on the table?")
        case CardWhy.DECLARE | CardWhy.MISSED_WIN:
            return _("Look closely. How many of your cards fit together?")
        case CardWhy.THROW_ONLY:
            return _("Which card are you allowed to throw?")
        case CardWhy.THROW_LONE | CardWhy.THROW_SAFE | CardWhy.THROW_COSTLY | CardWhy.BROKE_NEAR:
            return _("Can you find a card that fits none of the others?")
        case CardWhy.THROW_DEAREST | CardWhy.KEPT_COSTLY:
            return _("Some of your cards fit nothing. Which of them costs the most?")
        case CardWhy.THROW_BEFORE_CAUGHT:
            return _("Somebody is nearly out. Which high card can you do without?")
        case CardWhy.THROW_HOPELESS:
            return _("Are you waiting for a card that has already gone?")
        case CardWhy.THROW_THEY_TOOK:
            return _("What have the others picked up? Were you waiting for it?")
        case CardWhy.THROW_AND_HIDE:
            return _("The others have many cards left. Must you lay down now?")
        case CardWhy.THROW_KEEP_JOKER:
            return _("Could the joker help you more if you keep it?")
        case CardWhy.THROW_KEEP_NEAR | CardWhy.THROW_KEEP_BETTER:
            return _("Keep what goes together. Which card can you do without?")
        case CardWhy.THROW_EXTRA | CardWhy.THROW_SPARE | CardWhy.BROKE_MELD:
            return _("Which card do you need least?")
        case CardWhy.THROW_NOT_TO_FEED | CardWhy.FED_NEXT:
            return _("What has the next player picked up?")
    # One question for taking and for drawing, so that it does not give the answer away.
    return _("Look at the discard pile. Does that card go with yours?")
