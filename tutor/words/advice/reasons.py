"""What the coach says about drawing, laying down and discarding."""

from tutor.cards.card import JOKER
from tutor.coach.advice import Reason
from tutor.coach.reasons import CardWhy
from tutor.words.card_names import rank_plural, suit_name
from tutor.words.language import _, ngettext
from tutor.words.markup import chip, chips
from tutor.words.seats import Names


def sentence(reason: Reason, names: Names) -> str:
    choices = _taking(reason) or _drawing(reason) or _playing(reason, names) or _throwing(reason, names)
    choices = choices or _slips(reason, names)
    # The cards pick among the ways to say it, so one position always gets the same words.
    template = choices[sum(card.rank for card in reason.cards) % len(choices)]
    real = [card for card in reason.cards if not card.is_joker] or [JOKER]
    return template.format(
        card=chips(reason.cards[:1]),
        cards=chips(reason.cards),
        meld=chips(reason.among),
        other=chips(reason.among[:1]),
        second=chip(reason.among[-1]) if reason.among else "",
        ranks=rank_plural(real[0].rank),
        suit=suit_name(real[0].suit) if real[0].suit else "",
        name=names[reason.seat],
        count=reason.number,
    )


def _taking(reason: Reason) -> list[str]:
    size, natural = len(reason.among), JOKER not in reason.among
    match reason.why:
        case CardWhy.TAKE_TO_WIN:
            return [_("Take {card}: with it you can win right now!")]
        case CardWhy.TAKE_FOR_SET if natural and size == 3:
            return [_("Take {card}: it makes three {ranks}.")]
        case CardWhy.TAKE_FOR_SET if natural and size == 4:
            return [_("Take {card}: then you have four {ranks}.")]
        case CardWhy.TAKE_FOR_SET:
            return [_("Take {card}: with a joker you have a set of {ranks}.")]
        case CardWhy.TAKE_FOR_RUN if size <= 4:
            return [
                _("Take {card}. Then you have a run: {meld}."),
                _("Take {card}: then you have a run in {suit}."),
            ]
        case CardWhy.TAKE_FOR_RUN:
            return [_("Take {card}: it gives you a long run in {suit}.")]
        case CardWhy.TAKE_TO_ADD:
            return [
                _("Take {card}: you can add it to a meld on the table."),
                _("Take {card}: there is a place for it on the table."),
            ]
        case CardWhy.TAKE_TO_PLAY_MORE:
            return [_("Take {card}: it fits on the table once you have added other cards.")]
        case CardWhy.TAKE_FOR_PAIR:
            return [_("Take {card}: it goes with {other}. The third card may come back.")]
        case CardWhy.TAKE_TO_BEGIN:
            return [_("Take {card}: it goes well with {other}.")]
        case CardWhy.TAKE_JOKER:
            return [_("Take {card}! A joker can stand for any card.")]
    return []


def _drawing(reason: Reason) -> list[str]:
    match reason.why:
        case CardWhy.DRAW_NO_PILE:
            return [_("The discard pile is empty, so draw from the stock.")]
        case CardWhy.DRAW_NO_FIT:
            return [
                _("Draw from the stock: {card} fits none of your cards."),
                _("{card} goes with nothing in your hand. Draw a new card."),
                _("Nothing goes with {card}. Try your luck with the stock."),
            ]
        case CardWhy.DRAW_ONLY_NEAR:
            return [
                _("{card} and {other} are only two cards. Draw from the stock."),
                _("{card} and {other} still need one more card. Draw a new one."),
            ]
        case CardWhy.DRAW_UNSEEN:
            return [
                _("{card} makes no meld yet, and taking it gives the others a clue. Draw a secret card."),
                _("Draw from the stock. {card} makes no meld yet, and everybody would see you take it."),
            ]
        case CardWhy.DRAW_HOPING:
            return [_("Leave {card} and draw from the stock. Maybe you will get {other}!")]
        case CardWhy.DRAW_NO_GAIN if reason.among:
            return [
                _("Draw from the stock: {card} makes no new set or run."),
                _("{card} makes no set or run. Draw a new card."),
            ]
        case CardWhy.DRAW_NO_GAIN:
            return [_("Draw from the stock: {card} brings you no closer to winning.")]
    return []


def _playing(reason: Reason, names: Names) -> list[str]:
    match reason.why:
        case CardWhy.LAY_TO_GO_OUT if reason.number:
            return [_("You can go out now! Start by laying down {cards}.")]
        case CardWhy.LAY_TO_GO_OUT:
            return [_("Lay down {cards}, and you are out!")]
        case CardWhy.LAY_BEFORE_CAUGHT if reason.seat != names.you:
            return [
                ngettext(
                    "Lay down {cards} now: {name} has only {count} card left.",
                    "Lay down {cards} now: {name} has only {count} cards left.",
                    reason.number,
                )
            ]
        case CardWhy.LAY_BEFORE_CAUGHT:
            return [_("Lay down {cards} now, before somebody else goes out.")]
        case CardWhy.LAY_SET:
            return [
                _("Lay down {cards}: it is a set of {ranks}."),
                _("You have a set! Lay down {cards}, so they cannot cost you points."),
            ]
        case CardWhy.LAY_RUN:
            return [
                _("Lay down {cards}: it is a run in {suit}."),
                _("You have a run! Lay down {cards}, so they cannot cost you points."),
            ]
        case CardWhy.LAY_WITH_JOKER:
            return [_("Lay down {cards}: the joker stands for {other}.")]
        case CardWhy.ADD_TO_GO_OUT if reason.number:
            return [_("You can go out now! Add {card} to a meld on the table.")]
        case CardWhy.ADD_TO_GO_OUT:
            return [_("Add {card} to a meld on the table, and you are out!")]
        case CardWhy.ADD_TO_SET:
            return [_("Add {card} to the {ranks} on the table. That is one card fewer!")]
        case CardWhy.ADD_TO_RUN:
            return [_("Add {card} to the {suit} on the table: it is next in line.")]
        case CardWhy.ADD_TO_OPEN:
            return [_("Add {card} first. Then {other} fits too!")]
        case CardWhy.ADD_JOKER:
            return [_("Add {card} to a meld: in your hand it costs {count} points.")]
    return []


def _throwing(reason: Reason, names: Names) -> list[str]:
    match reason.why:
        case CardWhy.DECLARE if reason.cards:
            return [_("Throw {card} and show the rest. They all fit, so you win!")]
        case CardWhy.DECLARE:
            return [_("Show your cards. They all fit, so you win!")]
        case CardWhy.THROW_LAST:
            return [_("Throw your last card, {card}, and you are out!")]
        case CardWhy.THROW_ONLY:
            return [_("Throw {card}. You may not throw back {other} yet.")]
        case CardWhy.THROW_SAFE if reason.seat != names.you:
            return [_("Throw {card}: it fits nothing, and {name} did not want {other}.")]
        case CardWhy.THROW_LONE | CardWhy.THROW_SAFE:
            return [
                _("Throw {card}: it fits none of your other cards."),
                _("{card} has no friends in your hand. Throw it."),
                _("You have nothing that goes with {card}, so throw it."),
            ]
        case CardWhy.THROW_COSTLY:
            return [
                _("Throw {card}: it fits nothing and costs {count} points."),
                _("{card} fits nothing. Throw it before it costs you {count} points."),
            ]
        case CardWhy.THROW_DEAREST:
            return [
                _("Throw {card}: of the cards that fit nothing, it costs the most."),
                _("More than one card fits nothing. Throw {card} first, because it costs {count} points."),
            ]
        case CardWhy.THROW_BEFORE_CAUGHT if reason.seat != names.you:
            return [_("Throw {card}: it costs {count} points, and {name} is nearly out.")]
        case CardWhy.THROW_BEFORE_CAUGHT:
            return [_("Throw {card}: it costs {count} points, and somebody is nearly out.")]
        case CardWhy.THROW_THEY_TOOK if reason.seat != names.you:
            return [_("{card} and {other} need {second}, but {name} took it. Throw {card}.")]
        case CardWhy.THROW_AND_HIDE:
            return [
                _(
                    "Throw {card}, and wait to lay down: then nobody can add. "
                    "The risk: it can cost {count} points."
                )
            ]
        case CardWhy.THROW_KEEP_JOKER:
            return [
                _(
                    "Throw {card}. Keep the joker: it can help {other} into a meld. "
                    "The risk: it can cost {count} points."
                )
            ]
        case CardWhy.THROW_HOPELESS | CardWhy.THROW_THEY_TOOK:
            return [_("{card} and {other} are waiting for cards that are gone. Throw {card}.")]
        case CardWhy.THROW_KEEP_NEAR:
            return [
                _("Keep {other} and {second}: they go well together. Throw {card}."),
                _("Throw {card}. {other} and {second} need just one more card."),
            ]
        case CardWhy.THROW_KEEP_BETTER:
            return [_("Keep {other} and {second}: they have a better chance. Throw {card}.")]
        case CardWhy.THROW_EXTRA:
            return [_("Throw {card}: you do just as well without it.")]
        case CardWhy.THROW_SPARE:
            return [
                _("One card has to go. Throw {card}: you need it least."),
                _("Throw {card}: you will miss it least."),
            ]
        case CardWhy.THROW_NOT_TO_FEED if reason.among[0] == reason.among[1]:
            return [_("Keep {other}: the next player picked up one just like it. Throw {card}.")]
        case CardWhy.THROW_NOT_TO_FEED if reason.seat != names.you:
            return [_("Keep {other}: {name} picked up {second}. Throw {card}.")]
        case CardWhy.THROW_NOT_TO_FEED:
            return [_("Keep {other}: the next player picked up {second}. Throw {card}.")]
    return []


def _slips(reason: Reason, names: Names) -> list[str]:
    """Sentences for slips. They are in the present tense, to fit both a warning and the review."""
    match reason.why:
        case CardWhy.MISSED_WIN:
            return [_("Look again: you can win on this turn!")]
        case CardWhy.MISSED_WINNING_CARD:
            return [_("Look at the discard pile: with {card} you can win!")]
        case CardWhy.MISSED_DISCARD if 0 < len(reason.among) <= 4:
            return [_("Look at the discard pile! It gives you {meld}.")]
        case CardWhy.MISSED_DISCARD:
            return [_("{card} is on the discard pile, and you can use it.")]
        case CardWhy.TOOK_USELESS:
            return [_("{card} fits none of your cards. A card from the stock might.")]
        case CardWhy.BROKE_MELD if 0 < len(reason.among) <= 4:
            return [_("You need {card}. These belong together: {meld}.")]
        case CardWhy.BROKE_MELD:
            return [_("You need {card}. It belongs with other cards in your hand.")]
        case CardWhy.BROKE_NEAR:
            return [_("{card} goes with {other}. You have another card that fits nothing.")]
        case CardWhy.THREW_JOKER:
            return [_("A joker can stand for any card. It is too good to throw away!")]
        case CardWhy.THREW_ADDABLE:
            return [_("{card} fits on the table. Add it, and you can throw another card too.")]
        case CardWhy.FED_NEXT if reason.cards == reason.among:
            return [_("The next player picked up a card just like {card}, and may want this one too.")]
        case CardWhy.FED_NEXT if reason.seat != names.you:
            return [_("{name} picked up {other}, and may want {card} too.")]
        case CardWhy.FED_NEXT:
            return [_("The next player picked up {other}, and may want {card} too.")]
        case CardWhy.KEPT_COSTLY:
            return [_("{card} fits nothing and costs {count} points. Throw high cards first.")]
        case CardWhy.HELD_BACK if reason.seat != names.you:
            return [_("{name} is nearly out, and you have cards that can go on the table.")]
        case CardWhy.HELD_BACK:
            return [_("Somebody is nearly out, and you still hold cards that can go on the table.")]
    return []
