"""A child's way through the courses: each is its lessons and then a match, and Continue leads along it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutor.lessons import library
from tutor.lessons.library import COURSES, OWN, Entry
from tutor.rules.games import GAMES


@dataclass(frozen=True, slots=True)
class Stop:
    """With no `entry` it is the match that ends a course."""

    course: str
    entry: Entry | None = None


@dataclass(frozen=True, slots=True)
class CourseProgress:
    """`lesson` was the last to be opened. It was left at `step`, which is 0 once it is finished."""

    stars: Mapping[str, int]
    games_played: Collection[str] = ()
    lesson: str = ""
    step: int = 0

    @property
    def course(self) -> str:
        """Where the child is."""
        course = self.lesson.partition("/")[0]
        return course if course in (*COURSES, OWN) else COURSES[0]

    def is_done(self, stop: Stop) -> bool:
        return stop.entry.id in self.stars if stop.entry else game_of(stop.course) in self.games_played

    def step_in(self, entry: Entry) -> int:
        return self.step if entry.id == self.lesson else 0

    def next_among(self, stops: list[Stop]) -> Stop | None:
        """The lesson that was left, or else the first stop from there on, and round, that is not done."""
        here = next(
            (at for at, stop in enumerate(stops) if stop.entry and stop.entry.id == self.lesson), None
        )
        if here is not None and self.step:
            return stops[here]
        return next((stop for stop in stops[here or 0 :] + stops if not self.is_done(stop)), None)

    def beyond(self, course: str) -> Stop:
        """Where to go from a finished course: on to one that is not, or else to another match."""
        after = COURSES.index(course) + 1 if course in COURSES else 0
        found = (self.next_among(stops_of(other)) for other in COURSES[after:] + COURSES)
        return next(filter(None, found), Stop(course))


def stops_of(course: str) -> list[Stop]:
    return [*(Stop(course, entry) for entry in library.entries(course)), Stop(course)]


def game_of(course: str) -> str:
    """What is practised after a course. One that is no game's own builds on plain rummy."""
    return course if course in GAMES else "basic"
