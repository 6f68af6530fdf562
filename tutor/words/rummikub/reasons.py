"""What the coach says about tiles."""

from tutor.cards.card import JOKER
from tutor.coach.advice import Reason
from tutor.coach.rummikub.reasons import TileWhy
from tutor.rules.rummikub import OPENING
from tutor.words.language import N_, _, ngettext
from tutor.words.markup import chips
from tutor.words.seats import Names

_NAMED = 5  # more tiles are lit up but not named, since they may be two melds

_SENTENCES = {
    TileWhy.OPEN: N_("Open with {tiles}. That makes {number}, and you need {needed}."),
    TileWhy.OPEN_AND_GO_ON: N_(
        "Your own melds make {number}, so you can open. Then you can use the table too!"
    ),
    TileWhy.ADD: N_("Add {tiles} to {among}."),
    TileWhy.RUN: N_("Lay down {tiles}. They make a run: one colour, numbers in a row."),
    TileWhy.GROUP: N_("Lay down {tiles}. They make a group: one number, different colours."),
    TileWhy.SEVERAL: N_("You can play {tiles} without moving anything on the table."),
    TileWhy.SPLIT: N_("Split this run: {among}. Then you can play {tiles}."),
    TileWhy.BORROW: N_("Borrow {among} from the table. Then you can play {tiles}."),
    TileWhy.USE_JOKER: N_("You can use the joker in {among} somewhere else. Then you can play {tiles}."),
    TileWhy.REARRANGE: N_("Rearrange the table, and you can play {tiles}."),
    TileWhy.JOKER_AT_THE_END: N_(
        "The pool is empty, so play {tiles} now. On your rack a joker costs 30 points."
    ),
    TileWhy.JOKER_BEFORE_CAUGHT: N_(
        "Play {tiles} now: {name} is nearly out, and a joker would cost you 30 points."
    ),
    TileWhy.FINISH: N_("Good start! You can finish it with {tiles}."),
    TileWhy.FINISH_AND_WIN: N_("Keep going! From here you can empty your rack and win."),
    TileWhy.FINISH_WITH_MORE: N_("You can play {tiles} too."),
    TileWhy.READY: N_("Every meld on the table is right."),
    TileWhy.KEEP_JOKER: N_(
        "Only the joker fits. Save it, and draw. The risk: it costs {number} points if somebody goes out."
    ),
    TileWhy.COULD_KEEP_JOKER: N_("The joker takes no other tile with it here. Saved, it can help you later."),
    TileWhy.NO_MELD: N_("You have no run or group to open with yet. Draw a tile."),
    TileWhy.TOO_LOW: N_("Your best melds make only {number}, and you need {needed} to open. Draw a tile."),
    TileWhy.NOTHING_FITS: N_("None of your tiles fits this time. Draw a tile."),
    TileWhy.PASS: N_("You cannot play, and the pool is empty. Pass."),
    TileWhy.COULD_GO_OUT: N_("There is a way to empty your rack and win this turn!"),
    TileWhy.COULD_OPEN: N_("You have enough to open! Your melds make {number}."),
    TileWhy.COULD_PLAY: N_("There is a way to play {tiles} this turn."),
}

_NUDGES = {
    TileWhy.GO_OUT: N_("Can you find a place for everything on your rack?"),
    TileWhy.OPEN: N_("Find your runs and groups. Do they add up to {needed}?"),
    TileWhy.OPEN_AND_GO_ON: N_("Find your runs and groups. Do they add up to {needed}?"),
    TileWhy.ADD: N_("Does one of your tiles fit a meld on the table?"),
    TileWhy.RUN: N_("Do you have three numbers in a row in one colour?"),
    TileWhy.GROUP: N_("Do you have the same number in three colours?"),
    TileWhy.SEVERAL: N_("More than one of your tiles fits. How many can you find?"),
    TileWhy.SPLIT: N_("Would one of your tiles fit if you split a run?"),
    TileWhy.BORROW: N_("Is there a tile on the table that you could borrow?"),
    TileWhy.USE_JOKER: N_("Could you free a joker on the table?"),
    TileWhy.REARRANGE: N_("Could the tiles on the table make other melds?"),
    TileWhy.JOKER_AT_THE_END: N_("The round may soon be over. Which tile costs you most?"),
    TileWhy.JOKER_BEFORE_CAUGHT: N_("The round may soon be over. Which tile costs you most?"),
    TileWhy.FINISH: N_("You are on your way. What is still missing?"),
    TileWhy.FINISH_AND_WIN: N_("Can you find a place for everything on your rack?"),
    TileWhy.FINISH_WITH_MORE: N_("Does one of your tiles fit a meld on the table?"),
    TileWhy.READY: N_("Look at each meld on the table. Is anything missing?"),
    TileWhy.KEEP_JOKER: N_("Does anything but the joker fit? Is it worth using the joker now?"),
    TileWhy.NO_MELD: N_("Can you open? If not, what do you do?"),
    TileWhy.TOO_LOW: N_("Add up your runs and groups. Is that enough to open?"),
    TileWhy.NOTHING_FITS: N_("What do you do when no tile fits?"),
    TileWhy.PASS: N_("What do you do when you cannot play and the pool is empty?"),
}


def sentence(reason: Reason, names: Names) -> str:
    why, count = TileWhy(reason.why), len(reason.cards)
    if why is TileWhy.GO_OUT and count == 2:
        template = _("You can play both your tiles and win!")
    elif why is TileWhy.GO_OUT:
        template = ngettext(
            "You can play your last tile and win!", "You can play all {count} of your tiles and win!", count
        )
    elif why is TileWhy.COULD_PLAY_MORE:
        template = ngettext(
            "There is a way to play {number} more tile this turn.",
            "There is a way to play {number} more tiles this turn.",
            reason.number,
        )
    elif why is TileWhy.FINISH and not count:
        template = _("Good start! Now move the tiles on the table until every meld is right.")
    elif why is TileWhy.FINISH and count > _NAMED:
        template = _("Good start! You can finish it with more tiles from your rack.")
    elif why is TileWhy.FINISH_AND_WIN and not count:
        template = _("Your rack is empty! Make every meld on the table right, and you win.")
    elif why is TileWhy.OPEN and count > _NAMED:
        template = _("Open with your runs and groups. They make {number}, and you need {needed}.")
    elif why is TileWhy.SEVERAL and count > _NAMED:
        template = ngettext(
            "You can play {count} tile without moving anything on the table.",
            "You can play {count} tiles without moving anything on the table.",
            count,
        )
    elif why is TileWhy.REARRANGE and count > _NAMED:
        template = ngettext(
            "Rearrange the table, and you can play {count} tile.",
            "Rearrange the table, and you can play {count} tiles.",
            count,
        )
    elif why is TileWhy.ADD and len(reason.among) > _NAMED:
        template = _("Add {tiles} to the run from {first} to {last}.")
    elif why is TileWhy.SPLIT and len(reason.among) > _NAMED:
        template = _("Split the run from {first} to {last}. Then you can play {tiles}.")
    elif why is TileWhy.USE_JOKER and len(reason.among) > _NAMED:
        template = _("You can use the joker from a long run somewhere else. Then you can play {tiles}.")
    elif why in (TileWhy.RUN, TileWhy.GROUP) and JOKER in reason.cards:
        template = _("Lay down {tiles}. A joker can stand for any tile.")
    else:
        template = _(_SENTENCES[why])
    return template.format(
        tiles=chips(reason.cards),
        among=chips(reason.among),
        first=chips(reason.among[:1]),
        last=chips(reason.among[-1:]),
        count=count,
        name=names[reason.seat],
        number=reason.number,
        needed=OPENING,
    )


def nudge(reason: Reason, names: Names) -> str:
    why = TileWhy(reason.why)
    if why in (TileWhy.ADD, TileWhy.RUN, TileWhy.GROUP) and JOKER in reason.cards:
        return _("Where could your joker help?")
    return _(_NUDGES[why]).format(needed=OPENING)
