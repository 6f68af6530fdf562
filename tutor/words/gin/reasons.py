"""What the coach says in gin, besides what it says in every card game."""

from enum import StrEnum

from tutor.cards.card import Cards
from tutor.coach.advice import Reason
from tutor.coach.gin.reasons import GinWhy
from tutor.words.language import N_, _
from tutor.words.markup import chip, chips
from tutor.words.names import either
from tutor.words.seats import Names

_MOST_HOPES = 3

_SENTENCES: dict[StrEnum, tuple[str, ...]] = {
    GinWhy.TAKE_TO_KNOCK: (N_("Take {card}. Then your deadwood can drop to {number}, and you can knock!"),),
    GinWhy.TAKE_NO_STOCK: (N_("The stock is empty, so you must take {card}."),),
    GinWhy.PASS_NO_MELD: (N_("Pass. {card} makes no meld with your cards."),),
    GinWhy.PASS_NO_GAIN: (N_("Pass. {card} would not give you better melds than you have."),),
    GinWhy.PASS_LITTLE_GAIN: (N_("Pass. {card} would take only {number} off your deadwood."),),
    GinWhy.DRAW_LITTLE_GAIN: (N_("Draw from the stock. {card} would take only {number} off your deadwood."),),
    GinWhy.DRAW_NO_BETTER_MELDS: (
        N_("Draw from the stock. {card} would not give you better melds than you have."),
    ),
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
    GinWhy.KNOCK_LOW: (
        N_("Throw {card} and knock! Your deadwood is only {number}, so do not wait."),
        N_(
            "Knock now: without {card}, your deadwood is only {number}. "
            "If you wait, the other may knock first."
        ),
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
        N_("I would wait: throw {card} and hope for gin with {hopes}. The risk: the other may knock first."),
    ),
    GinWhy.THROW_FROM_PAIR: (
        N_("{card} and {among} are nearly a meld, but they count a lot while you wait. Throw {card}."),
    ),
    GinWhy.THROW_HIGHEST: (
        N_("Throw {card}. It is in no meld, and then your deadwood is {number}."),
        N_("Throw {card}: high deadwood should go first. Then your deadwood is {number}."),
    ),
    GinWhy.THROW_NEARLY_THERE: (
        N_("Throw {card}. Then your deadwood is {number}, and at 10 you may knock."),
        N_("Throw {card}, and your deadwood is {number}. Not far from a knock now!"),
    ),
    GinWhy.THROW_FOR_OTHER_MELD: (
        N_("{card} could be in a meld, but you do better with {among}. Throw {card}."),
    ),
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
    GinWhy.MISSED_LOW_KNOCK: (
        N_("You can knock: your deadwood is only {number}. With so little, do not wait."),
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
    N_("How much would that card take off your deadwood?"): (
        GinWhy.PASS_LITTLE_GAIN,
        GinWhy.DRAW_LITTLE_GAIN,
    ),
    N_("Nobody wanted the turned-up card. Where else can you get a card?"): (GinWhy.DRAW_BOTH_PASSED,),
    N_("Which card would give you gin? Is it on the discard pile?"): (GinWhy.DRAW_FOR_GIN,),
    N_("Can one card be in two melds?"): (GinWhy.DRAW_CLASH, GinWhy.DRAW_NO_BETTER_MELDS),
    N_("Look closely. Can you get rid of all your deadwood?"): (GinWhy.GIN,),
    N_("Count your deadwood. Can you get it down to 10 or less?"): (
        GinWhy.KNOCK_EARLY,
        GinWhy.KNOCK_LOW,
        GinWhy.KNOCK_LOW_STOCK,
        GinWhy.KNOCK_FOR_MATCH,
        GinWhy.KNOCK,
    ),
    N_("You may knock now. But how close are you to gin?"): (GinWhy.WAIT_FOR_GIN,),
    N_("Which of your deadwood cards costs most?"): (GinWhy.THROW_HIGHEST, GinWhy.THROW_FROM_PAIR),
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
        hopes=_hopes(reason.among),
        number=reason.number,
    )


def _hopes(cards: Cards) -> str:
    """All of them, or an example that is said to be one."""
    if len(cards) > _MOST_HOPES:
        return _("{card}, for example").format(card=chip(cards[0]))
    return either(map(chip, cards))


def nudge(reason: Reason, names: Names) -> str:
    """The question that points to the advice. A slip has none, and gets its sentence."""
    return next((_(text) for text, whys in _NUDGES.items() if reason.why in whys), sentence(reason, names))
