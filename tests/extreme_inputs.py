"""Positions and lessons that are as slow as we could make them, for the tests and the benchmark."""

import json

from tutor.cards.card import COLOURS, JOKER, pack, shuffled
from tutor.cards.notation import write_cards


def some(deck, count, jokers=0, seed=0):
    """Never the king of spades or the black 13, which are left for the other hands."""
    cards = [card for card in shuffled(deck, seed) if str(card) not in ("KS", "13K")]
    return write_cards((*cards[: count - jokers], *(JOKER,) * jokers))


def line(game, hand, others=("KS",), **more):
    return json.dumps({"game": game, "hands": [hand, *others], "hint": True, **more})


def lesson(game, *steps, options=None):
    return json.dumps({"title": "T", "game": game, "options": options or {}, "steps": steps}, indent=1)


def asking(answer, **keys):
    return {"ask": "Q", "answer": answer, **keys}


def largest_real_hands(seeds):
    """Liverpool with unlimited buys, and the rack of one who only draws."""
    found = {}
    for seed in range(seeds):
        for size in (25, 40, 60, 100):
            for round_ in (3, 6, 7):
                hand = some(pack(copies=3), size, 6, seed)
                more = {"options": {"buys": "unlimited"}, "round": round_, "phase": "play"}
                found[f"liverpool {size}, round {round_}, seed {seed}"] = line(
                    "liverpool", hand, ("KS", "KS", "KS", ""), **more
                )
        for size in (30, 55, 90):
            rack = some(pack(COLOURS, 2), size, 2, seed)
            found[f"rummikub {size}, seed {seed}"] = line("rummikub", rack, ("13K",))
    return found


TWO_DECKS = {"decks": 2}
KIDS_40 = (
    "2C 8D 6C 8C 5C 9D AH JD 7S 3C 10S QH KC 7D 10C JS JC 3H 6H AS 6S 2S 5S 3D KS 4D 7C 4S 6D QC 3S 5H 4C "
    "2H AD 8H 9C 9S QD AC"
)
_TO_AND_FRO = ["take", "discard 2C", "take", "discard 9H", "take", "discard 5D"]
_TO_AND_FRO += ["take", "discard 2C", "take", "discard 9H", "take", "discard 5D"]

POSITIONS = {
    "kids, 40 cards": line("kids", KIDS_40, ("9H",), discard="8S"),
    "kids, 30 cards, auto": line("kids", some(pack(), 30), moves=["auto"] * 200),
    "kids, declaring 48": line("kids", some(pack(), 48, seed=1), phase="play", moves=["auto"]),
    "gin, 36 cards": line("gin", some(pack(), 36), moves=["auto"] * 20),
    "gin, 42 cards": line("gin", some(pack(), 42), discard="KS", others=("",)),
    "basic, 45 cards": line("basic", some(pack(copies=2), 45, 4), options=TWO_DECKS, moves=["auto"] * 9),
    "basic, 100 cards": line("basic", some(pack(copies=2), 100, 4), options=TWO_DECKS, moves=["auto"] * 9),
    "10,000 moves": line("kids", "2C", ("9H",), discard="5D", moves=(_TO_AND_FRO * 834)[:10_000]),
    **{
        f"{game}, a round by auto": json.dumps({"game": game, "players": players, "moves": ["auto"] * 10_000})
        for game, players in (("kids", 6), ("basic", 6), ("gin", 2), ("liverpool", 6), ("rummikub", 4))
    },
    "long moves": line("basic", "2C", moves=["meld " + "2C " * 1600] * 200),
}

_DECK_AND_JOKERS = write_cards((*pack(), *(JOKER,) * 6)[2:])
_JOKER_HAND = {"hands": [some(pack(copies=2), 16, 4), "KS"]}
_RACK = {"hands": [some(pack(COLOURS), 30, 2), "13K"], "down": [1]}
LESSONS = {
    **{
        f"{answer}, 56 cards": lesson("liverpool", asking(answer, cards=_DECK_AND_JOKERS))
        for answer in ("deadwood", "is-win", "pick-set", "pick-deadwood", "in-two-melds")
    },
    "is-win, 56 tiles": lesson("rummikub", asking("is-win", cards=some(pack(COLOURS, 2), 56, 6))),
    "is-win, kids": lesson("kids", asking("is-win", cards=some(pack(), 45))),
    "200 sums": lesson(
        "basic", *(asking("deadwood", cards=some(pack(copies=2), 30, 4, seed)) for seed in range(200))
    ),
    "200 near melds": lesson("basic", *[asking("pick-near-meld", cards=some(pack(), 50))] * 200),
    "200 odd ones": lesson("basic", *[asking("odd-one-out", cards="2C " * 55 + "3H")] * 200),
    "200 that complete": lesson(
        "basic", *[asking("completes", cards="/".join(["2C 3C"] * 28), hand="9H " * 55 + "4C")] * 200
    ),
    "200 rounds": lesson(
        "liverpool",
        *({"say": "S", "position": {"players": 6, "seed": n}, "show": ["auto"] * 80} for n in range(200)),
    ),
    "200 whole rounds as tasks": lesson(
        "rummikub",
        *(
            {"task": "T", "position": {"players": 4, "seed": n}, "goal": "round-over", "others": "auto"}
            for n in range(200)
        ),
    ),
    "200 steps that go on": lesson(
        "basic",
        {"task": "T", "position": _JOKER_HAND, "goal": "laid"},
        *[{"say": "S", "sum": "deadwood"}] * 199,
        options=TWO_DECKS,
    ),
    "can, cards": lesson("basic", asking({"can": {"added": 30}}, position=_JOKER_HAND), options=TWO_DECKS),
    "can, tiles": lesson("rummikub", asking({"can": "freed-joker"}, position=_RACK)),
    "least deadwood": lesson(
        "gin", {"task": "T", "position": {"hands": [some(pack(), 30), "KS"]}, "goal": {"deadwood": "least"}}
    ),
    "many goals": lesson(
        "basic",
        {"task": "T", "position": _JOKER_HAND, "goal": [[{"laid": "run"}] * 200] * 40 + ["gin"]},
        options=TWO_DECKS,
    ),
    "many misspelt keys": lesson("basic", *[{"say": "S", **{f"solutions{n}": "x" for n in range(95)}}] * 200),
    "long lights": lesson("basic", *[{"say": "S", "cards": "2C", "light": "2C " * 1600}] * 200),
}
