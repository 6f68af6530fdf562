"""What every game is built on: the deal before play, reading melds, and finishing a round."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tutor.cards.card import Cards, without
from tutor.cards.meld import Meld, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend
from tutor.rules import dealing
from tutor.rules.game import Game, Phase, State
from tutor.rules.moves import DealTo, Move, TurnUp
from tutor.rules.outcome import Ending, Outcome, Sum


class BaseGame(Game):
    def play(self, state: State, move: Move) -> State | Refusal:
        spend(20 + len(state.table) + len(state.hand) // 2 + len(state.log) // 250)
        if state.over:
            return Refusal(Code.ROUND_OVER)
        if state.phase is Phase.DEAL:
            return dealing.play(state, move)
        if isinstance(move, DealTo | TurnUp):
            return Refusal(Code.DEAL_IS_OVER)
        return self._play(state, move)

    def legal_moves(self, state: State) -> Iterator[Move]:
        if state.phase is Phase.DEAL:
            return iter([dealing.next_move(state)])
        return (move for move in self._candidates(state) if isinstance(self.play(state, move), State))

    @abstractmethod
    def _play(self, state: State, move: Move) -> State | Refusal: ...

    @abstractmethod
    def _candidates(self, state: State) -> Iterator[Move]: ...

    def _read_melds(self, rows: tuple[Cards, ...]) -> tuple[Meld, ...] | Refusal:
        melds = []
        for row in rows:
            meld = read_meld(row, self.meld_rules)
            if isinstance(meld, Refusal):
                return meld
            melds.append(meld)
        return tuple(melds)

    def _finish(
        self,
        state: State,
        ending: Ending,
        winners: tuple[int, ...] = (),
        points: Mapping[int, int] | None = None,
        sums: tuple[Sum, ...] = (),
    ) -> State:
        each = tuple((points or {}).get(seat, 0) for seat in state.seats)
        totals = tuple(score + gained for score, gained in zip(state.scores, each, strict=True))
        return replace(
            state, phase=Phase.OVER, taken=None, outcome=Outcome(ending, winners, each, totals, sums)
        )


def not_held(cards: Cards, held: Cards) -> Refusal | None:
    """Why `cards` cannot all come from `held`, if so."""
    missing = without(cards, held)
    absent = tuple(card for card in missing if card not in held)
    if absent:
        return Refusal(Code.NOT_HELD, absent)
    return Refusal(Code.CARD_IN_TWO_MELDS, tuple(dict.fromkeys(missing))) if missing else None
