"""House rules and the length of a match, in words."""

from tutor.rules.game import Game, Length
from tutor.words.language import N_, _, ngettext

_NAMES = {
    "goal": N_("How to win"),
    "aces": N_("Aces"),
    "decks": N_("Decks"),
    "refill": N_("Empty stock"),
    "go-out": N_("Going out"),
    "round-bonus": N_("Bonus for each round"),
    "first-card": N_("The first card"),
    "deal": N_("Cards each"),
    "buys": N_("Buys in a round"),
    "jokers": N_("Jokers in each deck"),
    "seconds": N_("Time for a turn"),
}
# A value that is not here is a number, and is its own label.
_LABELS = {
    ("goal", "after-discard"): N_("With a discard"),
    ("goal", "with-drawn-card"): N_("No discard"),
    ("aces", "low"): N_("Low"),
    ("aces", "high-or-low"): N_("High or low"),
    ("refill", "turn"): N_("Turn over"),
    ("refill", "shuffle"): N_("Shuffle"),
    ("go-out", "any"): N_("Any way"),
    ("go-out", "discard"): N_("With a discard"),
    ("first-card", "ordinary"): N_("As usual"),
    ("first-card", "offered"): N_("Offered"),
    ("deal", "10-then-12"): N_("10, then 12"),
    ("buys", "unlimited"): N_("No limit"),
    ("seconds", "0"): N_("No limit"),
    ("seconds", "60"): N_("1 minute"),
    ("seconds", "120"): N_("2 minutes"),
}
# None stands for the option's other values.
_HELP = {
    ("goal", "after-discard"): N_("Discard one card. You win if all the rest are in melds."),
    ("goal", "with-drawn-card"): N_("The card you drew must be in a meld too. You win with no discard."),
    ("aces", "low"): N_("The ace comes before the 2, never after the king."),
    ("aces", "high-or-low"): N_("The ace may come before the 2 or after the king. It still counts 1."),
    ("decks", "1"): N_("One deck, with no jokers."),
    ("decks", "2"): N_("Two decks and four jokers. Good for four players or more."),
    ("refill", "turn"): N_("The discard pile is turned over and becomes the new stock."),
    ("refill", "shuffle"): N_("The discard pile is shuffled and becomes the new stock."),
    ("go-out", "any"): N_("Your last card may be laid down, added or discarded."),
    ("go-out", "discard"): N_("Your last card must be discarded."),
    ("round-bonus", "0"): N_("There is no bonus for the rounds you have won."),
    ("round-bonus", None): N_("When the match ends, you get {value} points for each round you won."),
    ("first-card", "ordinary"): N_("The first turn is like any other."),
    ("first-card", "offered"): N_(
        "The first player may take the turned-up card or pass. Then the dealer may."
    ),
    ("deal", "10-then-12"): N_("Everybody gets 10 cards in rounds 1 to 4, and 12 in rounds 5 to 7."),
    ("deal", None): N_("Everybody gets {value} cards in every round."),
    ("buys", "3"): N_("You may buy three times in a round."),
    ("buys", "unlimited"): N_("You may buy as often as you like."),
    ("jokers", "2"): N_("Each deck has two jokers."),
    ("jokers", "1"): N_("Each deck has one joker."),
    ("jokers", "0"): N_("We play with no jokers."),
    ("seconds", "0"): N_("Think for as long as you like."),
    ("seconds", None): N_("After {value} seconds the table is put back, and you draw a tile."),
}
# Estimates for a round of two players, and what a round is worth to its winner.
_MINUTES = {"kids": 4, "basic": 5, "gin": 4, "liverpool": 8, "rummikub": 14}
_GAIN = {"kids": 1, "basic": 25, "gin": 22, "rummikub": 40}


def option_name(name: str) -> str:
    return _(_NAMES[name])


def value_label(name: str, value: str) -> str:
    return _(_LABELS[name, value]) if (name, value) in _LABELS else value


def value_help(name: str, value: str) -> str:
    return _(_HELP.get((name, value)) or _HELP[name, None]).format(value=value)


def length_label(game: Game, length: Length) -> str:
    if length.rounds:
        return ngettext("{count} round", "{count} rounds", length.rounds).format(count=length.rounds)
    if game.has_points:
        return ngettext("To {count} point", "To {count} points", length.target).format(count=length.target)
    return ngettext("To {count} win", "To {count} wins", length.target).format(count=length.target)


def duration(game: Game, length: Length, players: int, first_round: int = 1) -> str:
    """Roughly how long a match takes."""
    # On the way to a target, the others win most of as many rounds as the winner.
    rounds = length.rounds or length.target / _GAIN[game.name] * (1 + 0.6 * (players - 1) ** 0.5)
    minutes = (rounds - first_round + 1) * _MINUTES[game.name] * (players + 4) / 6
    about = max(5, 5 * round(minutes / 5))
    return ngettext("About {count} minute", "About {count} minutes", about).format(count=about)
