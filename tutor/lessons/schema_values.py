"""What an editor offers for each kind of value, as JSON Schema. The readers have the last word."""

from collections.abc import Iterable
from typing import Any

from tutor.cards.refusal import Code
from tutor.lessons.goals.reading import GOALS
from tutor.lessons.questions.numbers import SUMS
from tutor.lessons.questions.reading import ANSWERS
from tutor.lessons.signs import Sign
from tutor.lessons.values import AREAS, STRENGTHS
from tutor.rules.games import GAMES
from tutor.rules.position import KEYS

Shape = dict[str, Any]


def _keys(properties: dict[str, Shape]) -> Shape:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _named(names: Iterable[str], *more: Shape) -> Shape:
    return {"anyOf": [{"enum": list(names)}, _keys({name: {} for name in names}), *more]}


def _or_list(item: Shape) -> Shape:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _suggesting(words: Iterable[str]) -> Shape:
    return {"anyOf": [{"enum": list(words)}, WORD]}


WORD: Shape = {"type": ["string", "number", "boolean"]}
TEXT: Shape = {"anyOf": [WORD, {"type": "object", "properties": {"nb": WORD, "en": WORD}}]}
FLAG = _suggesting(("yes", "no"))
CARDS = _or_list(WORD)
MOVES = _or_list(_suggesting(("draw", "take", "turn-up", "buy", "pass", "done", "auto")))
LIGHT = _or_list(_suggesting(AREAS))
SIGNS = _or_list(_suggesting(sign.value for sign in Sign))
STRENGTH: Shape = {"enum": list(STRENGTHS)}
TRIGGER = _suggesting(code.value for code in Code)
GAME: Shape = {"enum": list(GAMES)}
OPTIONS = _keys({o.name: _suggesting(o.values) for game in GAMES.values() for o in game.offered})
POSITION = _keys({key: {} for key in KEYS} | {"game": GAME, "options": OPTIONS})
GOAL = _or_list(_named(GOALS))
ANSWER = _named(ANSWERS, WORD)
SUM = _named(SUMS)
