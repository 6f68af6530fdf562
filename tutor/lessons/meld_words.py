"""Sets and runs by the names that each game gives them."""

from tutor.cards.meld import Kind, Meld
from tutor.rules.game import Game
from tutor.words.language import _, pgettext
from tutor.words.markup import chips


def label(kind: Kind, game: Game) -> str:
    if game.last_round:
        return (
            pgettext("contract answer", "Set")
            if kind is Kind.SET
            else pgettext("contract answer", "Straight")
        )
    if kind is Kind.RUN:
        return pgettext("answer", "Run")
    return pgettext("answer", "Group") if game.tiles else pgettext("answer", "Set")


def what_it_is(meld: Meld, game: Game) -> str:
    run = meld.kind is Kind.RUN
    if game.tiles and run:
        sentence = _("{cards} is a run: one colour, and the numbers in a row.")
    elif game.tiles:
        sentence = _("{cards} is a group: one number, in different colours.")
    elif game.last_round and run:
        sentence = pgettext("contract", "{cards} is a straight: one suit, and all in a row.")
    elif game.last_round:
        sentence = pgettext("contract", "{cards} is a set: they are all alike.")
    elif run:
        sentence = _("{cards} is a run: one suit, and all in a row.")
    else:
        sentence = _("{cards} is a set: they are all alike.")
    return sentence.format(cards=chips(meld.cards))


def look_for(kind: Kind | None, game: Game) -> str:
    if kind is None:
        return _("Look for some that are alike, or in a row.")
    run = kind is Kind.RUN
    if game.tiles and run:
        return _("Look for a run: three in a row, in one colour.")
    if game.tiles:
        return _("Look for a group: one number in three colours.")
    if game.last_round and run:
        return pgettext("contract", "Look for a straight: four in a row, in one suit.")
    if game.last_round:
        return pgettext("contract", "Look for a set: three of a kind.")
    return _("Look for a run: three in a row, in one suit.") if run else _("Look for a set: three of a kind.")
