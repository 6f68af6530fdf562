"""`State`, a round at one moment, and `Game`, the interface of every game. Each refers to the other.

A state is frozen, so undo, saving and replay are all a start and a list of moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Self, TypeVar

from tutor.cards.arrange import Arrangement, good_arrangement
from tutor.cards.card import Card, Cards, without
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Kind, Meld, MeldRules
from tutor.cards.refusal import Refusal
from tutor.rules.moves import Move
from tutor.rules.options import Option, choose
from tutor.rules.outcome import Outcome, Part, Sum, count, face_value

T = TypeVar("T")


class Phase(StrEnum):
    DEAL = "deal"
    OFFER = "offer"  # gin's first card, to take or pass
    DRAW = "draw"
    BUY = "buy"  # Liverpool: the first seat in `asking` answers
    PLAY = "play"  # after drawing; the whole of a Rummikub turn
    LAY_OFF = "lay-off"  # gin: the other player has knocked
    OVER = "over"


class Did(StrEnum):
    TURNED_UP = "turned-up"
    DREW = "drew"
    TOOK = "took"
    LAID = "laid"
    ADDED = "added"
    SWAPPED = "swapped"  # the card for a joker
    DISCARDED = "discarded"
    DECLARED = "declared"
    KNOCKED = "knocked"
    BOUGHT = "bought"
    PASSED = "passed"
    PLAYED_TILES = "played-tiles"
    REFILLED = "refilled"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everybody at the table saw, so it never names a hidden card."""

    did: Did
    seat: int
    cards: Cards = ()
    in_contract: bool = False  # of a meld that was laid


@dataclass(frozen=True, slots=True)
class Length:
    """A match ends after round `rounds`, or when somebody has `target`. 0 is no such limit."""

    rounds: int = 0
    target: int = 0


@dataclass(frozen=True)
class State:
    """Seats count from 0, clockwise. Piles have their top card first."""

    game: "Game"
    hands: tuple[Cards, ...]
    stock: Cards
    discard: Cards
    table: tuple[Meld, ...]
    phase: Phase
    turn: int
    dealer: int
    buys: tuple[int, ...]
    scores: tuple[int, ...]
    won: tuple[int, ...]
    seed: int = 0
    round: int = 1
    refills: int = 0
    down: frozenset[int] = frozenset()
    taken: Card | None = None  # may not be discarded this turn
    discarder: int | None = None  # of the top discard
    asking: tuple[int, ...] = ()
    passes: int = 0
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    length: Length | None = None  # of the match, where one is agreed

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def actor(self) -> int:
        """The seat that is to act, which is not the one in turn while a card is for sale."""
        return self.asking[0] if self.asking else self.turn

    @property
    def hand(self) -> Cards:
        return self.hands[self.actor]

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def hands_shown(self) -> bool:
        """Whether everybody has put their cards face up."""
        return self.over or self.phase is Phase.LAY_OFF

    @property
    def target(self) -> int:
        """The score that ends the match: the agreed one, or else the game's usual. 0 is none."""
        return (self.length or self.game.lengths[0]).target

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat `steps` clockwise from `seat`."""
        return (seat + steps) % len(self.hands)

    def with_(self, **changes: object) -> Self:
        """As `dataclasses.replace`, but several times as quick and unchecked. For what searches repeat."""
        changed = object.__new__(type(self))
        object.__setattr__(changed, "__dict__", self.__dict__ | changes)
        return changed

    def gaining(self, seat: int, cards: Cards) -> Self:
        return self.with_(hands=with_item(self.hands, seat, self.hands[seat] + cards))

    def losing(self, cards: Cards) -> Self:
        return self.with_(hands=with_item(self.hands, self.actor, without(self.hand, cards)))

    def logging(self, did: Did, cards: Cards = (), in_contract: bool = False) -> Self:
        return self.with_(log=(*self.log, Event(did, self.actor, cards, in_contract)))

    def events_since(self, earlier: "State") -> tuple[Event, ...]:
        return self.log[len(earlier.log) :]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class TurnStep(StrEnum):
    """The steps of a turn, as they are shown."""

    DRAW = "draw"
    LAY = "lay"
    DISCARD = "discard"
    PLAY_TILES = "play-tiles"
    DRAW_INSTEAD = "draw-instead"
    PASS_INSTEAD = "pass-instead"
    LAY_OFF = "lay-off"


class Game(ABC):
    """A game with its house rules chosen."""

    name: ClassVar[str]
    players: ClassVar[range]
    offered: ClassVar[tuple[Option, ...]]
    steps: ClassVar[tuple[TurnStep, ...]]
    lengths: ClassVar[tuple[Length, ...]]  # the usual one first
    tiles: ClassVar[bool] = False
    for_the_youngest: ClassVar[bool] = False  # played at a table that needs no reading
    has_discards: ClassVar[bool] = True
    has_table: ClassVar[bool] = True  # melds lie on the table during play
    has_points: ClassVar[bool] = True
    rearranges: ClassVar[bool] = False  # a turn hands in the whole table
    lowest_wins: ClassVar[bool] = False
    last_round: ClassVar[int | None] = None  # when each round has rules of its own
    has_contracts: ClassVar[bool] = False  # a player's first melds must be the round's `contract`
    opening: ClassVar[int] = 0  # what a player's first melds must be worth
    left_over: ClassVar[Part] = Part.HAND  # what the cards that count at the end of a round are called
    counts_when_nobody_is_out: ClassVar[bool] = False  # the hands are counted in such a round too
    match_bonuses: ClassVar[bool] = False  # points are added when the match ends
    may_keep: ClassVar[int] = 0  # the most that those of the player who ends the round may count

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = choose(self.offered, options or {})
        self.meld_rules = self._meld_rules()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.name, self.options) == (other.name, other.options)

    def __hash__(self) -> int:
        return hash((self.name, *self.options.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.options})"

    @abstractmethod
    def play(self, state: State, move: Move) -> State | Refusal:
        """The state after `move`, made by whoever is to act, or why it may not be made."""

    @abstractmethod
    def legal_moves(self, state: State) -> Iterator[Move]:
        """The legal moves, lazily, less those that rearrange the table. Never empty in a live round."""

    @abstractmethod
    def deck(self, players: int) -> Cards: ...

    @abstractmethod
    def hand_size(self, players: int, round_: int) -> int: ...

    @abstractmethod
    def begin_turn(self, state: State) -> State: ...

    @abstractmethod
    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        """Ends the round, given each seat's `counted` cards. It looks at no card in `state`.

        `ender` went out, declared or knocked. It is None if nobody did.
        """

    def showdown(self, state: State, ender: int | None, melds: tuple[Meld, ...] = ()) -> State:
        """Ends the round with the hands as they are. `melds` are any that a knocker has chosen to show."""
        return self.score(state, ender, tuple(self.counted(*each) for each in enumerate(state.hands)))

    def counted(self, seat: int, cards: Cards) -> Sum:
        return count(self.left_over, seat, cards, self.value)

    def check_players(self, count: int) -> None:
        """Raises `Malformed` unless so many can play."""
        lowest, highest = self.players[0], self.players[-1]
        if count != lowest == highest:
            raise Malformed("This game is for exactly {count} players.", count=lowest)
        if count not in self.players:
            raise Malformed("This game is for {lowest} to {highest} players.", lowest=lowest, highest=highest)

    def begin_round(self, state: State) -> State:
        return self.begin_turn(state)

    def value(self, card: Card) -> int:
        """What the card counts when it is left in a hand."""
        return face_value(card)

    def arrange(self, hand: Cards) -> Arrangement:
        """The hand as melds, with the least value left loose."""
        return good_arrangement(hand, self.meld_rules, self.value)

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
        """The move that discards `card` and shows the hand (to declare or knock), if the game has one."""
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

    def swaps_jokers(self) -> bool:
        """Whether a joker on the table may be taken into the hand, for the card that it stands for."""
        return False

    def buys_open(self, state: State, seat: int) -> int | None:
        """How many more times `seat` may buy in this round. None if nobody buys, or there is no limit."""
        return None

    def seconds(self) -> int:
        """The time for a turn, or 0."""
        return 0

    @abstractmethod
    def _meld_rules(self) -> MeldRules: ...


def rounds_won(state: State) -> tuple[int, ...]:
    winners = state.outcome.winners if state.outcome else ()
    return tuple(won + (seat in winners) for seat, won in enumerate(state.won))
