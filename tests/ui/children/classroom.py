"""A class of thirty, with the widest name that there can be."""

from tutor.progress.child import NAME_LIMIT, PICTURES

WIDEST = "W" * NAME_LIMIT


def fill(store):
    names = [WIDEST, "Anne-Kristine", "Åse", *(f"Ola {number}" for number in range(26))]
    return [store.add_child(name, PICTURES[index % len(PICTURES)]) for index, name in enumerate(names)]
