"""The words of rummy: its options, rules page and prompts."""

from collections.abc import Iterator, Mapping

from tutor.cards.card import JOKER
from tutor.coach.swapping import SwapReason
from tutor.rules.game import State
from tutor.words.advice import swapping
from tutor.words.game_words import GameWords, ReasonWords
from tutor.words.language import _, pgettext
from tutor.words.options import OptionWords
from tutor.words.rulebook import (
    Section,
    ace_rule,
    deal_section,
    runs_section,
    section,
    sets_section,
    shuffle_rule,
    table_jokers_option,
    turn_section,
)


class BasicWords(GameWords):
    reasons = (ReasonWords(SwapReason, swapping.sentence, swapping.nudge),)

    def options(self) -> Mapping[str, OptionWords]:
        return {
            "aces": OptionWords(
                _("Aces"),
                {"low": ace_rule(high=False), "high-or-low": ace_rule(high=True)},
                {"low": _("Low"), "high-or-low": _("High or low")},
            ),
            "decks": OptionWords(
                _("Decks"),
                {
                    "1": _("One deck, with no jokers."),
                    "2": _("Two decks and four jokers. Good for four players or more."),
                },
            ),
            "refill": OptionWords(
                _("Empty stock"),
                {
                    "turn": _("The discard pile is turned over and becomes the new stock."),
                    "shuffle": shuffle_rule(),
                },
                {"turn": _("Turn over"), "shuffle": _("Shuffle")},
            ),
            "go-out": OptionWords(
                _("Going out"),
                {
                    "any": _("Your last card may be laid down, added or discarded."),
                    "discard": _("Your last card must be discarded."),
                },
                {"any": _("Any way"), "discard": _("With a discard")},
            ),
            "table-jokers": table_jokers_option(
                _("After drawing, you may swap a joker on the table for the card that it stands for.")
                if self.game.options["decks"] == "2"
                else _("There are jokers to swap only if you play with two decks.")
            ),
        }

    def sections(self, players: int, round_: int) -> Iterator[Section]:
        game = self.game
        two_decks = game.options["decks"] == "2"
        yield deal_section(game, players, round_, _("Use two decks and four jokers.") if two_decks else "")
        yield turn_section(game)
        yield sets_section()
        yield runs_section(game)
        if JOKER in game.deck(players):
            yield section(
                _("Jokers"),
                _("A joker stands for any card. A meld needs at least two real cards."),
                _("In your hand it counts 15 points."),
                self.house_rule("table-jokers"),
                examples="5C JO 7C",
            )
        yield section(
            _("Going out"),
            _("You may add cards to anybody’s melds. The first with no cards left wins the round."),
            self.house_rule("go-out"),
            self.house_rule("table-jokers") if game.swaps_jokers() and not two_decks else "",
            tells_match=True,
        )
        yield section(
            pgettext("sum", "Points"),
            _("The winner scores the cards that the others have left."),
            _("Picture cards count 10, the ace 1, and the rest their number."),
            "10 + 7 + 3 + 1 = 21",
            examples="KS 7D 3H AC",
            tells_points=True,
        )
        yield section(_("Empty stock"), _("The top discard stays."), self.house_rule("refill"), icons="again")

    def play_prompt(self, state: State) -> str:
        if state.table:
            return _("Lay down a meld or add to one, if you can. Then discard.")
        return _("Lay down a meld if you can. Then discard.")

    def typed_moves(self) -> str:
        if self.game.swaps_jokers():
            return _("Moves: draw, take, meld 5H 6H 7H, add 8H to 1, swap 6H in 1, discard 7H.")
        return _("Moves: draw, take, meld 5H 6H 7H, add 8H to 1, discard 7H.")

    def round_minutes(self) -> float:
        return 5

    def refilled(self) -> str:
        if self.game.options["refill"] == "turn":
            return _("The stock is empty. We turn the discard pile over, and its top card stays.")
        return super().refilled()
