"""What children are called where several are listed, and which of them a name means."""

from collections import Counter
from collections.abc import Iterable, Sequence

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


def fits(typed: str, listed: str) -> bool:
    """“emma” and “Emma H.” both fit “Emma Hansen”."""
    ours, theirs = _words(typed), _words(listed)
    pairs = zip(ours[1:], theirs[1:], strict=False)
    return bool(ours) and ours[:1] == theirs[:1] and all(a.startswith(b) or b.startswith(a) for a, b in pairs)


def namesake(name: str, listed: Sequence[Child]) -> Child | None:
    """Who on the list a pupil is: one of the same name, or the only one that the name fits."""
    alike = [child for child in listed if fits(name, child.name)]
    same = [child for child in alike if _words(child.name) == _words(name)]
    return same[0] if same else alike[0] if len(alike) == 1 else None


def _words(name: str) -> list[str]:
    return name.casefold().replace(".", " ").replace("-", " ").split()


def _name(child: Child) -> str:
    return child.name or _("No name")
