"""Reading the value of each key in a lesson. Every reader raises `Malformed`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.cards.card import JOKER, Cards
from tutor.cards.malformed import Malformed
from tutor.cards.notation import not_in_deck
from tutor.cards.refusal import Code
from tutor.cards.work_limit import spend
from tutor.coach.advice import Strength
from tutor.lessons.attempt import AUTO, Script, ScriptedMove
from tutor.lessons.named_values import NO, YES, bare, cards_or_word, count, is_number, read_named, some_cards
from tutor.lessons.questions.numbers import SUMS, Counter
from tutor.lessons.signs import Sign, Signs
from tutor.lessons.yaml_mistakes import in_brackets
from tutor.rules import fields
from tutor.rules.game import Game, State
from tutor.rules.moves import Move
from tutor.rules.notation import is_auto, read_move
from tutor.rules.position import read_game, read_position

MAX_CARDS = 56
MAX_JOKERS = 6
MAX_SIGNS = 5
STRENGTHS = {"gentle": Strength.GENTLE, "clever": Strength.STEADY, "expert": Strength.SHARP}
AREAS = ("stock", "discard", "table", "hand", "steps")

Trigger = Move | Code | Cards | int


@dataclass(frozen=True, slots=True)
class Light:
    cards: Cards = ()
    areas: frozenset[str] = frozenset()
    seats: frozenset[int] = frozenset()


def flag(value: object) -> bool:
    return value if isinstance(value, bool) else fields.one_of(*YES, *NO)(bare(value) or value) in YES


def rows(value: object, game: Game) -> tuple[Cards, ...]:
    """`5H 6H 7H / 9S 9D 9C`, or a list of rows. A list of single cards is one row."""
    found = fields.each(some_cards, "/")(value)
    cards = _in_view(sum(found, ()), game)
    return (cards,) if isinstance(value, list) and all(len(row) == 1 for row in found) else found


def hand(value: object, game: Game) -> Cards:
    return _in_view(some_cards(value), game)


def _in_view(cards: Cards, game: Game) -> Cards:
    for card in cards:
        if not card.is_joker and card.is_tile != game.tiles:
            raise not_in_deck(card, game.tiles)
    if len(cards) > MAX_CARDS or cards.count(JOKER) > MAX_JOKERS:
        raise Malformed(
            "There is room for {cards} cards here, and {jokers} of them may be jokers.",
            cards=MAX_CARDS,
            jokers=MAX_JOKERS,
        )
    return cards


def script(value: object) -> Script:
    def cue(written: object) -> ScriptedMove:
        return AUTO if is_auto(fields.text(written)) else read_move(fields.text(written))

    if isinstance(value, list):
        return fields.each(cue)(value)
    try:
        return (cue(value),)
    except Malformed:
        if not isinstance(value, str) or "," not in value:
            raise
        fields.each(cue, ",")(value)
        raise in_brackets(value) from None


def light(value: object) -> Light:
    def one(written: object) -> Light:
        name = fields.text(written).lower()
        if seat := re.fullmatch(r"seat ([1-6])", name):
            return Light(seats=frozenset({int(seat[1]) - 1}))
        return (
            Light(areas=frozenset({name}))
            if name in AREAS
            else Light(cards_or_word(name, (*AREAS, "seat 2")))
        )

    lights = fields.each(one, ",")(value)
    return Light(
        sum((each.cards for each in lights), ()),
        frozenset(area for each in lights for area in each.areas),
        frozenset(seat for each in lights for seat in each.seats),
    )


def signs(value: object) -> Signs:
    def one(written: object) -> Signs:
        name = fields.text(written).lower()
        return (Sign(name),) if name in list(Sign) else cards_or_word(name, tuple(Sign))

    found = tuple(sign for each in fields.each(one, ",")(value) for sign in each)
    if len(found) > MAX_SIGNS:
        raise Malformed("There is room for {limit} signs.", limit=MAX_SIGNS)
    return found


def strength(value: object) -> Strength:
    return STRENGTHS[fields.one_of(*STRENGTHS)(value)]


def counter(value: object) -> Counter:
    counters = read_named(value, SUMS)
    if len(counters) != 1:
        raise Malformed("Give one sum, like “sum: points”.")
    return counters[0]


def trigger(value: object) -> Trigger:
    """A move, a refusal's code, cards, or a number. Yes is the first choice, and no the second."""
    name = bare(value)
    if name in YES + NO:
        return 1 if name in YES else 2
    if is_number(value):
        return count(value)
    if name in list(Code):
        return Code(str(name))
    try:
        return some_cards(value)
    except Malformed:
        try:
            return read_move(fields.text(value))
        except Malformed as error:
            spend(600)  # for the suggestions
            raise (error if error.suggestion else error.suggest(name or "", Code)) from None


def with_options(options: object, game: Game) -> Game:
    return type(game)({**game.options, **fields.mapping(options)})


def position(value: object, game: Game) -> State:
    """The lesson's game and options hold, unless the position names others."""
    if isinstance(value, State):
        return value
    written = dict(fields.mapping(value))
    own = written.get("options") or {}
    if read_game(written.setdefault("game", game.name)).name == game.name and isinstance(own, Mapping):
        written["options"] = {**game.options, **own}
    try:
        return read_position(written)
    except Malformed as error:
        key = next(iter(error.path), "")
        is_a_count = error.path == ("hands",) and "card" not in error.values
        if (is_a_count or "why" in error.values) and is_split_at_commas(written.get(str(key))):
            raise Malformed(
                "In “{key}”, each comma begins a new hand or meld. Put only spaces between the cards "
                "that belong together, like [5H 6H 7H, 2C 2D 2S].",
                key=key,
            ).under(key) from None
        raise


def is_split_at_commas(written: object) -> bool:
    """Whether a list of hands or melds looks like one list of cards: `[7H, 7S, 7D, 2C]`."""
    rows = written if isinstance(written, list) else []
    return len(rows) > 2 and all(len(fields.cards(row)) == 1 for row in rows[:2])
