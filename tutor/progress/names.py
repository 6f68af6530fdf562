"""What children are called where several are listed, so that two Emmas can be told apart."""

from collections import Counter
from collections.abc import Iterable

from tutor.progress.child import Child
from tutor.words.animals import animal_names
from tutor.words.language import _


def distinct_names(children: Iterable[Child]) -> dict[int, str]:
    """By id. Namesakes get their animal, "Emma (cat)", and if that is the same, a number: "Emma (cat 2)"."""
    children = sorted(children, key=lambda child: child.id)
    animals = animal_names()
    namesakes = Counter(_name(child).casefold() for child in children)
    taken = {name for name, count in namesakes.items() if count == 1}
    names = {}
    for child in children:
        name = _name(child)
        if namesakes[name.casefold()] > 1:
            animal, number = animals[child.picture].lower(), 1
            name = f"{_name(child)} ({animal})"
            while name.casefold() in taken:
                number += 1
                name = f"{_name(child)} ({animal} {number})"
            taken.add(name.casefold())
        names[child.id] = name
    return names


def distinct_name(child: Child, children: Iterable[Child]) -> str:
    return distinct_names(children).get(child.id, _name(child))


def _name(child: Child) -> str:
    return child.name or _("No name")
