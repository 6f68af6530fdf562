"""Reading a plan file. The result is a `Plan`, or all the file's problems."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.document import Document, read_document
from tutor.lessons.entry import OWN, Entry
from tutor.lessons.named_values import some_cards
from tutor.lessons.plans import model
from tutor.lessons.plans.files import is_plan
from tutor.lessons.plans.keys import Keys
from tutor.lessons.plans.model import VERSION, Part, Plan, Table
from tutor.lessons.problems import Broken
from tutor.lessons.text import Text, read_text
from tutor.rules import fields
from tutor.rules.position import MAX_SEED, read_game

MAX_PARTS, MAX_AIMS, MAX_MINUTES, MAX_CARDS = 40, 10, 90, 14
MAX_TITLE, MAX_SHOWN, MAX_NOTE = 60, 160, 600  # characters

_TOP = ("version", "title", "picture", "aims", "bring", "note", "players", "parts")
_TABLE = ("players", "options", "round")
_KINDS = {
    "lesson": (),
    "demonstration": (*_TABLE, "seed"),
    "rules": _TABLE,
    "groups": ("cards", "game", *_TABLE),
    "talk": ("cards",),
}
_ANY_PART = ("minutes", "note", "title")
_PART_KEYS = tuple(dict.fromkeys((*_KINDS, *_ANY_PART, *(key for keys in _KINDS.values() for key in keys))))
_UNIT = re.compile(r" *(min\.?|minutes?|minutt(er)?)$", re.IGNORECASE)


def load_plan(entry: Entry, lessons_folder: Path) -> Plan:
    """Raises `Broken`. The lessons are found, in `lessons_folder` or beside the plan, but not read."""
    return plan_in(read_document(entry.path), entry, lessons_folder)


def plan_in(document: Document, entry: Entry, lessons_folder: Path) -> Plan:
    reader = _Reader(entry, lessons_folder)
    plan = reader.plan(document.data)
    if plan is None or reader.faults or document.minor_problems:
        raise Broken([*document.minor_problems, *map(document.problem, reader.faults)])
    return plan


class _Reader:
    def __init__(self, entry: Entry, lessons_folder: Path) -> None:
        self.faults: list[Malformed] = []
        self._entry, self._lessons_folder = entry, lessons_folder
        self._players: int | None = None

    def plan(self, written: object) -> Plan | None:
        if not isinstance(written, Mapping):
            self.faults.append(Malformed("A plan has a “title”, and a list of “parts”."))
            return None
        keys = Keys(written, (), self.faults)
        if "version" in keys and not keys.get("version", _version):
            return None  # the rest may mean something else
        keys.allow(_TOP)
        picture = (keys.get("picture", fields.cards) or ())[:MAX_CARDS]
        self._players = keys.get("players", fields.number(2, 6))
        title = keys.need("title", partial(self._text, MAX_TITLE))
        aims = keys.get("aims", self._aims) or ()
        bring, note = (keys.get(key, partial(self._text, MAX_NOTE)) for key in ("bring", "note"))
        parts = [self._part(part, index) for index, part in enumerate(keys.need("parts", _parts) or ())]
        return title and Plan(self._entry.id, title, tuple(filter(None, parts)), aims, bring, note, picture)

    def _part(self, written: object, index: int) -> Part | None:
        keys = Keys(written if isinstance(written, Mapping) else {}, ("parts", index), self.faults)
        kinds = [kind for kind in _KINDS if kind in keys]
        if len(kinds) != 1:
            keys.allow(_PART_KEYS)
            if kinds or keys.misspelt.isdisjoint(_KINDS):
                error = Malformed(
                    "A part has just one of these: {kinds}. Begin each part with “- ”, like “- rules: kids”.",
                    kinds=", ".join(_KINDS),
                )
                keys.refuse(error.under(*kinds[1:2]))
            return None
        kind = kinds[0]
        keys.allow((kind, *_ANY_PART, *_KINDS[kind]))
        minutes = (keys.need if kind == "groups" else keys.get)("minutes", _minutes) or 0
        note = keys.get("note", partial(self._text, MAX_NOTE))
        heading = keys.get("title", partial(self._text, MAX_TITLE))
        part = self._of_kind(kind, keys)
        return part and replace(part, minutes=minutes, note=note, heading=heading)

    def _of_kind(self, kind: str, keys: Keys) -> Part | None:
        if kind == "lesson":
            entry = keys.get(kind, self._lesson)
            return model.LessonPart(entry=entry) if entry else None
        if kind == "rules":
            table = self._table(keys, kind)
            return model.RulesPart(table=table) if table else None
        if kind == "demonstration":
            table, seed = self._table(keys, kind), keys.get("seed", fields.number(-MAX_SEED, MAX_SEED))
            return model.DemonstrationPart(table=table, seed=seed) if table else None
        text, cards = keys.get(kind, partial(self._text, MAX_SHOWN)), keys.get("cards", _rows) or ()
        if kind == "talk":
            return text and model.TalkPart(text=text, cards=cards)
        if any(key in keys for key in _TABLE):
            keys.need("game", str)
        table = self._table(keys, "game") if "game" in keys else None
        return text and model.GroupsPart(text=text, cards=cards, table=table)

    def _table(self, keys: Keys, game_key: str) -> Table | None:
        """The plan's `players` hold for each part, as far as its game allows."""
        try:
            game = read_game(keys.written[game_key], keys.written.get("options"))
        except Malformed as error:
            error.path = error.path if error.path[:1] == ("options",) else (game_key,)
            keys.refuse(error)
            return None

        def players(written: object) -> int:
            game.check_players(count := fields.number(1, 99)(written))
            return count

        def round_(written: object) -> int:
            if not game.last_round:
                raise Malformed("All rounds of this game are alike. Remove “round”.")
            return fields.number(1, game.last_round)(written)

        usual = min(game.players, key=lambda count: abs(count - (self._players or 0)))
        return Table(game, keys.get("players", players) or usual, keys.get("round", round_) or 1)

    def _lesson(self, written: object) -> Entry:
        """By its id, or an own one by its file's name."""
        name = fields.text(written).lower().replace("\\", "/")
        own = f"{OWN}/{re.sub(r'([.]ya?ml)?([.]txt)?$', '', name, count=1)}"
        if entry := self._built_in.get(name) or self._own.get(name) or self._own.get(own):
            return entry
        known = {**self._built_in, **self._own}
        titled = (id for id, entry in known.items() if name in (entry.title().lower(), id.partition("/")[2]))
        error = Malformed(
            "There is no lesson called “{name}”. Give its id, or the name of your own lesson’s file.",
            name=fields.text(written)[:80],
        )
        raise error.suggest(next(titled, name), known)

    @cached_property
    def _built_in(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in library.built_in_entries()}

    @cached_property
    def _own(self) -> dict[str, Entry]:
        """One that lies beside the plan comes before one in the lessons folder."""
        beside = [path for path in sorted(self._entry.path.parent.iterdir()) if library.is_lesson_name(path)]
        entries = [*library.own_entries(self._lessons_folder), *map(library.entry_of, beside)]
        return {entry.id.lower(): entry for entry in entries if not is_plan(entry.path)}

    def _text(self, limit: int, written: object) -> Text:
        return read_text(written, self._entry.catalogue, limit)

    def _aims(self, written: object) -> tuple[Text, ...]:
        listed = written if isinstance(written, list) else [written]
        return fields.each(partial(self._text, MAX_NOTE), most=MAX_AIMS)(listed)


def _version(written: object) -> int:
    version = fields.number(1, 999)(re.sub(r"[.,]0$", "", fields.text(written)))
    if version > VERSION:
        raise Malformed(
            "This plan is version {version}, and this app reads version {known}. Update the app.",
            version=version,
            known=VERSION,
        )
    return version


def _parts(written: object) -> list[object]:
    if not isinstance(written, list) or not 1 <= len(written) <= MAX_PARTS:
        raise Malformed("Give from 1 to {limit} parts, each beginning with “- ”.", limit=MAX_PARTS)
    return written


def _minutes(written: object) -> int:
    return fields.number(1, MAX_MINUTES)(_UNIT.sub("", fields.text(written)))


def _rows(written: object) -> tuple[Cards, ...]:
    """`5H 6H 7H / 9S 9D 9C`, or a list of rows. A list of single cards is one row."""
    rows = fields.each(some_cards, "/")(written)
    if len(cards := sum(rows, ())) > MAX_CARDS:
        raise Malformed("There is room for {limit} cards here.", limit=MAX_CARDS)
    return (cards,) if isinstance(written, list) and len(cards) == len(rows) else rows
