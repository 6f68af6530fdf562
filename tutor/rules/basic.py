"""Rummy: draw, lay down, discard. The first to run out scores what the others hold."""

from collections.abc import Iterator

from tutor.cards.arrange import all_melds
from tutor.cards.card import Cards, pack
from tutor.cards.meld import Kind, MeldRules
from tutor.cards.refusal import Refusal
from tutor.rules.game import Length, Phase, State
from tutor.rules.laying_game import TABLE_JOKERS, LayingGame
from tutor.rules.moves import Lay, Move
from tutor.rules.options import Option
from tutor.rules.outcome import Ending, Part, Sum, Term


class Basic(LayingGame):
    name = "basic"
    players = range(2, 7)
    offered = (
        Option("aces", ("low", "high-or-low")),
        Option("decks", ("1", "2")),
        Option("refill", ("turn", "shuffle")),
        Option("go-out", ("any", "discard")),
        TABLE_JOKERS,
    )
    lengths = (Length(rounds=3), Length(rounds=1), Length(rounds=5), Length(target=100), Length(target=200))

    def deck(self, players: int) -> Cards:
        return pack(copies=2, jokers=4) if self.options["decks"] == "2" else pack()

    def slots(self, state: State) -> tuple[Kind | None, ...]:
        return (None,)

    def must_discard_last(self) -> bool:
        return self.options["go-out"] == "discard"

    def _meld_rules(self) -> MeldRules:
        return MeldRules(high_ace=self.options["aces"] == "high-or-low")

    def _new_stock(self, state: State) -> Cards:
        return state.discard[:0:-1] if self.options["refill"] == "turn" else super()._new_stock(state)

    def _lay(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal:
        return self._put_down_one(state, rows)

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from super()._candidates(state)
        if state.phase is Phase.PLAY:
            yield from (Lay((meld.cards,)) for meld in all_melds(state.hand, self.meld_rules))

    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        if ender is None:
            return self._finish(state, Ending.NO_WINNER)
        hands = tuple(hand for hand in counts if hand.seat != ender)
        gained = Sum(Part.POINTS, ender, tuple(Term(hand.total, Part.HAND, hand.seat) for hand in hands))
        sums = (*hands, gained) if len(hands) > 1 else hands
        return self._finish(state, Ending.WENT_OUT, (ender,), {ender: gained.total}, sums)
