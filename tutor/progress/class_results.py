"""What a whole class has done, read once: each pupil's results, and the commonest mistakes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.progress.child import Child
from tutor.progress.first_tries import FirstTries
from tutor.progress.names import distinct_names
from tutor.progress.store import Store


@dataclass(frozen=True, slots=True)
class Pupil:
    """`name` tells namesakes apart. `mistakes` counts every time, the commonest first."""

    child: Child
    name: str
    stars: Mapping[str, int]
    first_tries: Mapping[str, FirstTries]
    mistakes: Mapping[str, int]

    @property
    def lessons(self) -> set[str]:
        """Those that are begun or finished."""
        return {*self.stars, *self.first_tries}


class CommonMistake(NamedTuple):
    """`pupils` begins with the one who made it most often."""

    code: str
    pupils: list[Pupil]
    times: int


def pupils_of(store: Store) -> list[Pupil]:
    children = store.children()
    names, pupils = distinct_names(children), []
    for child in children:
        progress = store.progress_of(child)
        commonest = sorted(progress.mistakes(), key=lambda mistake: -mistake.times)
        mistakes = {code: times for code, times, _weight in commonest if times > 0}
        pupils.append(Pupil(child, names[child.id], progress.stars(), progress.first_tries(), mistakes))
    return pupils


def common_mistakes(pupils: Sequence[Pupil]) -> list[CommonMistake]:
    """By how many made each, so that one pupil's fifty slips do not come before half the class's one."""
    found = []
    for code in sorted({code for pupil in pupils for code in pupil.mistakes}):
        who = sorted((p for p in pupils if code in p.mistakes), key=lambda p: -p.mistakes[code])
        found.append(CommonMistake(code, who, sum(pupil.mistakes[code] for pupil in who)))
    return sorted(found, key=lambda mistake: (-len(mistake.pupils), -mistake.times))


def percent_right(tries: Iterable[FirstTries]) -> int | None:
    """Of the tasks that were tried. None if there are none."""
    counts = [(each.right_count, each.tried_count) for each in tries]
    tried = sum(tried for _right, tried in counts)
    return round(100 * sum(right for right, _tried in counts) / tried) if tried else None


def tasks_in(lesson: str, pupils: Iterable[Pupil]) -> int | None:
    """How many tasks the lesson had for those who finished it. None if nobody has."""
    finished = (p.first_tries[lesson] for p in pupils if lesson in p.stars and lesson in p.first_tries)
    return max((tries.tried.bit_length() for tries in finished), default=None)
