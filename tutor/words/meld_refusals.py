"""Why some cards are not a meld, or do not fit one."""

from collections.abc import Callable

from tutor.cards.card import ACE, JACK, JOKER, KING, Card, without
from tutor.cards.refusal import Code, Refusal
from tutor.rules.game import Game
from tutor.words.card_names import rank_name
from tutor.words.games import words_for
from tutor.words.language import _, ngettext, npgettext
from tutor.words.markup import chip
from tutor.words.names import either, rank_plural, some, suit_name


def model_card(refusal: Refusal) -> Card:
    """A real card that shows what the meld was meant to be, or a joker if there is none."""
    cards = (*without(refusal.among, refusal.cards), *refusal.cards)
    return next((card for card in cards if not card.is_joker), JOKER)


def _too_few(refusal: Refusal, game: Game) -> str:
    count = len(refusal.cards)
    if not count:
        return words_for(game).in_terms(
            _("A meld needs at least three cards."), tiles=_("A meld needs at least three tiles.")
        )
    if game.meld_rules.min_run > refusal.needed and len({card.rank for card in refusal.cards}) > 1:
        text = _("{cards} are only two cards. A set needs at least three, and a straight at least four.")
    elif refusal.wanted and _any_suit_will_do(refusal, game):
        rank = refusal.cards[0].rank
        text = _("A meld needs at least three cards. {cards} need one more card: any {rank}.")
        return text.format(cards=some(refusal.cards), rank=rank if ACE < rank < JACK else rank_name(rank))
    elif refusal.wanted:
        text = words_for(game).in_terms(
            _("A meld needs at least three cards. {cards} need one more card: {wanted}."),
            tiles=_("A meld needs at least three tiles. {cards} need one more tile: {wanted}."),
        )
    else:
        text = words_for(game).in_terms(
            ngettext(
                "{cards} is not enough. A meld needs at least three cards.",
                "{cards} are not enough. A meld needs at least three cards.",
                count,
            ),
            tiles=ngettext(
                "{cards} is not enough. A meld needs at least three tiles.",
                "{cards} are not enough. A meld needs at least three tiles.",
                count,
            ),
        )
    return text.format(cards=some(refusal.cards), wanted=either(map(chip, refusal.wanted)))


def _any_suit_will_do(refusal: Refusal, game: Game) -> bool:
    """With several decks, a set can take the twin of a card that it has."""
    twins = game.deck(min(game.players)).count(refusal.cards[0]) > 1
    return twins and game.meld_rules.suits_repeat and len({card.rank for card in refusal.cards}) == 1


def _short_straight(refusal: Refusal, game: Game) -> str:
    text = _("A straight needs at least four cards. {cards} need one more card: {wanted}.")
    return text.format(cards=some(refusal.cards), wanted=either(map(chip, refusal.wanted)))


def _mixed_suits(refusal: Refusal, game: Game) -> str:
    count = len(refusal.cards)
    text = words_for(game).in_terms(
        ngettext(
            "{cards} does not fit. In this run, all must be {suit}.",
            "{cards} do not fit. In this run, all must be {suit}.",
            count,
        ),
        straights=ngettext(
            "{cards} does not fit. In this straight, all must be {suit}.",
            "{cards} do not fit. In this straight, all must be {suit}.",
            count,
        ),
        tiles=ngettext(
            "{cards} is another colour. A run needs one colour: all {suit}.",
            "{cards} are not {suit}. A run needs one colour: all {suit}.",
            count,
        ),
    )
    return text.format(cards=some(refusal.cards), suit=suit_name(model_card(refusal).suit))


def _different_ranks(refusal: Refusal, game: Game) -> str:
    count = len(refusal.cards)
    text = words_for(game).in_terms(
        ngettext(
            "{cards} does not fit. A set needs one rank: all {ranks}.",
            "{cards} do not fit. A set needs one rank: all {ranks}.",
            count,
        ),
        straights=npgettext(
            "liverpool",
            "{cards} does not fit. A set needs one rank: all {ranks}.",
            "{cards} do not fit. A set needs one rank: all {ranks}.",
            count,
        ),
        tiles=ngettext(
            "{cards} does not fit. A group needs one number: all {ranks}.",
            "{cards} do not fit. A group needs one number: all {ranks}.",
            count,
        ),
    )
    return text.format(cards=some(refusal.cards), ranks=rank_plural(model_card(refusal).rank, game.tiles))


def _nothing_alike(refusal: Refusal, game: Game) -> str:
    return (
        words_for(game)
        .in_terms(
            _("{cards} do not go together. A set needs one rank, and a run needs one suit."),
            straights=_("{cards} do not go together. A set needs one rank, and a straight needs one suit."),
            tiles=_("{cards} do not go together. A group needs one number, and a run needs one colour."),
        )
        .format(cards=some(refusal.cards))
    )


def _gap(refusal: Refusal, game: Game) -> str:
    count, jokers = len(refusal.wanted), refusal.among.count(JOKER)
    if len(refusal.cards) == 1:
        text = ngettext(
            "{first} does not fit there yet. {wanted} is missing in between.",
            "{first} does not fit there. {wanted} are missing in between.",
            count,
        )
    elif jokers:
        text = ngettext(
            "{wanted} are missing. One joker cannot stand for them all.",
            "{wanted} are missing. {jokers} jokers cannot stand for them all.",
            jokers,
        )
    else:
        text = words_for(game).in_terms(
            ngettext(
                "{wanted} is missing between {first} and {last}. A run has no gaps.",
                "{wanted} are missing between {first} and {last}. A run has no gaps.",
                count,
            ),
            straights=ngettext(
                "{wanted} is missing between {first} and {last}. A straight has no gaps.",
                "{wanted} are missing between {first} and {last}. A straight has no gaps.",
                count,
            ),
        )
    first, last = chip(refusal.cards[0]), chip(refusal.cards[-1])
    return text.format(wanted=some(refusal.wanted), first=first, last=last, jokers=jokers)


def _past_the_end(refusal: Refusal, game: Game) -> str:
    if refusal.cards == (JOKER,):
        text = _("There is no room for {joker} at that end. Nothing comes before {ace}.")
    elif refusal.code is Code.PAST_THIRTEEN:
        text = _("A run stops at 13. {ace} cannot come after {king}.")
    elif refusal.code is Code.HIGH_ACE:
        text = _("The ace is low here. {ace} comes before {two}, not after {king}.")
    elif game.meld_rules.high_ace:
        text = words_for(game).in_terms(
            _("A run stops at the ace. {ace} can come after {king} or before {two}, but not both."),
            straights=_(
                "A straight stops at the ace. {ace} can come after {king} or before {two}, but not both."
            ),
        )
    else:
        text = _("A run starts at the ace and stops at the king. It cannot go round from {king} to {ace}.")
    ace, two, king = (chip(Card(rank, model_card(refusal).suit)) for rank in (ACE, 2, KING))
    return text.format(ace=ace, two=two, king=king, joker=chip(JOKER))


def _twice_in_run(refusal: Refusal, game: Game) -> str:
    return (
        words_for(game)
        .in_terms(
            _("{cards} would be there twice. A run has only one of each."),
            straights=_("{cards} would be there twice. A straight has only one of each."),
        )
        .format(cards=some(refusal.cards))
    )


def _colour_twice(refusal: Refusal, game: Game) -> str:
    text = _("{cards} would be there twice. In a group, every tile has its own colour.")
    return text.format(cards=some(refusal.cards))


def _set_full(refusal: Refusal, game: Game) -> str:
    return (
        words_for(game)
        .in_terms(
            _("A set has at most four cards. There is no room for {cards}."),
            tiles=_("A group has at most four tiles. There is no room for {cards}."),
        )
        .format(cards=some(refusal.cards))
    )


def _run_too_long(refusal: Refusal, game: Game) -> str:
    return (
        words_for(game)
        .in_terms(
            _("A run has at most {most} cards. This one would have {count}."),
            straights=_("A straight has at most {most} cards. This one would have {count}."),
            tiles=_("A run has at most {most} tiles. This one would have {count}."),
        )
        .format(most=refusal.needed, count=len(refusal.among))
    )


def _too_many_jokers(refusal: Refusal, game: Game) -> str:
    return _("That is too many jokers. A meld needs at least two real cards.")


def _joker_stays(refusal: Refusal, game: Game) -> str:
    if game.swaps_jokers():
        text = _("The joker stands for {cards} already. You can swap the card for the joker instead.")
    else:
        text = _("The joker stands for {cards} already. It stays where it is.")
    return text.format(cards=some(refusal.cards))


def _card_in_two_melds(refusal: Refusal, game: Game) -> str:
    return (
        words_for(game)
        .in_terms(
            _("{cards} can be used only once. A card cannot be in two places."),
            tiles=_("{cards} can be used only once. A tile cannot be in two places."),
        )
        .format(cards=some(refusal.cards))
    )


SENTENCES: dict[Code, Callable[[Refusal, Game], str]] = {
    Code.TOO_FEW: _too_few,
    Code.SHORT_STRAIGHT: _short_straight,
    Code.MIXED_SUITS: _mixed_suits,
    Code.DIFFERENT_RANKS: _different_ranks,
    Code.NOTHING_ALIKE: _nothing_alike,
    Code.GAP: _gap,
    Code.HIGH_ACE: _past_the_end,
    Code.ROUND_THE_CORNER: _past_the_end,
    Code.PAST_THIRTEEN: _past_the_end,
    Code.TWICE_IN_RUN: _twice_in_run,
    Code.COLOUR_TWICE: _colour_twice,
    Code.SET_FULL: _set_full,
    Code.RUN_TOO_LONG: _run_too_long,
    Code.TOO_MANY_JOKERS: _too_many_jokers,
    Code.JOKER_STAYS: _joker_stays,
    Code.CARD_IN_TWO_MELDS: _card_in_two_melds,
}
