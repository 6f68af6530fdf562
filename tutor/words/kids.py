"""The words of rummy for children: its options, rules page and prompts."""

from collections.abc import Iterator, Mapping

from tutor.cards.refusal import Refusal
from tutor.rules.game import State
from tutor.words import kids_refusals
from tutor.words.game_words import GameWords
from tutor.words.language import _
from tutor.words.options import OptionWords
from tutor.words.rulebook import (
    Section,
    ace_rule,
    deal_section,
    section,
    sets_section,
    shuffle_rule,
    turn_section,
)

_WINNING_HANDS = {
    3: "9C 9D 9S",
    4: "9C 9D 9S 9H",
    6: "3H 4H 5H / 9C 9D 9S",
    7: "3H 4H 5H 6H / 9C 9D 9S",
    8: "3H 4H 5H 6H / 9C 9D 9S 9H",
    10: "3H 4H 5H 6H / 9C 9D 9S / JS QS KS",
    11: "3H 4H 5H 6H / 9C 9D 9S 9H / JS QS KS",
}


class KidsWords(GameWords):
    def options(self) -> Mapping[str, OptionWords]:
        return {
            "goal": OptionWords(
                _("How to win"),
                {
                    "after-discard": _("Discard one card. You win if all the rest make sets or runs."),
                    "with-drawn-card": _(
                        "The card you drew must be in a set or run too. You win with no discard."
                    ),
                },
                {"after-discard": _("With a discard"), "with-drawn-card": _("No discard")},
            ),
            "deal": OptionWords(
                _("Cards each"),
                {
                    "usual": _("Two players get 10 cards each. Three or four get 7, and five or six get 6."),
                    None: _("Everybody gets {value} cards, however many are playing."),
                },
                {"usual": _("As usual")},
            ),
        }

    def sections(self, players: int, round_: int) -> Iterator[Section]:
        game = self.game
        yield deal_section(game, players, round_)
        yield turn_section(game)
        yield sets_section()
        yield section(
            _("Runs"),
            _("Three or four cards in a row, all in one suit."),
            ace_rule(high=False),
            examples="AD 2D 3D 4D",
        )
        size = game.hand_size(players, round_) + (game.options["goal"] == "with-drawn-card")
        yield section(
            _("How to win"),
            _("Keep your sets and runs in your hand until you can show them all."),
            self.house_rule("goal"),
            examples=_WINNING_HANDS[size],
        )
        yield section(_("Empty stock"), _("The top discard stays."), shuffle_rule(), icons="again")
        yield section(_("The match"), tells_match=True)

    def play_prompt(self, state: State) -> str:
        if self.game.answers(state):
            return _("Do all your cards fit? Show them! If not, discard a card.")
        return _("Discard a card. If the rest make sets or runs, you win!")

    def typed_moves(self) -> str:
        return _("Moves: draw, take, discard 7H, declare 7H, declare.")

    def round_minutes(self) -> float:
        return 0.4 * self.game.hand_size(players=2, round_=1)

    def refusal(self, refusal: Refusal) -> str | None:
        return kids_refusals.template(refusal)
