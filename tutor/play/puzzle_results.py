"""What a child's puzzles have given, and how the level follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

GEMS_FOR_A_STAR = 5
# A child's rating in a game has two steps for each level, but one for the first.
TOP_RATING = 8
_MISSES_TO_FALL = 3


class Solved(NamedTuple):
    game: str
    gems: int
    day: date | None = None  # if it was the puzzle of the day


@dataclass(frozen=True, slots=True)
class PuzzleResults:
    gems: int = 0
    solved: Mapping[str, int] = field(default_factory=dict)  # by game
    ratings: Mapping[str, int] = field(default_factory=dict)
    last_day: int = 0  # the ordinal of the latest puzzle of the day that was solved

    def level(self, game: str) -> int:
        return level_at(self.ratings.get(game, 0))

    def has_solved(self, day: date) -> bool:
        return self.last_day == day.toordinal()


def level_at(rating: int) -> int:
    return (rating + 3) // 2


def within_limits(rating: int) -> int:
    return min(max(rating, 0), TOP_RATING)


def rating_after(rating: int, misses: int, was_shown: bool) -> int:
    """Up for at most one miss, and down for many, or for being shown a move."""
    return within_limits(rating + (-1 if was_shown or misses >= _MISSES_TO_FALL else misses <= 1))
