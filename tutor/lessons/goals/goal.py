"""The `Goal` type: a function from the learner's moves to what is still missing, if anything."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from tutor.cards.card import Cards
from tutor.cards.work_limit import spend
from tutor.lessons.text import Text
from tutor.rules.game import Did, Event, State
from tutor.rules.moves import Move
from tutor.words.language import _
from tutor.words.markup import chips

LEARNER_SEAT = 0


class Made(NamedTuple):
    before: State
    move: Move
    after: State


@dataclass(frozen=True, slots=True)
class TaskSoFar:
    """The learner's moves in this task, and the table as it is now."""

    made: tuple[Made, ...]
    now: State

    @property
    def hand(self) -> Cards:
        return self.now.hands[LEARNER_SEAT]

    def events(self, *dids: Did) -> Iterator[Event]:
        for made in self.made:
            yield from (event for event in made.after.events_since(made.before) if event.did in dids)

    def first(self, *kinds: type) -> Made | None:
        return next((made for made in self.made if isinstance(made.move, kinds)), None)


class Severity(IntEnum):
    TO_DO = 1  # the words say what is left to do
    ASTRAY = 2  # they say what was wrong with a move, which another move may yet make up for
    LOST = 3  # and nothing can


@dataclass(frozen=True, slots=True)
class Miss:
    severity: Severity
    words: Text
    faults: Cards = ()
    skill: str | None = None


Goal = Callable[[TaskSoFar], Miss | None]


def saying(template: str, **values: Cards | int) -> Text:
    return lambda: _(template).format(
        **{name: chips(value) if isinstance(value, tuple) else value for name, value in values.items()}
    )


def to_do(template: str, skill: str | None = None, **values: Cards | int) -> Miss:
    return Miss(Severity.TO_DO, saying(template, **values), skill=skill)


def astray(template: str, skill: str | None = None, cards: Cards = (), **values: Cards | int) -> Miss:
    return Miss(Severity.ASTRAY, saying(template, cards=cards, **values), cards, skill)


def lost(template: str, skill: str | None = None, cards: Cards = (), **values: Cards | int) -> Miss:
    return Miss(Severity.LOST, saying(template, cards=cards, **values), cards, skill)


def all_of(goals: Sequence[Goal]) -> Goal:
    def goal(task: TaskSoFar) -> Miss | None:
        spend(5 * len(goals) * (1 + len(task.made)))
        return max(filter(None, (each(task) for each in goals)), key=lambda miss: miss.severity, default=None)

    return goal


def any_of(goals: Sequence[Goal]) -> Goal:
    def goal(task: TaskSoFar) -> Miss | None:
        spend(5 * len(goals) * (1 + len(task.made)))
        misses = [miss for each in goals if (miss := each(task))]
        return min(misses, key=lambda miss: miss.severity) if len(misses) == len(goals) else None

    return goal


def did(what: Did, template: str) -> Goal:
    return lambda task: None if any(task.events(what)) else to_do(template)
