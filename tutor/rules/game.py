"""The one interface that every game has. Nothing outside `rules` and `coach` asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from tutor.cards.arrange import Arrangement, best_arrangement
from tutor.cards.card import Card, Cards, without
from tutor.cards.meld import Kind, Meld, MeldRules, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.rules import dealing
from tutor.rules.moves import DealTo, Move, TurnUp
from tutor.rules.options import Option, choose
from tutor.rules.outcome import Ending, Outcome, Sum, face_value
from tutor.rules.state import Phase, State


class TurnStep(StrEnum):
    """The steps of a turn, as they are shown."""

    DRAW = "draw"
    LAY = "lay"
    DISCARD = "discard"
    PLAY_TILES = "play-tiles"
    DRAW_INSTEAD = "draw-instead"
    PASS_INSTEAD = "pass-instead"
    LAY_OFF = "lay-off"


@dataclass(frozen=True, slots=True)
class Length:
    """A match ends after round `rounds`, or when somebody has `target`. 0 is no such limit."""

    rounds: int = 0
    target: int = 0


class Game(ABC):
    """A game with its house rules chosen."""

    name: ClassVar[str]
    players: ClassVar[range]
    offered: ClassVar[tuple[Option, ...]]
    steps: ClassVar[tuple[TurnStep, ...]]
    lengths: ClassVar[tuple[Length, ...]]  # the usual one first
    tiles: ClassVar[bool] = False
    has_discards: ClassVar[bool] = True
    has_table: ClassVar[bool] = True  # melds lie on the table during play
    has_points: ClassVar[bool] = True
    rearranges: ClassVar[bool] = False  # a turn hands in the whole table
    lowest_wins: ClassVar[bool] = False
    last_round: ClassVar[int | None] = None  # when each round has rules of its own
    has_contracts: ClassVar[bool] = False  # a player's first melds must be the round's `contract`
    opening: ClassVar[int] = 0  # what a player's first melds must be worth

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = choose(self.offered, options or {})
        self.meld_rules = self._meld_rules()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.name, self.options) == (other.name, other.options)

    def __hash__(self) -> int:
        return hash((self.name, *self.options.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.options})"

    def play(self, state: State, move: Move) -> State | Refusal:
        """The state after `move`, made by whoever is to act, or why it may not be made."""
        if state.over:
            return Refusal(Code.ROUND_OVER)
        if state.phase is Phase.DEAL:
            return dealing.play(state, move)
        if isinstance(move, DealTo | TurnUp):
            return Refusal(Code.DEAL_IS_OVER)
        return self._play(state, move)

    def legal_moves(self, state: State) -> Iterator[Move]:
        """The legal moves, lazily, less those that rearrange the table. Never empty in a live round."""
        if state.phase is Phase.DEAL:
            return iter([dealing.next_move(state)])
        return (move for move in self._candidates(state) if isinstance(self.play(state, move), State))

    @abstractmethod
    def deck(self, players: int) -> Cards: ...

    @abstractmethod
    def hand_size(self, players: int, round_: int) -> int: ...

    @abstractmethod
    def begin_turn(self, state: State) -> State: ...

    def begin_round(self, state: State) -> State:
        return self.begin_turn(state)

    def value(self, card: Card) -> int:
        """What the card counts when it is left in a hand."""
        return face_value(card)

    def arrange(self, hand: Cards) -> Arrangement:
        """The hand as melds, with the least value left loose."""
        return best_arrangement(hand, self.meld_rules, self.value)

    def contract(self, round_: int) -> tuple[Kind, ...]:
        """The melds that a player must lay down first, in a game that `has_contracts`."""
        return ()

    def why_no_win(self, hand: Cards) -> Refusal | None:
        """What keeps `hand` from being all melds, in a game that can say more than which cards are loose."""
        return None

    def standings(self, state: State) -> tuple[int, ...]:
        """What decides the match, for each seat, when a round is over."""
        assert state.outcome
        return state.outcome.totals if self.has_points else rounds_won(state)

    # What a table has to offer the player who is to act.

    def slots(self, state: State) -> tuple[Kind | None, ...]:
        """The melds that one `Lay` is made of. None is either kind."""
        return ()

    def answers(self, state: State) -> tuple[Move, ...]:
        """The moves that need no card, and so get a button."""
        return ()

    def closing(self, card: Card) -> Move | None:
        """The move that discards `card` and shows the hand (a declaration or a knock), if the game has one."""
        return None

    def variants(self, state: State, move: Move) -> tuple[Move, ...]:
        """The ways to make `move`, when there are several for the player to choose from."""
        return ()

    def running_sum(self, state: State, seat: int, rows: tuple[Cards, ...]) -> Sum | None:
        """The sum that `seat` should keep an eye on, with `rows` on the table."""
        return None

    def aim(self, sum_: Sum) -> int | None:
        """The limit or the least that a `running_sum` must reach."""
        return None

    def seconds(self) -> int:
        """The time for a turn, or 0."""
        return 0

    @abstractmethod
    def _meld_rules(self) -> MeldRules: ...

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


def rounds_won(state: State) -> tuple[int, ...]:
    winners = state.outcome.winners if state.outcome else ()
    return tuple(won + (seat in winners) for seat, won in enumerate(state.won))
