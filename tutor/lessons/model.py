"""A lesson, read from a mapping with the keys of a lesson file. Its JSON Schema comes from here too."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import core_schema

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.coach.advice import Strength
from tutor.lessons import schema_values, values
from tutor.lessons.attempt import Script
from tutor.lessons.goals.reading import NamedGoal, read_named_goal
from tutor.lessons.own_choices import chosen
from tutor.lessons.questions.numbers import Counter
from tutor.lessons.questions.reading import NamedQuestion, read_question
from tutor.lessons.signs import Signs
from tutor.lessons.text import MAX_TEXT, Text, read_text
from tutor.rules import fields
from tutor.rules.game import Game, State
from tutor.rules.position import read_game

MAX_STEPS = 200
_KINDS = ("say", "task", "ask", "play")
_NEEDS = {"task": "goal", "ask": "answer", "play": "position"}
_GOES_WITH = {
    **dict.fromkeys(("goal", "solution", "others", "after", "clock"), ("task",)),
    **dict.fromkeys(("answer", "choices", "why"), ("ask",)),
    **dict.fromkeys(("hints", "traps", "paper", "print"), ("task", "ask")),
    **dict.fromkeys(("praise", "arrow"), ("task", "ask", "play")),
    **dict.fromkeys(("show", "light", "open_hands"), ("say", "task", "ask")),
    "strength": ("play",),
    **dict.fromkeys(("cards", "hand", "sum", "options"), ("say", "ask")),
}


@dataclass(frozen=True, slots=True)
class _Setting:
    game: Game
    catalogue: str | None


class _Read:
    """Annotates a key with how it is read, and what an editor should offer for it."""

    def __init__(
        self, read: Callable[..., object], shape: schema_values.Shape, in_setting: bool = False
    ) -> None:
        self._read, self._shape, self._in_setting = read, shape, in_setting

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self._read(value, info.context) if self._in_setting else self._read(value)
        )

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> schema_values.Shape:
        return dict(self._shape)


def _text(limit: int = MAX_TEXT) -> _Read:
    return _Read(
        lambda value, setting: read_text(value, setting.catalogue, limit), schema_values.TEXT, in_setting=True
    )


def _in_game(read: Callable[[object, Game], object], shape: schema_values.Shape) -> _Read:
    return _Read(lambda value, setting: read(value, setting.game), shape, in_setting=True)


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


_SCRIPT = _Read(values.script, schema_values.MOVES)
_FLAG = _Read(values.flag, schema_values.FLAG)
_LIST = BeforeValidator(_listed)


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=lambda name: name.replace("_", "-")
    )


class Trap(_Part):
    """The lesson's own words for one mistake."""

    when: Annotated[values.Trigger, _Read(values.trigger, schema_values.TRIGGER)]
    say: Annotated[Text, _text()]


class Note(_Part):
    """For the teacher."""

    aim: Annotated[Text | None, _text()] = None
    question: Annotated[Text | None, _text()] = None
    mistake: Annotated[Text | None, _text()] = None


class Step(_Part):
    """Begins with say, task, ask or play."""

    say: Annotated[Text | None, _text()] = None
    task: Annotated[Text | None, _text()] = None
    ask: Annotated[Text | None, _text()] = None
    play: Annotated[Text | None, _text()] = None

    position: Annotated[
        State | None,
        _in_game(values.position, schema_values.POSITION),
    ] = None
    cards: Annotated[tuple[Cards, ...], _in_game(values.rows, schema_values.CARDS)] = ()
    hand: Annotated[Cards, _in_game(values.hand, schema_values.CARDS)] = ()
    options: Annotated[
        Game | None,
        _in_game(values.with_options, schema_values.OPTIONS),
    ] = None
    show: Annotated[Script, _SCRIPT] = ()
    light: Annotated[values.Light, _Read(values.light, schema_values.LIGHT)] = values.Light()
    sum: Annotated[Counter | None, _Read(values.counter, schema_values.SUM)] = None
    open_hands: Annotated[bool, _FLAG] = False
    signs: Annotated[Signs, _Read(values.signs, schema_values.SIGNS)] = ()
    strength: Annotated[Strength, _Read(values.strength, schema_values.STRENGTH)] = Field(
        default_factory=lambda: Strength.GENTLE
    )

    goal: Annotated[NamedGoal | None, _Read(read_named_goal, schema_values.GOAL)] = None
    solution: Annotated[Script, _SCRIPT] = ()
    others: Annotated[Script, _SCRIPT] = ()
    after: Annotated[Script, _SCRIPT] = ()
    clock: Annotated[bool, _FLAG] = False

    answer: Annotated[NamedQuestion | None, _Read(read_question, schema_values.ANSWER)] = None
    choices: Annotated[tuple[Annotated[Text, _text(60)], ...], _LIST] = ()
    why: Annotated[Text | None, _text()] = None

    hints: Annotated[tuple[Annotated[Text, _text()], ...], _LIST] = ()
    arrow: Annotated[bool, _FLAG] = False
    praise: Annotated[Text | None, _text()] = None
    traps: Annotated[tuple[Trap, ...], _LIST] = ()

    paper: Annotated[Text | None, _text()] = None  # the words on a worksheet
    print: Annotated[bool, _FLAG] = True  # whether it is on a worksheet

    @property
    def words(self) -> Text:
        words = self.say or self.task or self.ask or self.play
        assert words
        return words

    @model_validator(mode="before")
    @classmethod
    def _answer_may_repeat_a_choice(cls, written: object) -> object:
        if isinstance(written, dict) and (number := chosen(written.get("choices"), written.get("answer"))):
            return {**written, "answer": {"choice": number}}
        return written

    @model_validator(mode="before")
    @classmethod
    def _a_round_begins_with_the_deal(cls, written: object) -> object:
        if isinstance(written, dict) and "play" in written:
            position = written.get("position")
            if isinstance(position, dict) and "players" in position:
                return {**written, "position": {"phase": "deal", **position}}
        return written

    @model_validator(mode="after")
    def _keys_go_together(self) -> Self:
        given = self.model_fields_set
        kinds = [kind for kind in _KINDS if kind in given]
        if len(kinds) != 1:
            raise Malformed(
                "A step has just one of “say”, “task”, “ask” and “play”. Begin each step with “- ”."
            )
        for key, allowed in _GOES_WITH.items():
            if key in given and kinds[0] not in allowed:
                key = key.replace("_", "-")
                raise Malformed(
                    "“{key}” does not go with “{kind}”. It belongs in a step with: {allowed}.",
                    key=key,
                    kind=kinds[0],
                    allowed=", ".join(allowed),
                ).under(key)
        if (needed := _NEEDS.get(kinds[0])) and needed not in given:
            raise Malformed("“{key}” is missing here. Add it.", key=needed)
        if self.hand and (self.position or self.show):
            raise Malformed("At the table, the child picks from seat 1’s cards. Remove “hand”.").under("hand")
        if self.options and (self.position or not (self.cards or self.hand)):
            raise Malformed("A step’s “options” go with “cards”. A position has “options” of its own.").under(
                "options"
            )
        return self


class Lesson(_Part):
    """A lesson for Rummy Tutor."""

    id: Annotated[str, _Read(fields.text, schema_values.WORD)] = ""
    title: Annotated[Text, _text(60)]
    game: Annotated[Game, _Read(lambda value, setting: setting.game, schema_values.GAME, in_setting=True)]
    options: Annotated[object, _Read(lambda value: value, schema_values.OPTIONS)] = None  # `game` holds them
    picture: Annotated[Cards, _Read(fields.cards, schema_values.CARDS)] = ()
    note: Note = Note()
    steps: Annotated[tuple[Step, ...], Field(min_length=1, max_length=MAX_STEPS)]

    @property
    def tasks(self) -> int:
        return sum(step.say is None for step in self.steps)


def read_lesson(written: Mapping[str, object], catalogue: str | None = None) -> Lesson:
    """Raises `Malformed` for the game, and else pydantic's `ValidationError` with every fault.

    In code, a text may be a function and a position a `State`. `catalogue` is a built-in course.
    """
    game = read_game(written.get("game"), written.get("options"))
    return Lesson.model_validate(written, context=_Setting(game, catalogue))
