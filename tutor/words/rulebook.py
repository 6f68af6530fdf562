"""A game's rules on one page, as they are with the options in force."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.cards.card import ACE, JOKER, Card, Cards
from tutor.rules.game import Game
from tutor.rules.liverpool import LAST_ROUND
from tutor.rules.notation import read_melds
from tutor.words.events import contract_text
from tutor.words.language import _, pgettext
from tutor.words.options import value_help


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    text: str
    examples: tuple[Cards, ...] = ()
    icons: tuple[str, ...] = ()  # those that a child knows from the table, where there are no examples


def rules_page(game: Game, players: int, round_: int = 1) -> tuple[Section, ...]:
    page = {"kids": _kids, "basic": _basic, "gin": _gin, "liverpool": _liverpool, "rummikub": _rummikub}
    return tuple(page[game.name](game, players, round_))


def _section(heading: str, *sentences: str, examples: str = "", icons: str = "trophy") -> Section:
    return Section(heading, " ".join(filter(None, sentences)), read_melds(examples), tuple(icons.split()))


def _rule(game: Game, option: str) -> str:
    return value_help(option, game.options[option])


def _deal(game: Game, players: int, round_: int, *more: str) -> Section:
    text = _("Deal {count} cards each, and turn one up. The player on the dealer’s left begins.")
    return _section(_("The deal"), text.format(count=game.hand_size(players, round_)), *more, icons="deal")


def _turn(game: Game) -> Section:
    return _section(
        _("Your turn"),
        _("Draw from the stock, or take the top discard."),
        _("Lay down and add cards, if you like.") if game.has_table else "",
        _("Then discard a card, but not the one you just took."),
        icons="draw lay discard" if game.has_table else "draw discard",
    )


def _sets() -> Section:
    return _section(_("Sets"), _("Three or four cards of one rank."), examples="7H 7S 7C")


def _runs(game: Game) -> Section:
    high = game.meld_rules.high_ace
    return _section(
        _("Runs"),
        _("Three or more cards in a row, all in one suit."),
        value_help("aces", "high-or-low" if high else "low"),
        examples="AD 2D 3D / QS KS AS" if high else "AD 2D 3D 4D",
    )


def _kids(game: Game, players: int, round_: int) -> Iterator[Section]:
    yield _deal(game, players, round_)
    yield _turn(game)
    yield _sets()
    yield _section(
        _("Runs"),
        _("Three or four cards in a row, all in one suit."),
        value_help("aces", "low"),
        examples="AD 2D 3D 4D",
    )
    size = game.hand_size(players, round_) + (game.options["goal"] == "with-drawn-card")
    yield _section(
        _("How to win"),
        _("Keep your melds in your hand until you can declare."),
        _rule(game, "goal"),
        examples=_WINNING_HANDS[size],
    )
    yield _section(
        _("Empty stock"), _("The top discard stays."), value_help("refill", "shuffle"), icons="again"
    )


_WINNING_HANDS = {
    6: "3H 4H 5H / 9C 9D 9S",
    7: "3H 4H 5H 6H / 9C 9D 9S",
    8: "3H 4H 5H 6H / 9C 9D 9S 9H",
    10: "3H 4H 5H 6H / 9C 9D 9S / JS QS KS",
    11: "3H 4H 5H 6H / 9C 9D 9S 9H / JS QS KS",
}


def _basic(game: Game, players: int, round_: int) -> Iterator[Section]:
    yield _deal(game, players, round_)
    yield _turn(game)
    yield _sets()
    yield _runs(game)
    if JOKER in game.deck(players):
        yield _section(
            _("Jokers"),
            _("A joker stands for any card. A meld needs at least two real cards."),
            _("In your hand it counts 15."),
            examples="5C JO 7C",
        )
    yield _section(
        _("Going out"),
        _("You may add cards to anybody’s melds. The first with no cards left wins the round."),
        _rule(game, "go-out"),
    )
    yield _section(
        pgettext("sum", "Points"),
        _("The winner scores the cards that the others have left."),
        _("Picture cards count 10, the ace 1, and the rest their number."),
        "10 + 7 + 3 + 1 = 21",
        examples="KS 7D 3H AC",
    )
    yield _section(_("Empty stock"), _("The top discard stays."), _rule(game, "refill"), icons="again")


def _gin(game: Game, players: int, round_: int) -> Iterator[Section]:
    offered = game.options["first-card"] == "offered"
    yield _deal(game, players, round_, _rule(game, "first-card") if offered else "")
    yield _turn(game)
    yield _sets()
    yield _runs(game)
    yield _section(
        pgettext("sum", "Deadwood"),
        _("Cards that are in no meld are deadwood."),
        _("Picture cards count 10, the ace 1, and the rest their number."),
        "5 + 3 + 1 = 9",
        examples="5S 3H AC",
    )
    yield _section(
        _("Knocking"),
        _("With 10 or less in deadwood after your discard, you may knock."),
        _("The other player may lay off on your melds. If you have less deadwood, you score the difference."),
        icons="knock",
    )
    yield _section(
        _("Gin and undercut"),
        _("No deadwood is gin: you score 25 and the other’s deadwood, and nothing may be added."),
        _("If the other has as little as you or less, it is an undercut: they score 25 and the difference."),
    )
    yield _section(
        _("The match"),
        _("With two cards left in the stock, nobody wins the round."),
        _("The first to 100 wins the match, and gets 100 more."),
        _rule(game, "round-bonus"),
    )


def _liverpool(game: Game, players: int, round_: int) -> Iterator[Section]:
    jokers = JOKER in game.deck(players)
    decks = _("Use {count} decks.").format(count=game.deck(players).count(Card(ACE, "S")))
    yield _deal(game, players, round_, decks, _rule(game, "jokers"))
    yield _turn(game)
    yield _section(pgettext("liverpool", "Sets"), _("Three or more cards of one rank."), examples="7H 7H 7S")
    yield _section(
        _("Straights"),
        _("Four or more cards in a row, all in one suit. The ace is high or low."),
        _("A joker stands for any card. A meld needs at least two real cards.") if jokers else "",
        examples="JC JO KC AC" if jokers else "JC QC KC AC",
    )
    this_round = _("Round {number} needs {contract}. Lay down just that, all at once.")
    yield _section(
        _("The contract"),
        this_round.format(number=round_, contract=contract_text(round_)),
        _("It must use your whole hand, with no discard.")
        if round_ == LAST_ROUND
        else _("After that you may add cards to anybody’s melds."),
        icons="lay",
    )
    rounds = (f"{number}: {contract_text(number)}." for number in range(1, LAST_ROUND + 1))
    yield _section(_("The seven rounds"), *rounds, icons="list")
    yield _section(
        _("Buying"),
        _("When a player draws from the stock, the others may buy the top discard."),
        _("The buyer gets a penalty card too."),
        _rule(game, "buys"),
        icons="buy",
    )
    yield _section(
        _("Penalty points"),
        _("When somebody goes out, the rest count their cards: 2 to 9 count 5, 10 to king 10, an ace 20."),
        _("A joker counts 50.") if jokers else "",
        _("The lowest total wins."),
        examples="4D QH AS JO" if jokers else "4D QH AS",
    )


def _rummikub(game: Game, players: int, round_: int) -> Iterator[Section]:
    yield _section(
        _("Your turn"),
        _("Everybody starts with 14 tiles. In your turn, play at least one tile, or draw one."),
        _rule(game, "seconds") if game.seconds() else "",
        icons="lay draw",
    )
    yield _section(
        _("Runs"),
        _("Three or more numbers in a row, all in one colour. A run stops at 13."),
        examples="4B 5B 6B 7B",
    )
    yield _section(
        _("Groups"), _("Three or four tiles with one number, all in different colours."), examples="8R 8Y 8K"
    )
    yield _section(
        pgettext("sum", "Opening"),
        _("Your first melds must be worth at least 30, from your own tiles alone."),
        "9 + 10 + 11 = 30",
        examples="9R 10R 11R",
    )
    yield _section(
        _("Rearranging"),
        _("From your next turn you may add, split and move tiles on the table."),
        _("When you are done, every tile must be in a meld."),
        examples="3Y 4Y 5Y / 5Y 6Y 7Y",
    )
    yield _section(
        _("Jokers"),
        _("A joker stands for any tile. If you free one, you must use it in the same turn."),
        examples="1K JO 3K",
    )
    yield _section(
        pgettext("sum", "Points"),
        _("The first with an empty rack wins what the others lose: each tile its number, a joker 30."),
        _("If the pool is empty and everybody passes, the lowest rack wins."),
    )
