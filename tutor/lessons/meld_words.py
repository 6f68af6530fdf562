"""Sets and runs by the names that each game gives them."""

from tutor.cards.meld import Kind, Meld
from tutor.rules.game import Game
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.markup import chips


def label(kind: Kind, game: Game) -> str:
    in_terms = words_for(game).in_terms
    if kind is Kind.RUN:
        return in_terms(pgettext("answer", "Run"), straights=pgettext("contract answer", "Straight"))
    return in_terms(
        pgettext("answer", "Set"),
        straights=pgettext("contract answer", "Set"),
        tiles=pgettext("answer", "Group"),
    )


def what_it_is(meld: Meld, game: Game) -> str:
    if meld.kind is Kind.RUN:
        sentence = words_for(game).in_terms(
            _("{cards} is a run: one suit, and all in a row."),
            straights=pgettext("contract", "{cards} is a straight: one suit, and all in a row."),
            tiles=_("{cards} is a run: one colour, and the numbers in a row."),
        )
    else:
        sentence = words_for(game).in_terms(
            _("{cards} is a set: they are all alike."),
            straights=pgettext("contract", "{cards} is a set: they are all alike."),
            tiles=_("{cards} is a group: one number, in different colours."),
        )
    return sentence.format(cards=chips(meld.cards))


def look_for(kind: Kind | None, game: Game) -> str:
    if kind is None:
        return _("Look for some that are alike, or in a row.")
    if kind is Kind.RUN:
        return words_for(game).in_terms(
            _("Look for a run: three in a row, in one suit."),
            straights=pgettext("contract", "Look for a straight: four in a row, in one suit."),
            tiles=_("Look for a run: three in a row, in one colour."),
        )
    return words_for(game).in_terms(
        _("Look for a set: three of a kind."),
        straights=pgettext("contract", "Look for a set: three of a kind."),
        tiles=_("Look for a group: one number in three colours."),
    )
