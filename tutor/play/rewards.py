"""What a child has earned: hats and card backs for stars, diplomas for courses, trophies on the ladder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from tutor.lessons import library
from tutor.lessons.library import COURSES
from tutor.play.ladder.record import RUNGS, LadderRecord, Rung


class RewardKind(StrEnum):
    """The values are stored."""

    HAT = "hat"
    BACK = "back"
    DIPLOMA = "diploma"
    TROPHY = "trophy"


class Reward(NamedTuple):
    """A diploma's `name` is its course, and a trophy's is that of its `Rung`."""

    kind: RewardKind
    name: str


class Outfit(NamedTuple):
    """The hat that a child's animal wears, and the back of the child's cards. Empty means none, and plain."""

    hat: str = ""
    back: str = ""

    def having(self, reward: Reward) -> "Outfit":
        return Outfit(
            reward.name if reward.kind is RewardKind.HAT else self.hat,
            reward.name if reward.kind is RewardKind.BACK else self.back,
        )


class Steps(NamedTuple):
    """The way to a reward: stars, lessons for a diploma, or one won match for a trophy."""

    done: int
    left: int


# Each of the first lessons earns something, and there is something left to earn in the sixth course.
# A number that has been released may fall but never rise, or a child would lose what it earned.
_HATS = {
    "party": 1, "bow": 8, "cap": 11, "bobble": 17, "straw": 20, "paper-boat": 26, "beret": 29,
    "souwester": 35, "wreath": 38, "chef": 46, "sailor": 50, "toadstool": 58, "propeller": 62, "nisse": 70,
    "cowboy": 74, "firefighter": 82, "student": 86, "strawberry": 94, "top-hat": 100, "pirate": 112,
    "jester": 118, "viking": 130, "cake": 136, "wizard": 148, "tiara": 154, "crown": 166,
}  # fmt: skip
_BACKS = {
    "ladybird": 5, "football": 14, "paws": 23, "ice-cream": 32, "knitted": 42, "whale": 54, "butterfly": 66,
    "dinosaur": 78, "rainbow": 90, "longship": 106, "rocket": 124, "aurora": 142, "diamond": 160,
}  # fmt: skip
STARS_FOR = {
    **{Reward(RewardKind.HAT, name): stars for name, stars in _HATS.items()},
    **{Reward(RewardKind.BACK, name): stars for name, stars in _BACKS.items()},
}
# In the order in which they are earned, and then the diplomas and trophies.
REWARDS = (
    *sorted(STARS_FOR, key=STARS_FOR.__getitem__),
    *(Reward(RewardKind.DIPLOMA, course) for course in COURSES),
    *(Reward(RewardKind.TROPHY, rung.name) for rung in RUNGS),
)


@dataclass(frozen=True, slots=True)
class Earnings:
    """`lessons` has the best stars that each lesson ever got. What has been `shown` is kept for good."""

    lessons: Mapping[str, int]
    rounds_won: int = 0
    drills: int = 0
    shown: frozenset[Reward] = frozenset()
    puzzle_stars: int = 0
    ladder: LadderRecord = field(default_factory=LadderRecord)

    @property
    def lesson_stars(self) -> int:
        return sum(self.lessons.values())

    @property
    def stars(self) -> int:
        """A won round, a finished drill and five gems from puzzles are a star each."""
        return self.lesson_stars + self.rounds_won + self.drills + self.puzzle_stars

    def stars_in(self, course: str) -> int:
        return sum(self.lessons.get(lesson, 0) for lesson in _lessons_of(course))

    def steps_to(self, reward: Reward) -> Steps:
        """Stars are counted from the last reward that has been reached."""
        if reward.kind is RewardKind.DIPLOMA:
            finished = [lesson in self.lessons for lesson in _lessons_of(reward.name)]
            return Steps(finished.count(True), finished.count(False))
        if reward.kind is RewardKind.TROPHY:
            return Steps(1, 0) if self.ladder.has_beaten(Rung.named(reward.name)) else Steps(0, 1)
        stars = self.stars
        reached = max((needed for needed in STARS_FOR.values() if needed <= stars), default=0)
        return Steps(stars - reached, max(0, STARS_FOR[reward] - stars))

    def has(self, reward: Reward) -> bool:
        return reward in self.shown or not self.steps_to(reward).left

    def earned(self) -> list[Reward]:
        return [reward for reward in REWARDS if self.has(reward)]

    def new(self) -> list[Reward]:
        return [reward for reward in self.earned() if reward not in self.shown]

    def next_of(self, *kinds: RewardKind) -> Reward | None:
        """The nearest that is not earned. Among diplomas, it is the course with most lessons done."""
        ahead = [reward for reward in REWARDS if reward.kind in kinds and not self.has(reward)]
        return max(ahead, key=lambda reward: self.steps_to(reward).done, default=None)


@cache
def _lessons_of(course: str) -> tuple[str, ...]:
    return tuple(entry.id for entry in library.entries(course))
