"""What the coach says about contracts and buying."""

from tutor.coach.advice import Reason
from tutor.coach.liverpool.reasons import LiverpoolWhy
from tutor.words.card_names import rank_plural, suit_name
from tutor.words.language import _, ngettext
from tutor.words.markup import chips
from tutor.words.names import some
from tutor.words.seats import Names

_COSTLY = 10


def sentence(reason: Reason, names: Names) -> str:
    choices = _getting(reason) or _passing(reason, names) or _playing(reason) or _slips(reason)
    # The cards pick among the ways to say it, so one position always gets the same words.
    template = choices[sum(card.rank for card in reason.cards) % len(choices)]
    card = next((card for card in reason.cards if not card.is_joker), None)
    return template.format(
        card=chips(reason.cards[:1]),
        meld=some(reason.among) if reason.among else "",
        ranks=rank_plural(card.rank) if card else "",
        suit=suit_name(card.suit) if card else "",
        name=names[reason.seat],
        count=reason.number,
    )


def nudge(reason: Reason, names: Names) -> str:
    match reason.why:
        case LiverpoolWhy.BUY_FOR_SIZE | LiverpoolWhy.PASS_FOR_NOW | LiverpoolWhy.THROW_AND_BUY_LATER:
            return _("Three straights need twelve cards. How many do you have?")
        case LiverpoolWhy.PASS_NEARLY_OVER:
            return _("How many cards do the others have left?")
        case (
            LiverpoolWhy.LAY_CONTRACT
            | LiverpoolWhy.LAY_AND_GO_OUT
            | LiverpoolWhy.KEPT_CONTRACT
            | LiverpoolWhy.PASS_HAVE_CONTRACT
        ):
            return _("Look at the contract. Do you have all that it asks for?")
        case LiverpoolWhy.LAY_NEW_TRESS | LiverpoolWhy.LAY_NEW_STRAIGHT:
            return _("We play with new melds after the contract. Can you find one in your hand?")
        case LiverpoolWhy.TAKE_FOR_NEW_MELD:
            return _("Look at the discard pile. Does that card go with yours?")
        case LiverpoolWhy.TAKE_WITH_CONTRACT | LiverpoolWhy.DRAW_HAVE_CONTRACT:
            return _("You have the contract. Could the card on the discard pile go down with it?")
        case LiverpoolWhy.DRAW_NO_PLACE:
            return _("Does the card on the discard pile fit a meld on the table?")
        case LiverpoolWhy.THROW_NO_PLACE:
            return _("Which card will be hardest to get rid of?")
        case (
            LiverpoolWhy.THROW_NOT_NEEDED
            | LiverpoolWhy.THROW_TWIN
            | LiverpoolWhy.THROW_KEEP_PART
            | LiverpoolWhy.BROKE_CONTRACT
        ):
            return _("Which cards do you need for the contract? Keep those.")
        case (
            LiverpoolWhy.TAKE_FOR_CONTRACT
            | LiverpoolWhy.TAKE_FOR_TRESS
            | LiverpoolWhy.TAKE_FOR_STRAIGHT
            | LiverpoolWhy.DRAW_NOT_FOR_CONTRACT
            | LiverpoolWhy.DRAW_TWIN
            | LiverpoolWhy.DRAW_HELPS_LITTLE
            | LiverpoolWhy.DRAW_AND_BUY_LATER
        ):
            return _("Does the card on the discard pile help you with the contract?")
    return _("Does this card help enough to be worth a penalty card?")


def _getting(reason: Reason) -> list[str]:
    match reason.why:
        case LiverpoolWhy.TAKE_FOR_CONTRACT:
            return [_("Take {card}: then you have the whole contract!")]
        case LiverpoolWhy.TAKE_WITH_CONTRACT:
            return [_("Take {card}: you have the contract, and this card can go on the table too!")]
        case LiverpoolWhy.BUY_FOR_CONTRACT:
            return [_("Buy {card}: then you have the whole contract!")]
        case LiverpoolWhy.DRAW_HELPS_LITTLE:
            return [
                _("{card} helps only a little, and everybody would see you take it. Draw from the stock.")
            ]
        case LiverpoolWhy.DRAW_HAVE_CONTRACT:
            return [_("You have the contract, and do not need {card}. Draw first, and then lay down!")]
        case LiverpoolWhy.TAKE_FOR_TRESS:
            return [_("Take {card}: three {ranks} are a set for your contract.")]
        case LiverpoolWhy.TAKE_FOR_STRAIGHT if reason.number == 0:
            return [_("Take {card}: then you have a straight in {suit}.")]
        case LiverpoolWhy.TAKE_FOR_STRAIGHT if reason.number == 1:
            return [_("Take {card}: then your straight in {suit} needs just one more card.")]
        case LiverpoolWhy.TAKE_FOR_STRAIGHT:
            return [_("Take {card}: it fits the straight that you are building in {suit}.")]
        case LiverpoolWhy.TAKE_FOR_NEW_MELD:
            return [_("Take {card}: then you have a new meld to lay down.")]
        case LiverpoolWhy.BUY_JOKER:
            return [_("Buy {card}! A joker can stand for any card.")]
        case LiverpoolWhy.BUY_FOR_TRESS:
            return [_("Buy {card}: three {ranks} are a set for your contract.")]
        case LiverpoolWhy.BUY_FOR_STRAIGHT if reason.number == 0:
            return [_("Buy {card}: then you have a straight in {suit}.")]
        case LiverpoolWhy.BUY_FOR_STRAIGHT:
            return [_("Buy {card}: then your straight in {suit} needs just one more card.")]
        case LiverpoolWhy.BUY_TO_BEGIN_TRESS:
            return [_("Buy {card}: two {ranks} are the start of a set for your contract.")]
        case LiverpoolWhy.BUY_FOR_SIZE:
            return [_("Buy {card}. Three straights need {count} cards, so you must buy in this round.")]
        case LiverpoolWhy.DRAW_NOT_FOR_CONTRACT:
            return [
                _("Draw from the stock: {card} brings you no nearer to the contract."),
                _("You do not need {card} for the contract. Draw a new card."),
            ]
        case LiverpoolWhy.DRAW_TWIN:
            return [_("You have {card} already, and your straight needs only one. Draw from the stock.")]
        case LiverpoolWhy.DRAW_AND_BUY_LATER:
            return [
                _("Draw from the stock. Three straights need {count} cards, so you must buy in this round."),
                _("Leave {card} and draw. Remember to buy a card when you get the chance."),
                _("{card} does not help you enough, so draw. Later you must buy, to get {count} cards."),
            ]
        case LiverpoolWhy.DRAW_NO_PLACE:
            return [
                _("Draw from the stock: {card} fits no meld on the table."),
                _("There is no place for {card} on the table. Draw a new card."),
            ]
    return []


def _passing(reason: Reason, names: Names) -> list[str]:
    match reason.why:
        case LiverpoolWhy.PASS_NO_HELP:
            return [
                _("Pass: {card} brings you no nearer to the contract."),
                _("You do not need {card} for the contract, so pass."),
                _("Let {card} go. It does not help with the contract."),
            ]
        case LiverpoolWhy.PASS_TWIN:
            return [_("Pass: you have {card} already, and your straight needs only one.")]
        case LiverpoolWhy.PASS_FOR_NOW:
            return [
                _("You must buy once to get {count} cards. Pass now, and wait for a card that fits."),
                _("Pass: {card} does not help. But remember that you must buy once in this round."),
            ]
        case LiverpoolWhy.PASS_HAVE_CONTRACT:
            return [_("Pass: you have the contract already. Lay it down on your turn!")]
        case LiverpoolWhy.PASS_ENOUGH_CARDS:
            return [
                _("Pass: you have enough cards. Buying gives you two more, and every one must fit."),
                _("Pass, even on a good card. The penalty card would have to fit into your straights too."),
            ]
        case LiverpoolWhy.PASS_NEARLY_OVER if reason.seat != names.you:
            return [
                ngettext(
                    "Pass: {name} has only {count} card left. More cards could cost you points.",
                    "Pass: {name} has only {count} cards left. More cards could cost you points.",
                    reason.number,
                ),
                _("Do not buy now: {name} is nearly out."),
            ]
        case LiverpoolWhy.PASS_TOO_LITTLE | LiverpoolWhy.PASS_NEARLY_OVER:
            return [_("Pass: {card} is not worth a penalty card.")]
    return []


def _playing(reason: Reason) -> list[str]:
    match reason.why:
        case LiverpoolWhy.LAY_CONTRACT:
            return [_("You have the whole contract! Lay it down, and then you may add cards.")]
        case LiverpoolWhy.LAY_NEW_TRESS:
            return [_("You have a new set of {ranks}. Lay it down!")]
        case LiverpoolWhy.LAY_NEW_STRAIGHT:
            return [_("You have a new straight in {suit}. Lay it down!")]
        case LiverpoolWhy.LAY_AND_GO_OUT if reason.number:
            return [_("You can go out now! Start by laying down the contract.")]
        case LiverpoolWhy.LAY_AND_GO_OUT:
            return [_("Your whole hand fits the contract. Lay it down, and you are out!")]
        case LiverpoolWhy.THROW_NOT_NEEDED if reason.number >= _COSTLY:
            return [
                _("Throw {card}: the contract does not need it, and it costs {count} points."),
                _("{card} does not help with the contract. Throw it."),
            ]
        case LiverpoolWhy.THROW_NOT_NEEDED:
            return [
                _("Throw {card}: you do not need it for the contract."),
                _("{card} does not help with the contract. Throw it."),
            ]
        case LiverpoolWhy.THROW_AND_BUY_LATER:
            return [_("Throw {card} for now. Three straights need {count} cards, so you must buy first.")]
        case LiverpoolWhy.THROW_TWIN:
            return [_("Throw {card}: you have one more just like it, and your straight needs only one.")]
        case LiverpoolWhy.THROW_KEEP_PART:
            return [_("Keep {meld}: just one card is missing there. Throw {card}.")]
        case LiverpoolWhy.THROW_NO_PLACE if reason.number >= _COSTLY:
            return [_("Throw {card}: it fits nowhere on the table, and it costs {count} points.")]
        case LiverpoolWhy.THROW_NO_PLACE:
            return [_("Throw {card}: it fits nowhere on the table.")]
    return []


def _slips(reason: Reason) -> list[str]:
    match reason.why:
        case LiverpoolWhy.MISSED_BUY:
            return [_("{card} helps your contract so much that it is worth buying.")]
        case LiverpoolWhy.MISSED_NEEDED_BUY:
            return [_("You must buy once to get {count} cards, and {card} fits well.")]
        case LiverpoolWhy.BOUGHT_USELESS:
            return [_("{card} does not help with the contract, and it comes with a penalty card.")]
        case LiverpoolWhy.BROKE_CONTRACT:
            return [_("You need {card} for the contract.")]
        case LiverpoolWhy.KEPT_CONTRACT:
            return [_("You have the whole contract. As long as it is in your hand, it can cost you points.")]
    return []
