"""The goals by the names that a lesson file gives them."""

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons.goals import ending, melds, turn
from tutor.lessons.goals.goal import Goal, Miss, TaskSoFar, all_of, any_of, did, to_do
from tutor.lessons.named_values import Reader, alone, is_number, read_named, some_cards, word
from tutor.rules import fields
from tutor.rules.moves import Done
from tutor.rules.state import Did
from tutor.words.language import N_


def read_goal(written: object) -> Goal:
    """Every goal that is named must be met. Raises `Malformed`."""
    return all_of(_some(read_named(written, GOALS)))


def is_met_by_best_play(written: object) -> bool:
    """Whether a valid goal asks only to get down or out, or for a number of tiles."""
    return all(
        name in ("went-out", "won", "opened") or (name == "played" and _is_an_amount(value))
        for name, value in _parts(written)
    )


def tiles_to_play(written: object) -> Cards:
    """Tiles that a valid goal names, and cannot be met without."""
    named = (value for name, value in _parts(written) if name == "played" and not _is_an_amount(value))
    return max(map(some_cards, named), key=len, default=())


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
