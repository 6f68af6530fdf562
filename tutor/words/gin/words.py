"""The words of gin rummy: its options, rules page and prompts."""

from collections.abc import Iterator, Mapping

from tutor.cards.refusal import Code
from tutor.coach.gin.reasons import GinReason
from tutor.rules.game import Length, State
from tutor.words.game_words import GameWords, ReasonWords
from tutor.words.gin.reasons import nudge, sentence
from tutor.words.language import _, pgettext
from tutor.words.options import OptionWords
from tutor.words.rulebook import (
    Section,
    deal_section,
    runs_section,
    section,
    sets_section,
    turn_section,
)


class GinWords(GameWords):
    reasons = (ReasonWords(GinReason, sentence, nudge),)

    def options(self) -> Mapping[str, OptionWords]:
        return {
            "round-bonus": OptionWords(
                _("Bonus for each round"),
                {
                    "0": _("There is no bonus for the rounds you have won."),
                    None: _("When the match ends, you get {value} points for each round you won."),
                },
            ),
            "first-card": OptionWords(
                _("The first card"),
                {
                    "ordinary": _("The first turn is like any other."),
                    "offered": _(
                        "The first player may take the turned-up card or pass. Then the dealer may."
                    ),
                },
                {"ordinary": _("As usual"), "offered": _("Offered")},
            ),
        }

    def sections(self, players: int, round_: int) -> Iterator[Section]:
        game = self.game
        offered = game.options["first-card"] == "offered"
        yield deal_section(game, players, round_, self.house_rule("first-card") if offered else "")
        yield turn_section(game)
        yield sets_section()
        yield runs_section(game)
        yield section(
            pgettext("sum", "Deadwood"),
            _("Cards that are in no meld are deadwood."),
            _("Picture cards count 10, the ace 1, and the rest their number."),
            "5 + 3 + 1 = 9",
            examples="5S 3H AC",
            tells_points=True,
        )
        yield section(
            _("Knocking"),
            _("If your deadwood counts 10 or less after your discard, you may knock."),
            _(
                "The other player may lay off on your melds. "
                "If you have less deadwood, you score the difference."
            ),
            icons="knock",
            tells_points=True,
        )
        yield section(
            _("Gin and undercut"),
            _("No deadwood is gin: you score 25 points and the other’s deadwood, and nothing may be added."),
            _(
                "If the other has as little as you or less, it is an undercut: "
                "they score 25 and the difference."
            ),
            tells_points=True,
        )
        yield section(
            _("The match"),
            _("With two cards left in the stock, nobody wins the round."),
            tells_match=True,
        )

    def match_rule(self, length: Length) -> str:
        if length.rounds == 1 or not length.target:
            return super().match_rule(length)
        first = _("The first to {target} wins the match, and gets 100 more.")
        rounds = _("If nobody gets there in {rounds} rounds, the most points wins, with no bonuses.")
        sentences = (first, self.house_rule("round-bonus"), *[rounds] * bool(length.rounds))
        return " ".join(sentences).format(target=length.target, rounds=length.rounds)

    def play_prompt(self, state: State) -> str:
        return _("Discard a card. If your deadwood counts 10 or less, you may knock.")

    def typed_moves(self) -> str:
        return _("Moves: draw, take, pass, discard 7H, knock 7H, add 8H to 1, done.")

    def round_minutes(self) -> float:
        return 4

    def round_gain(self) -> float:
        return 22

    def refusals(self) -> Mapping[Code, str]:
        return {
            Code.NOT_IN_THIS_GAME: _("That move belongs to another game. Here you end a round by knocking."),
            Code.MELDS_STAY_IN_HAND: _("In gin you keep your melds in your hand until you knock."),
        }

    def no_winner(self, state: State) -> str:
        if state.stock:
            return _("The stock is nearly empty and nobody has knocked. Nobody wins this round.")
        return super().no_winner(state)

    def aim(self, number: int) -> str:
        return _("Knock at {aim} or less.").format(aim=number)
