"""The words of Liverpool: its options, rules page and prompts."""

from collections.abc import Iterator, Mapping

from tutor.cards.card import ACE, JOKER, Card
from tutor.coach.liverpool.reasons import LiverpoolReason
from tutor.coach.swapping import SwapReason
from tutor.rules.game import Length, State
from tutor.rules.liverpool import LAST_ROUND
from tutor.words.advice import swapping
from tutor.words.game_words import GameWords, MeldTerms, ReasonWords
from tutor.words.language import _, pgettext
from tutor.words.liverpool.reasons import nudge, sentence
from tutor.words.options import OptionWords
from tutor.words.rulebook import (
    Section,
    deal_section,
    section,
    table_jokers_option,
    turn_section,
)


class LiverpoolWords(GameWords):
    terms = MeldTerms.STRAIGHTS
    reasons = (
        ReasonWords(LiverpoolReason, sentence, nudge),
        ReasonWords(SwapReason, swapping.sentence, swapping.nudge),
    )

    def options(self) -> Mapping[str, OptionWords]:
        return {
            "deal": OptionWords(
                _("Cards each"),
                {
                    "10-then-12": _("Everybody gets 10 cards in rounds 1 to 4, and 12 in rounds 5 to 7."),
                    None: _("Everybody gets {value} cards in every round."),
                },
                {"10-then-12": _("10, then 12")},
            ),
            "buys": OptionWords(
                _("Buys in a round"),
                {
                    "3": _("You may buy three times in a round."),
                    "unlimited": _("You may buy as often as you like."),
                },
                {"unlimited": _("No limit")},
            ),
            "jokers": OptionWords(
                _("Jokers in each deck"),
                {
                    "2": _("Each deck has two jokers."),
                    "1": _("Each deck has one joker."),
                    "0": _("We play with no jokers."),
                },
            ),
            "table-jokers": table_jokers_option(
                _("After your contract, you may swap a joker on the table for the card that it stands for.")
                if self.game.options["jokers"] != "0"
                else _("There are no jokers to swap, since the decks have none.")
            ),
            "after-contract": OptionWords(
                _("After the contract"),
                {
                    "add": _("After the contract you may add cards to anybody’s melds, but lay no new ones."),
                    "new-melds": _(
                        "After the contract you may add cards to anybody’s melds, and lay new ones too."
                    ),
                },
                {"add": _("Only add"), "new-melds": _("New melds too")},
            ),
        }

    def sections(self, players: int, round_: int) -> Iterator[Section]:
        game = self.game
        jokers = JOKER in game.deck(players)
        decks = _("Use {count} decks.").format(count=game.deck(players).count(Card(ACE, "S")))
        yield deal_section(game, players, round_, decks, self.house_rule("jokers"))
        yield turn_section(game)
        yield section(
            pgettext("liverpool", "Sets"), _("Three or more cards of one rank."), examples="7H 7H 7S"
        )
        yield section(
            _("Straights"),
            _("Four or more cards in a row, all in one suit. The ace is high or low."),
            _("A joker stands for any card. A meld needs at least two real cards.") if jokers else "",
            examples="JC JO KC AC" if jokers else "JC QC KC AC",
        )
        this_round = _("Round {number} needs {contract}. Lay down just that, all at once.")
        yield section(
            _("The contract"),
            this_round.format(number=round_, contract=self.contract(round_)),
            _("It must use your whole hand, with no discard.")
            if round_ == LAST_ROUND
            else self.house_rule("after-contract"),
            self.house_rule("table-jokers") if jokers and round_ != LAST_ROUND else "",
            icons="lay",
        )
        rounds = (f"{number}: {self.contract(number)}." for number in range(1, LAST_ROUND + 1))
        yield section(_("The seven rounds"), *rounds, icons="list")
        yield section(
            _("Buying"),
            _("When a player draws from the stock, the others may buy the top discard."),
            _("The buyer gets a penalty card too."),
            self.house_rule("buys"),
            icons="buy",
        )
        yield section(
            _("Penalty points"),
            _(
                "When somebody goes out, the rest count their cards: "
                "2 to 9 count 5, 10 to king 10, an ace 20."
            ),
            _("A joker counts 50.") if jokers else "",
            examples="4D QH AS JO" if jokers else "4D QH AS",
            tells_match=True,
        )

    def match_rule(self, length: Length) -> str:
        return _("The lowest total after round {number} wins.").format(number=length.rounds)

    def play_prompt(self, state: State) -> str:
        if state.actor in state.down and self.game.slots(state):
            return _("Lay down a meld or add to one, if you can. Then discard.")
        if state.actor in state.down:
            return _("Add cards to the melds on the table if you can. Then discard.")
        if state.round == LAST_ROUND:
            text = _("Lay down your whole hand as {contract}, or discard a card.")
        else:
            text = _("Lay down {contract} if you can. Then discard.")
        return text.format(contract=self.contract(state.round))

    def typed_moves(self) -> str:
        if self.game.swaps_jokers():
            return _(
                "Moves: draw, take, buy, pass, meld 5H 5S 5D / 9C 9D 9H, add 5C to 1, "
                "swap 6H in 1, discard 7H."
            )
        return _("Moves: draw, take, buy, pass, meld 5H 5S 5D / 9C 9D 9H, add 5C to 1, discard 7H.")

    def round_minutes(self) -> float:
        return 8
