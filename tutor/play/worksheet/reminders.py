"""The rules that a child needs at the top of a sheet. Those of the rules page are used where they fit."""

from tutor.cards.card import ACE, JACK, JOKER, KING, RANKS, Card, Cards
from tutor.cards.meld import Kind
from tutor.rules.game import Game
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.markup import chip


def melds(game: Game, *kinds: Kind | None) -> tuple[str, ...]:
    """Of these kinds. None, or no kind at all, is both."""
    in_terms = words_for(game).in_terms
    told = {
        Kind.SET: in_terms(
            _("A set is three or four cards that are alike."),
            straights=pgettext("contract", "A set is three or more cards that are alike."),
            tiles=_("A group is three or four tiles with the same number, in different colours."),
        ),
        Kind.RUN: in_terms(
            _("A run is at least three cards in a row, in one suit."),
            straights=_("A straight is at least four cards in a row, in one suit."),
            tiles=_("A run is at least three numbers in a row, in one colour."),
        ),
    }
    return tuple(told[kind] for kind in Kind if not kinds or kind in kinds or None in kinds)


def values(game: Game, cards: Cards) -> tuple[str, ...]:
    """What cards count, where that is not their number. The joker is told of only if it is among `cards`."""
    joker = _("A joker counts {value}.").format(value=game.value(JOKER))
    jokers = (joker,) if JOKER in cards else ()
    if game.tiles:
        return jokers
    ace, picture = game.value(Card(ACE, "S")), game.value(Card(KING, "S"))
    told = _("An ace counts {ace}. A jack, queen or king counts {picture}.").format(ace=ace, picture=picture)
    numbers = {rank: game.value(Card(rank, "S")) for rank in RANKS if ACE < rank < JACK}
    if all(rank == value for rank, value in numbers.items()):
        return told, *jokers
    others = _("2 to 9 count {low}, and a ten counts {ten}.").format(low=numbers[2], ten=numbers[10])
    return others, told, *jokers


def deadwood() -> tuple[str, ...]:
    return (_("Deadwood is the cards that are in no meld."),)


def knocking(game: Game) -> tuple[str, ...]:
    return (_("You may knock when your deadwood counts {limit} or less.").format(limit=game.may_keep),)


def opening(game: Game) -> tuple[str, ...]:
    return (_("An opening must be worth at least {least}.").format(least=game.opening),)


def joker(cards: Cards) -> tuple[str, ...]:
    return (_("{joker} is a joker.").format(joker=chip(JOKER)),) if JOKER in cards else ()
