"""A third grade of thirty, some weeks into the children's course."""

import random

from tutor.lessons import library

NAMES = (
    "Emma, Emma, Noah, Nora, Oliver, Ella, Filip, Sofie, Jakob, Ingrid, Lucas, Maja, Isak, Åse, Øyvind, "
    "Aksel, Sara, Mohammed, Ada, Henrik, Selma, Ole Martin, Frida, Theodor, Anne-Kristine, Yusuf, "
    "Tiril, Liam, Zofia, Per"
)
MISTAKES = ("mixed-suits", "gap", "choose-discard", "high-ace", "spot-set", "count-points", "wrong-seat")


def play_some_weeks(store):
    chance, statements = random.Random(3), []
    tasks = (2, 0, 7, 8, 7, 8, 8, 7, 0, 6, 0, 6, 0, 4, 6, 0)
    for child in store.children()[1:]:
        skill, reached = chance.uniform(0.45, 1), chance.randint(6, 16)
        for number, (entry, count) in enumerate(
            zip(library.entries("kids")[:reached], tasks, strict=False), 1
        ):
            tried = count // 2 if number == reached else count
            right = sum((chance.random() < skill) << task for task in range(tried))
            if tried:
                statements.append(
                    ("INSERT INTO first_try VALUES (?, ?, ?, ?)", (child.id, entry.id, 2**tried - 1, right))
                )
            if number < reached:
                statements.append(
                    ("INSERT INTO lesson VALUES (?, ?, ?)", (child.id, entry.id, 1 + (skill > 0.7)))
                )
        for rank, code in enumerate(MISTAKES):
            if chance.random() > 0.2 + rank / 10:
                statements.append(
                    (
                        "INSERT INTO tally VALUES (?, 0, 'mistakes', ?, ?)",
                        (child.id, code, chance.randint(1, 4)),
                    )
                )
    store.database.write(*statements)
