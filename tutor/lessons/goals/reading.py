"""The goals by the names that a lesson file gives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.goals import ending, melds, turn
from tutor.lessons.goals.goal import Goal, Miss, TaskSoFar, all_of, any_of, did, to_do
from tutor.lessons.named_values import Reader, alone, is_number, read_named, some_cards, word
from tutor.rules import fields
from tutor.rules.game import Did
from tutor.rules.moves import Done
from tutor.words.language import N_


def read_goal(written: object) -> Goal:
    """Every goal that is named must be met. Raises `Malformed`."""
    return all_of(_some(read_named(written, GOALS)))


@dataclass(frozen=True, slots=True)
class NamedGoal:
    """A goal that remembers how it was written, so that it can be shown in pictures."""

    goal: Goal
    named: Mapping[str, object] = field(compare=False)

    def __call__(self, task: TaskSoFar) -> Miss | None:
        return self.goal(task)


def read_named_goal(written: object) -> NamedGoal:
    return NamedGoal(read_goal(written), dict(_parts(written)))


class Shortcuts(NamedTuple):
    """What is known of a goal that spares a search from trying every move."""

    coach_decides: bool  # the coach's play meets it whenever any play does
    must_play: Cards  # tiles that it cannot be met without
    only_new_melds: bool  # adding to the melds that are on the table is of no help


def shortcuts_for(written: object) -> Shortcuts:
    """`written` is a valid goal."""
    parts = _parts(written)
    tiles = [some_cards(value) for name, value in parts if name == "played" and not _is_an_amount(value)]
    names = {name for name, _value in parts}
    return Shortcuts(
        coach_decides=not tiles and names <= {"went-out", "won", "opened", "played"},
        must_play=max(tiles, key=len, default=()),
        only_new_melds=names == {"laid"},
    )


def _parts(written: object) -> list[tuple[str, object]]:
    def reader(name: str) -> Reader[tuple[str, object]]:
        return lambda value: (name, value)

    return read_named(written, {name: reader(name) for name in GOALS})


def _is_an_amount(value: object) -> bool:
    return is_number(value) or word(value) in ("", "any", "most")


def _some(goals: list[Goal]) -> list[Goal]:
    if not goals:
        raise Malformed("Name a goal, like “goal: drew”.")
    return goals


def _either(written: object) -> Goal:
    several = isinstance(written, list)
    return any_of(_some(list(fields.each(read_goal)(written)) if several else read_named(written, GOALS)))


def _done(task: TaskSoFar) -> Miss | None:
    return None if task.first(Done) else to_do(N_("Press Done when you have nothing more to add."))


GOALS: dict[str, Reader[Goal]] = {
    "dealt": turn.dealt,
    "turned-up": alone(did(Did.TURNED_UP, N_("Finish the deal, and turn up a card."))),
    "drew": alone(turn.drew),
    "took": alone(turn.took),
    "drew-or-took": alone(turn.drew_or_took),
    "bought": alone(turn.bought),
    "passed": alone(turn.passed),
    "laid": melds.laid,
    "added": melds.added,
    "swapped": alone(melds.swapped),
    "discarded": turn.discarded,
    "keeps": turn.keeps,
    "turn-ended": alone(turn.turn_ended),
    "declared": alone(did(Did.DECLARED, N_("You can show a winning hand!"))),
    "went-out": alone(ending.went_out),
    "won": alone(ending.won),
    "scored": ending.points,
    "round-over": alone(ending.round_over),
    "knocked": alone(did(Did.KNOCKED, N_("You can knock this turn!"))),
    "gin": alone(ending.gin),
    "deadwood": ending.deadwood,
    "laid-off": lambda value: alone(melds.laid_off)("" if word(value) == "all" else value),
    "done": alone(_done),
    "opened": alone(melds.opened),
    "played": melds.played,
    "rearranged": alone(melds.rearranged),
    "freed-joker": alone(melds.freed_joker),
    "either": _either,
}
