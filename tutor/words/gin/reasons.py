"""What the coach says in gin, besides what it says in every card game."""

from enum import StrEnum

from tutor.coach.advice import Reason
from tutor.coach.gin.reasons import GinWhy
from tutor.words.language import N_, _
from tutor.words.markup import chip, chips
from tutor.words.names import either
from tutor.words.seats import Names

_MOST_HOPES = 2

_SENTENCES: dict[StrEnum, tuple[str, ...]] = {
    GinWhy.TAKE_TO_KNOCK: (N_("Take {card}. Then your deadwood can drop to {number}, and you can knock!"),),
    GinWhy.TAKE_NO_STOCK: (N_("The stock is empty, so you must take {card}."),),
    GinWhy.PASS_NO_MELD: (N_("Pass. {card} makes no meld with your cards."),),
    GinWhy.PASS_NO_GAIN: (N_("Pass. {card} would not give you better melds than you have."),),
    GinWhy.DRAW_BOTH_PASSED: (N_("You both passed on {card}, so now you draw from the stock."),),
    GinWhy.DRAW_FOR_GIN: (
        N_("Draw from the stock. If you get {hopes}, you have gin!"),
        N_("{card} does not give you gin. Draw, and hope for {hopes}!"),
    ),
    GinWhy.DRAW_CLASH: (N_("Draw from the stock. {card} needs {among}, which is busy in another meld."),),
    GinWhy.GIN: (
        N_("Throw {card} and knock. You have no deadwood: that is gin!"),
        N_("Gin! Throw {card} and knock: all your other cards are in melds."),
    ),
    GinWhy.KNOCK_EARLY: (
        N_("Throw {card} and knock! Your deadwood is only {number}, and it pays to knock early."),
        N_("Knock now, early in the round. Throw {card}, and your deadwood is just {number}."),
    ),
    GinWhy.KNOCK_LOW_STOCK: (
        N_("The stock is running out. Throw {card} and knock: your deadwood is {number}."),
    ),
    GinWhy.KNOCK_FOR_MATCH: (
        N_("Throw {card} and knock. You need only a few more points to win the match!"),
    ),
    GinWhy.KNOCK: (
        N_("Throw {card} and knock! Your deadwood is {number}, so you are allowed to."),
        N_("Throw {card} and knock: your deadwood is {number}. Gin is too far off to wait for."),
        N_("Without {card}, your deadwood is just {number}. Throw it and knock!"),
    ),
    GinWhy.WAIT_FOR_GIN: (
        N_("You may knock, but I would throw {card} and take a chance. {hopes} would give you gin!"),
        N_("Knocking is fine, but gin gives 25 extra points. Throw {card} and hope for {hopes}."),
        N_("You can knock, or dare to wait: {hopes} gives you gin. I would throw {card} and wait."),
    ),
    GinWhy.THROW_HIGHEST: (
        N_("Throw {card}. It is in no meld, and then your deadwood is {number}."),
        N_("Throw {card}: high deadwood should go first. Then your deadwood is {number}."),
        N_("Let {card} go: it only counts against you. Then your deadwood is {number}."),
    ),
    GinWhy.THROW_NEARLY_THERE: (
        N_("Throw {card}. Then your deadwood is {number}, and at 10 you may knock."),
        N_("Throw {card}, and your deadwood is {number}. Not far from a knock now!"),
    ),
    GinWhy.THROW_FOR_OTHER_MELD: (N_("Make the meld {among} instead. Then you can throw {card}."),),
    GinWhy.THROW_FROM_MELD: (
        N_("All the cards that you may throw are in melds. It is best to let {card} go."),
    ),
    GinWhy.LAY_OFF: (
        N_("Lay off {card} on {among}. That takes {number} off your deadwood."),
        N_("{card} fits on {among}. Lay it off, and it does not count against you."),
    ),
    GinWhy.LAY_OFF_TO_OPEN: (N_("Lay off {card} on {among}. Then {next} fits too!"),),
    GinWhy.LAY_OFF_FROM_MELD: (
        N_("Lay off {card} on {among}, though it is in a meld. Your deadwood can then drop to {number}."),
    ),
    GinWhy.DONE_NOTHING_FITS: (
        N_("You have nothing to lay off now, so you are done. Your deadwood is {number}."),
    ),
    GinWhy.DONE_KEEP_MELD: (
        N_("You are done. {card} fits on the table, but you can keep it in your own meld."),
    ),
    GinWhy.MISSED_GIN: (N_("You can get gin this turn! That gives 25 extra points."),),
    GinWhy.MISSED_KNOCK: (
        N_("You can knock: your deadwood is only {number}. So early in the round, that pays."),
    ),
    GinWhy.MISSED_LAST_KNOCK: (
        N_("This is your last chance to knock. If you only discard, nobody wins the round."),
    ),
    GinWhy.MISSED_LAY_OFF: (
        N_("You can still lay off {card}. Lay off all you can, and your deadwood drops by {number}."),
    ),
    GinWhy.LAY_OFF_COSTS: (N_("If you put {card} there, your deadwood ends up {number} higher."),),
}

_NUDGES = {
    N_("How low can your deadwood go with the top discard?"): (GinWhy.TAKE_TO_KNOCK,),
    N_("Which pile has a card left?"): (GinWhy.TAKE_NO_STOCK,),
    N_("Does the turned-up card give you a new meld?"): (GinWhy.PASS_NO_MELD, GinWhy.PASS_NO_GAIN),
    N_("Nobody wanted the turned-up card. Where else can you get a card?"): (GinWhy.DRAW_BOTH_PASSED,),
    N_("Which card would give you gin? Is it on the discard pile?"): (GinWhy.DRAW_FOR_GIN,),
    N_("Can one card be in two melds?"): (GinWhy.DRAW_CLASH,),
    N_("Look closely. Can you get rid of all your deadwood?"): (GinWhy.GIN,),
    N_("Count your deadwood. Can you get it down to 10 or less?"): (
        GinWhy.KNOCK_EARLY,
        GinWhy.KNOCK_LOW_STOCK,
        GinWhy.KNOCK_FOR_MATCH,
        GinWhy.KNOCK,
    ),
    N_("You may knock now. But how close are you to gin?"): (GinWhy.WAIT_FOR_GIN,),
    N_("Which of your deadwood cards costs most?"): (GinWhy.THROW_HIGHEST,),
    N_("Which of your deadwood cards can you do without?"): (GinWhy.THROW_NEARLY_THERE,),
    N_("Can you sort your cards into melds in another way?"): (GinWhy.THROW_FOR_OTHER_MELD,),
    N_("Which card will your melds miss least?"): (GinWhy.THROW_FROM_MELD,),
    N_("Do any of your cards fit the melds on the table?"): (
        GinWhy.LAY_OFF,
        GinWhy.LAY_OFF_TO_OPEN,
        GinWhy.LAY_OFF_FROM_MELD,
        GinWhy.DONE_NOTHING_FITS,
        GinWhy.DONE_KEEP_MELD,
    ),
}


def sentence(reason: Reason, names: Names) -> str:
    """The sentence for a reason. Its wording varies with the cards, but is the same for one position."""
    wordings = _SENTENCES[reason.why]
    wording = wordings[sum(card.rank for card in reason.cards) % len(wordings)]
    return _(wording).format(
        card=chips(reason.cards[:1]),
        next=chips(reason.cards[1:]),
        among=chips(reason.among),
        hopes=either(map(chip, reason.among[:_MOST_HOPES])),
        number=reason.number,
    )


def nudge(reason: Reason, names: Names) -> str:
    """The question that points to the advice. A slip has none, and gets its sentence."""
    return next((_(text) for text, whys in _NUDGES.items() if reason.why in whys), sentence(reason, names))
