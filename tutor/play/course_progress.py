"""A child's way through the courses: which lesson is next, and which game they have reached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.lessons import library
from tutor.lessons.library import BUILT_IN, COURSES, OWN, Entry
from tutor.rules.games import GAMES


@dataclass(frozen=True, slots=True)
class GameStop:
    """A stop that is a whole round. With no `deal` it has the game's usual number of cards."""

    cards: int
    players: int = 2
    deal: str | None = None


GAME_STOPS = {
    "kids/game-three": GameStop(3, deal="3"),
    "kids/game-run": GameStop(3, deal="3"),
    "kids/game-six": GameStop(6, deal="6"),
    "kids/game-seven": GameStop(7, players=3, deal="7"),
    "kids/round": GameStop(10),
    "basic/round": GameStop(7, players=3),
    "gin/round": GameStop(10),
    "liverpool/round": GameStop(10, players=3),
    "rummikub/round": GameStop(14),
}


@dataclass(frozen=True, slots=True)
class CourseProgress:
    """`lesson` was the last to be opened. It was left at `step`, which is 0 once it is finished."""

    stars: Mapping[str, int]
    lesson: str = ""
    step: int = 0

    @property
    def course(self) -> str:
        """Where the child is."""
        course = self.lesson.partition("/")[0]
        return course if course in (*BUILT_IN, OWN) else COURSES[0]

    def step_in(self, entry: Entry) -> int:
        return self.step if entry.id == self.lesson else 0

    def next_among(self, stops: Sequence[Entry]) -> Entry | None:
        """The lesson that was left half-way, or else the first unfinished one after the last finished.

        A lesson that was only looked into counts for nothing.
        """
        ids = [stop.id for stop in stops]
        if self.lesson in ids and self.step:
            return stops[ids.index(self.lesson)]
        done = [at for at, id in enumerate(ids) if id in self.stars]
        here = next((at for at in done if ids[at] == self.lesson), max(done, default=0))
        return next((stop for stop in (*stops[here:], *stops) if stop.id not in self.stars), None)

    def beyond(self, course: str) -> str | None:
        """The course that this one leads on to: the next that is not finished."""
        after = COURSES.index(course) + 1 if course in COURSES else 0
        others = (other for other in COURSES[after:] + COURSES if other != course)
        return next((c for c in others if any(e.id not in self.stars for e in library.entries(c))), None)

    def game_reached(self) -> GameStop:
        """The last game of the children's course that the child has come to, or else its first."""
        stops = library.entries(COURSES[0])
        coming = self.next_among(stops)
        far = max(at for at, stop in enumerate(stops) if stop.id in self.stars or stop == coming)
        games = [GAME_STOPS[stop.id] for stop in stops[: far + 1] if stop.id in GAME_STOPS]
        return games[-1] if games else GAME_STOPS["kids/game-three"]


def game_of(course: str) -> str:
    """What is practised after a course. One that is no game's own builds on plain rummy."""
    return course if course in GAMES else "basic"
