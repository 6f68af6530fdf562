"""Making a puzzle, finding a win, and the puzzle of the day."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from tutor.coach.puzzles.deck import Deck, NoSuchCards
from tutor.coach.puzzles.family import Family, Line, having_drawn
from tutor.coach.puzzles.laying import Laying
from tutor.coach.puzzles.tiles import Tiles
from tutor.coach.puzzles.whole_hand import WholeHand
from tutor.rules.game import Game, Phase, State
from tutor.rules.games import GAMES
from tutor.rules.moves import Take

_LEVEL_BY_WEEKDAY = (3, 3, 3, 4, 4, 4, 5)


class PuzzleId(NamedTuple):
    """The same three give the same puzzle everywhere."""

    game: str
    level: int
    seed: int


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The first seat wins the round with `solution`, which draws no hidden card."""

    state: State
    solution: Line


class PuzzleMaker:
    """Makes one puzzle in short pieces. Each try has a seed of its own, so two threads may work at once."""

    def __init__(self, wanted: PuzzleId) -> None:
        self.wanted = wanted
        self.puzzle: Puzzle | None = None
        self._game = GAMES[wanted.game]()
        self._tried = 0
        self._found: State | None = None

    def work(self) -> None:
        """Does the next piece: some tries, or the proof of the one that was of the right level."""
        if state := self._found:
            solution = winning_line(state)
            assert solution, f"{self.wanted} cannot be won"
            self.puzzle = Puzzle(state, solution)
            return
        family, (game, level, seed) = family_of(self._game), self.wanted
        tries = range(self._tried, self._tried + family.tries_at_a_time)
        for number in tries:
            with suppress(NoSuchCards):
                if state := family.propose(Deck(self._game, f"{game}/{level}/{seed}/{number}"), level):
                    self._found = state
                    return
        self._tried = tries.stop

    def finish(self) -> Puzzle:
        while self.puzzle is None:
            self.work()
        return self.puzzle


def make_puzzle(wanted: PuzzleId) -> Puzzle:
    return PuzzleMaker(wanted).finish()


def puzzle_of_the_day(day: date) -> PuzzleId:
    """The games take turns, and the week gets harder. The seed is the date, as in 20270517."""
    game = list(GAMES)[day.toordinal() % len(GAMES)]
    return PuzzleId(game, _LEVEL_BY_WEEKDAY[day.weekday()], int(f"{day:%Y%m%d}"))


def family_of(game: Game) -> Family:
    return Tiles() if game.rearranges else Laying() if game.has_table else WholeHand()


@lru_cache(maxsize=16)
def winning_line(state: State) -> Line | None:
    """Moves that win the round in this turn with no hidden card, played through by the rules."""
    line = family_of(state.game).win(having_drawn(state))
    if line is None:
        return None
    line = (Take(), *line) if state.phase is Phase.DRAW else line
    end = state
    for move in line:
        after = state.game.play(end, move)
        assert isinstance(after, State), f"{move} was refused: {after}"
        end = after
    assert end.outcome and end.outcome.winners == (state.turn,)
    return line
