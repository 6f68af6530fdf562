"""Why a move is against the rules, in at most two short sentences to whoever tried it."""

from tutor.cards.refusal import Code, Refusal
from tutor.rules.game import Game
from tutor.words import meld_refusals
from tutor.words.games import words_for
from tutor.words.language import N_, _, ngettext
from tutor.words.markup import chip
from tutor.words.names import MOST_NAMED, either, rank_plural, some, suit_name
from tutor.words.seats import Names

# Sentences that read the same for any number of cards.
_USUAL = {
    Code.NO_SUCH_SEAT: N_("Nobody sits there. The seats are 1 to {needed}."),
    Code.DEAL_FIRST: N_("The round has not begun yet. Finish dealing first."),
    Code.DEAL_IS_OVER: N_("The dealing is done. Now we play."),
    Code.ROUND_OVER: N_("This round is over, so there are no more moves to make."),
    Code.NOT_IN_THIS_GAME: N_("That move belongs to another game. Here you draw, lay down and discard."),
    Code.NOT_HELD: N_("You do not have {cards}. Choose from the cards in your hand."),
    Code.DRAW_FIRST: N_("A turn starts with drawing. Draw from the stock, or take the top discard."),
    Code.DISCARD_FIRST: N_("A turn starts with drawing. Draw a card before you discard {cards}."),
    Code.DRAWN_ALREADY: N_("You have drawn already. You get only one card in each turn."),
    Code.EMPTY_PILE: N_("The discard pile is empty. Draw from the stock."),
    Code.EMPTY_STOCK: N_("The stock is empty. Take the top discard."),
    Code.THROW_BACK: N_("You have just taken {cards}, so it cannot go back now. Discard another card."),
    Code.DEAD_END: N_("Then only {cards} would be left. You have just taken it, so you may not discard it."),
    Code.KEEP_A_DISCARD: N_("Keep a card to discard. We play that the last card must be discarded."),
    Code.ONE_MELD_AT_A_TIME: N_("Lay down one meld at a time. Then you can lay down {cards}."),
    Code.MELDS_STAY_IN_HAND: N_("In this game you keep your melds until your whole hand is ready."),
    Code.NO_PASSING: N_("You cannot pass now. In every turn you draw a card and discard one."),
    Code.NO_SWAPPING: N_("We play that a joker on the table stays there. You cannot swap {cards} for it."),
    Code.NO_JOKER_THERE: N_("There is no joker in that meld. You can only swap {cards} for a joker."),
    Code.THREE_OR_FOUR: N_(
        "In this game a meld has three or four cards. The run from {first} to {last} has {count} cards."
    ),
    Code.DECLARE_WITH_DISCARD: N_("Discard one card as you declare. All the rest must be melds."),
    Code.DECLARE_WITHOUT_DISCARD: N_(
        "We play that you declare with no discard. {cards} must be in a meld too."
    ),
    Code.TAKE_OR_PASS: N_("First choose: take {cards}, or pass."),
    Code.PASSED_CARD: N_("You both passed on {cards}. Now you must draw from the stock."),
    Code.NOBODY_KNOCKED: N_("Nobody has knocked yet. Until then, you draw a card and discard one."),
    Code.ONLY_LAY_OFF: N_("After a knock you may only lay off cards on the melds. Then you are done."),
    Code.CONTRACT_FIRST: N_("Lay down your own contract first. Then you may add {cards}."),
    Code.NO_NEW_MELDS: N_(
        "Your contract is down, so you make no new melds. Add cards to those on the table."
    ),
    Code.WHOLE_HAND: N_("{cards} would be left. In the last round, the contract must use your whole hand."),
    Code.NOBODY_ASKED: N_("Nobody is being asked to buy now. Go on with your turn."),
    Code.BUY_OR_PASS: N_("First answer: will you buy {cards}, or pass?"),
    Code.OPEN_FIRST: N_(
        "Open with {needed} points from your own tiles first. Next turn you may use the table."
    ),
    Code.NOTHING_PLAYED: N_("Play at least one of your own tiles, or draw a new one."),
    Code.TILE_OFF_TABLE: N_("{cards} must stay on the table. Tiles never go back to a rack."),
    Code.JOKER_OFF_TABLE: N_("The joker must stay on the table. Use it in a meld in this turn."),
    Code.JOKER_MELD_SPLIT: N_("{cards} lay with a joker. We play that those tiles must stay together."),
    Code.JOKER_NOT_REPLACED: N_("The joker cannot just be moved. You must put {wanted} in its place."),
    Code.JOKER_NEEDS_NEW_MELD: N_(
        "A joker that you free must go into a new meld. It cannot be added to one that was there before."
    ),
    Code.POOL_EMPTY: N_("The pool is empty. Play a tile, or pass."),
    Code.POOL_NOT_EMPTY: N_("You may pass only when the pool is empty. Play a tile, or draw a new one."),
}


def explain(refusal: Refusal, game: Game, names: Names) -> str:
    own = words_for(game).refusal(refusal)
    if not own and refusal.code in meld_refusals.SENTENCES:
        return meld_refusals.SENTENCES[refusal.code](refusal, game)
    cards = refusal.cards
    model = meld_refusals.model_card(refusal)
    return (own or _template(refusal, game, names)).format(
        suit=suit_name(model.suit) if model.suit else "",
        ranks=rank_plural(model.rank, game.tiles),
        cards=some(cards) if cards else "",
        first=chip(cards[0]) if cards else "",
        last=chip(cards[-1]) if cards else "",
        count=len(cards),
        wanted=either(map(chip, refusal.wanted)) if refusal.wanted else "",
        number=refusal.number,
        needed=refusal.needed,
        name=names[refusal.seat] if refusal.code in (Code.WRONG_SEAT, Code.DEAL_UNFINISHED) else "",
        contract=words_for(game).contract(refusal.number) if refusal.code is Code.WRONG_CONTRACT else "",
        sum=_sum(refusal, game),
    )


def _template(refusal: Refusal, game: Game, names: Names) -> str:
    count, yours = len(refusal.cards), refusal.seat == names.you
    match refusal.code:
        case Code.WRONG_SEAT if refusal.number == 0:
            if yours:
                return _("Start on the dealer’s left. The first one is for you.")
            return _("Start on the dealer’s left. The first one is for {name}.")
        case Code.WRONG_SEAT:
            if yours:
                return _("We deal clockwise. This card is for you.")
            return _("We deal clockwise. This card is for {name}.")
        case Code.ONE_TOO_MANY:
            return _("Everybody has {needed} cards already. Turn up the next card.")
        case Code.DEAL_UNFINISHED:
            if yours:
                return _("Everybody needs {needed} cards, and you have {number}. Keep dealing.")
            return _("Everybody needs {needed} cards, and {name} has {number}. Keep dealing.")
        case Code.WRONG_SWAP if refusal.wanted:
            return _("You need {wanted} to get that joker. {cards} cannot take its place.")
        case Code.WRONG_SWAP:
            return _("That joker is one of the {ranks}. {cards} cannot take its place.")
        case Code.CONTRACT_FIRST if refusal.wanted:
            return _("Lay down your own contract first. Then you may swap cards for jokers.")
        case Code.OWN_MELDS_TOO_LOW if not refusal.number:
            return _(
                "Lay melds of your own tiles alone, worth at least {needed}. Then you may use the table too."
            )
        case Code.OWN_MELDS_TOO_LOW:
            return _("The melds of your own tiles alone make {sum}. To open you need at least {needed}.")
        case Code.NO_SUCH_MELD if not refusal.needed:
            return _("There are no melds on the table to add {cards} to.")
        case Code.NO_SUCH_MELD:
            return ngettext(
                "There is no such meld. The table has only {needed} meld.",
                "There is no such meld. The table has only {needed} melds.",
                refusal.needed,
            )
        case Code.LOOSE_CARDS if refusal.wanted:
            return _("{cards} are not a meld yet. They need {wanted}.")
        case Code.LOOSE_CARDS:
            return ngettext(
                "{cards} is not in a meld. Every card must be in a set or a run.",
                "{cards} are not in a meld. Every card must be in a set or a run.",
                count,
            )
        case Code.TOO_MUCH_DEADWOOD:
            return _("Your deadwood is {cards}: {sum}. A knock needs {needed} points or less.")
        case Code.WRONG_CONTRACT:
            return _("Round {number} needs {contract}. Lay down just that, all at once.")
        case Code.OPENING_TOO_LOW:
            return _("Your tiles make {sum}. To open you need at least {needed}.")
    return _(_USUAL[refusal.code])


def _sum(refusal: Refusal, game: Game) -> str:
    """`number` with its working, where that is short enough to follow."""
    if refusal.code in (Code.OPENING_TOO_LOW, Code.OWN_MELDS_TOO_LOW):
        values, most = [tile.rank for tile in refusal.among], 2 * MOST_NAMED
    else:
        values, most = [game.value(card) for card in refusal.cards], MOST_NAMED
    working = " + ".join(map(str, values))
    return f"{working} = {refusal.number}" if 1 < len(values) <= most else str(refusal.number)
