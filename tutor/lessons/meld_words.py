"""Sets and runs by the names that each game gives them."""

from tutor.cards.meld import Kind, Meld
from tutor.rules.game import Game
from tutor.words.games import words_for
from tutor.words.language import _, pgettext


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
        return words_for(game).in_terms(
            _("These cards make a run: one suit, and all in a row."),
            straights=pgettext("contract", "These cards make a straight: one suit, and all in a row."),
            tiles=_("These tiles make a run: one colour, and the numbers in a row."),
        )
    return words_for(game).in_terms(
        _("These cards make a set: they are all alike."),
        straights=_("These cards are all alike, so they make a set."),
        tiles=_("These tiles make a group: one number, in different colours."),
    )


def other_kind(found: Meld, game: Game) -> str:
    """For a learner who was asked for a set and found a run, or the other way round."""
    if found.kind is Kind.RUN:
        return words_for(game).in_terms(
            _("That is a run. A set has cards that are alike."),
            straights=_("That is a straight. A set has cards that are alike."),
            tiles=_("That is a run. A group has one number, in different colours."),
        )
    return words_for(game).in_terms(
        _("That is a set. A run has one suit, in a row."),
        straights=_("That is a set. A straight has one suit, in a row."),
        tiles=_("That is a group. A run has one colour, in a row."),
    )


def rule_of(kind: Kind | None, game: Game) -> str:
    """For a learner whose cards are nearer to the other kind than to `kind`."""
    if kind is Kind.RUN:
        return words_for(game).in_terms(
            _("In a run, the cards follow each other, like 4, 5, 6."),
            straights=_("In a straight, the cards follow each other, like 4, 5, 6, 7."),
            tiles=_("In a run, the numbers follow each other, like 4, 5, 6."),
        )
    return words_for(game).in_terms(
        _("These cards are not alike, so they make no set."),
        straights=_("A set needs cards that are alike, and these are not."),
        tiles=_("In a group, all the tiles have the same number."),
    )


def all_in_melds(game: Game) -> str:
    return words_for(game).in_terms(
        _("Every card is in a set or a run."),
        straights=_("Every card is in a set or a straight."),
        tiles=_("Every tile is in a group or a run."),
    )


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
