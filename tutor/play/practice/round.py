"""A round in progress is a start and a list of moves."""

from tutor.cards.card import Cards, without
from tutor.cards.refusal import Refusal
from tutor.coach.review import Played
from tutor.rules import dealing
from tutor.rules.game import Phase, State
from tutor.rules.match import dealt
from tutor.rules.moves import Move


class Round:
    """A round's start and its `plays`. The deal follows from the seed, so it is not among them."""

    def __init__(self, start: State) -> None:
        self._start = start
        self.plays: list[Played] = []

    @property
    def state(self) -> State:
        return self.plays[-1].after if self.plays else self._start

    @property
    def dealing(self) -> bool:
        return self.state.phase is Phase.DEAL

    def deal_one(self) -> None:
        after = dealing.play(self._start, dealing.next_move(self._start))
        assert isinstance(after, State)
        self._start = after

    def deal_all(self) -> None:
        self._start = dealt(self._start)

    def attempt(self, move: Move) -> Played | Refusal:
        """The result of `move`, or its refusal, without making it."""
        after = self.state.game.play(self.state, move)
        return after if isinstance(after, Refusal) else Played(self.state, move, after)

    def legal(self, move: Move) -> Played:
        """The result of a move that is known to be legal, without making it."""
        played = self.attempt(move)
        assert isinstance(played, Played), f"the coach's {move} was refused: {played}"
        return played

    def undo_point(self, seat: int) -> int | None:
        """Where `seat`'s last move is among the plays, unless a hidden card has been seen since."""
        for index in reversed(range(len(self.plays))):
            played = self.plays[index]
            if played.after.over or without(_in_sight(played.after, seat), _in_sight(played.before, seat)):
                return None
            if played.seat == seat:
                return index
        return None


def _in_sight(state: State, seat: int) -> Cards:
    return sum((meld.cards for meld in state.table), state.hands[seat] + state.discard)
