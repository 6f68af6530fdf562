"""The sections of a rules page, and those that the card games share."""

from dataclasses import dataclass

from tutor.cards.card import Cards
from tutor.rules.game import Game
from tutor.rules.notation import read_melds
from tutor.words.language import _, pgettext
from tutor.words.options import OptionWords


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    text: str
    examples: tuple[Cards, ...] = ()
    icons: tuple[str, ...] = ()  # those that a child knows from the table, where there are no examples
    tells_match: bool = False  # how the match is won is added to it
    tells_points: bool = False

    @property
    def tells_score(self) -> bool:
        """Whether it belongs on a score sheet."""
        return self.tells_match or self.tells_points


def section(
    heading: str,
    *sentences: str,
    examples: str = "",
    icons: str = "trophy",
    tells_match: bool = False,
    tells_points: bool = False,
) -> Section:
    text = " ".join(filter(None, sentences))
    return Section(heading, text, read_melds(examples), tuple(icons.split()), tells_match, tells_points)


def deal_section(game: Game, players: int, round_: int, *more: str) -> Section:
    text = _("Deal {count} cards each, and turn one up. The player on the dealer’s left begins.")
    return section(_("The deal"), text.format(count=game.hand_size(players, round_)), *more, icons="deal")


def turn_section(game: Game) -> Section:
    return section(
        _("Your turn"),
        _("Draw from the stock, or take the top discard."),
        _("Lay down and add cards, if you like.") if game.has_table else "",
        _("Then discard a card, but not the one you just took."),
        icons="draw lay discard" if game.has_table else "draw discard",
    )


def sets_section() -> Section:
    return section(_("Sets"), _("Three or four cards of one rank."), examples="7H 7S 7C")


def runs_section(game: Game) -> Section:
    high = game.meld_rules.high_ace
    return section(
        _("Runs"),
        _("Three or more cards in a row, all in one suit."),
        ace_rule(high),
        examples="AD 2D 3D / QS KS AS" if high else "AD 2D 3D 4D",
    )


def ace_rule(high: bool) -> str:
    if high:
        return _("The ace may come before the 2 or after the king. It still counts 1.")
    return _("The ace comes before the 2, never after the king.")


def table_jokers_option(swap: str) -> OptionWords:
    """`swap` says who may swap, and how."""
    return OptionWords(
        _("Jokers on the table"),
        {"stay": _("A joker on the table stays where it is."), "swap": swap},
        {"stay": pgettext("jokers", "Stay"), "swap": pgettext("jokers", "Can be swapped")},
    )


def shuffle_rule() -> str:
    return _("The discard pile is shuffled and becomes the new stock.")
