"""What `rummy-tutor check` looks for in a plan."""

from collections.abc import Iterator
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.lessons import checker, library
from tutor.lessons.document import read_document
from tutor.lessons.entry import OWN, Entry
from tutor.lessons.plans.loader import plan_in
from tutor.lessons.plans.model import GroupsPart, Plan
from tutor.lessons.problems import Broken, Caution, Problem

LONGEST_PLAN = 90  # minutes: a double lesson
_LEAST_FOR_A_GAME = 3  # minutes


def check_plan(entry: Entry, lessons_folder: Path) -> list[Problem]:
    """Its own problems, and then those of the teacher's own lessons in it."""
    try:
        document = read_document(entry.path)
        plan = plan_in(document, entry, lessons_folder)
    except Broken as broken:
        return broken.problems
    faults = [*_doubtful_minutes(plan), *checker.translation_faults(entry, document)]
    problems = Broken(map(document.problem, faults)).problems
    return problems + [each for lesson in _own(plan) for each in checker.check(lesson)]


def try_lessons(plan: Plan) -> None:
    """Raises `Broken` for an own lesson that cannot be played, before a class is waiting for it."""
    for lesson in _own(plan):
        library.load(lesson)


def _own(plan: Plan) -> list[Entry]:
    return [lesson for lesson in plan.lessons if lesson.course == OWN]


def _doubtful_minutes(plan: Plan) -> Iterator[Malformed]:
    if plan.minutes > LONGEST_PLAN:
        yield Caution(
            "The parts add up to {minutes} minutes, which is more than a double lesson.", minutes=plan.minutes
        ).under("parts")
    for index, part in enumerate(plan.parts):
        if plan.minutes and not part.minutes:
            yield Caution("This part has no “minutes”, so the plan seems shorter than it is.").under(
                "parts", index
            )
        elif isinstance(part, GroupsPart) and part.table and part.minutes < _LEAST_FOR_A_GAME:
            yield Caution("That is hardly time to shuffle and deal. Give the groups more minutes.").under(
                "parts", index, "minutes"
            )
