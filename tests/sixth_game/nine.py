"""A made-up game that the product does not know: nine rounds, a hand that grows, and penalty points.

Like Liverpool it has a last round and the lowest total wins, but it has no contracts, buying or emblem.
"""

from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.arrange import all_melds
from tutor.cards.meld import MeldRules
from tutor.coach.advice import Reason
from tutor.coach.basic import BasicStrategy
from tutor.rules.game import Length, Phase
from tutor.rules.laying_game import LayingGame
from tutor.rules.moves import Lay
from tutor.rules.options import Option
from tutor.rules.outcome import Ending
from tutor.words import rulebook
from tutor.words.game_words import GameWords, ReasonWords
from tutor.words.markup import chips
from tutor.words.options import OptionWords

ROUNDS = 9


class Nine(LayingGame):
    name = "nine"
    players = range(2, 5)
    offered = (Option("first-hand", ("4", "5")),)
    lengths = (Length(rounds=ROUNDS),)
    lowest_wins = True
    last_round = ROUNDS

    def hand_size(self, players, round_):
        return int(self.options["first-hand"]) + (round_ - 1) // 3

    def slots(self, state):
        return (None,)

    def _meld_rules(self):
        return MeldRules()

    def _lay(self, state, rows):
        return self._put_down(state, rows)

    def _candidates(self, state):
        yield from super()._candidates(state)
        if state.phase is Phase.PLAY:
            yield from (Lay((meld.cards,)) for meld in all_melds(state.hand, self.meld_rules))

    def score(self, state, ender, counts):
        if ender is None:
            return self._finish(state, Ending.NO_WINNER)
        sums = tuple(hand for hand in counts if hand.seat != ender)
        return self._finish(state, Ending.WENT_OUT, (ender,), {s.seat: s.total for s in sums}, sums)


class NineWhy(StrEnum):
    PENALTY = "penalty"


@dataclass(frozen=True, slots=True)
class NineReason(Reason):
    pass


class NineStrategy(BasicStrategy):
    def _why_throw(self, perception, card):
        return NineReason(NineWhy.PENALTY, (card,), number=perception.view.seen.game.value(card))


class NineWords(GameWords):
    reasons = (
        ReasonWords(
            NineReason,
            lambda reason, names: f"Throw {chips(reason.cards)}: it would cost you {reason.number}.",
            lambda reason, names: "Which card would cost you most?",
        ),
    )

    def options(self):
        return {"first-hand": OptionWords("First hand", {None: "The first round has {value} cards each."})}

    def sections(self, players, round_):
        yield rulebook.deal_section(self.game, players, round_, self.house_rule("first-hand"))
        yield rulebook.turn_section(self.game)
        yield rulebook.sets_section()
        yield rulebook.runs_section(self.game)
        yield rulebook.section("Nine rounds", "Every third round, the hand grows by one card.")

    def play_prompt(self, state):
        return "Get rid of what you can. Then discard."

    def typed_moves(self):
        return "Moves in nine-round rummy: draw, take, meld 5H 6H 7H, add 8H to 1, discard 7H."

    def round_minutes(self):
        return 3
