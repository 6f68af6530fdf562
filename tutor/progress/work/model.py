"""What is handed out: some lessons in order, with the text of those that are the teacher's own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.entry import OWN, Entry
from tutor.lessons.plans.files import built_in_plans
from tutor.progress.text import one_line
from tutor.progress.work.packing import wrong_value

MOST_LESSONS = 40
MOST_OWN_LESSONS = 10
MOST_TITLE = 60  # letters
_OWN_ID = re.compile(rf"{OWN}/[^/]{{1,255}}")


@dataclass(frozen=True)
class Work:
    """Raises `Malformed` if it is past a limit, or names a lesson that this app lacks."""

    language: str  # the teacher's, for a device where none has been chosen
    lessons: tuple[str, ...]
    own: Mapping[str, str] = field(default_factory=dict)  # the YAML of each own lesson, by its id
    title: str = ""
    plan: str = ""  # the id of a built-in plan, which has the title in each language

    def __post_init__(self) -> None:
        if not 1 <= len(self.lessons) <= MOST_LESSONS or len(self.own) > MOST_OWN_LESSONS:
            raise Malformed(
                "From 1 to {limit} lessons can be handed out together, and at most {own} of them your own.",
                limit=MOST_LESSONS,
                own=MOST_OWN_LESSONS,
            )
        known = _built_in().keys() | self.own.keys()
        if unknown := [id for id in self.lessons if id not in known]:
            raise not_here(unknown[0])

    @classmethod
    def from_content(cls, content: Mapping[str, Any]) -> Self:
        """Unknown keys are passed over."""
        lessons, own = content.get("lessons"), content.get("own", {})
        if not isinstance(lessons, list | tuple) or not all(isinstance(id, str) for id in lessons):
            raise wrong_value("lessons")
        if not isinstance(own, dict) or not all(
            _OWN_ID.fullmatch(id) and id in lessons and isinstance(text, str) for id, text in own.items()
        ):
            raise wrong_value("own")
        language, title, plan = (_short_text(content, key) for key in ("language", "title", "plan"))
        return cls(language, tuple(dict.fromkeys(lessons)), own, title, plan)

    @property
    def content(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if value}

    def heading(self) -> str:
        """Empty for lessons that were picked one by one."""
        return next((entry.title() for entry in built_in_plans() if entry.id == self.plan), self.title)

    def entries(self, folder: Path) -> Sequence[Entry]:
        """With the own lessons in `folder`, named by their contents so that no id is ever used as a path."""
        known = dict(_built_in())
        for id in self.own:
            name = sha256(ascii(id).encode() + self.data_of(id)).hexdigest()[:12]
            known[id] = Entry(id, OWN, folder / f"{name}.yaml")
        return [known[id] for id in self.lessons]

    def data_of(self, own_lesson: str) -> bytes:
        return self.own[own_lesson].encode(errors="replace")


def not_here(id: str) -> Malformed:
    return Malformed(
        "This app has nothing called “{name}”. Check the spelling, or update the app.", name=one_line(id)[:40]
    )


@cache
def _built_in() -> Mapping[str, Entry]:
    return {entry.id: entry for entry in library.built_in_entries()}


def _short_text(content: Mapping[str, Any], key: str) -> str:
    text = content.get(key, "")
    if not isinstance(text, str) or len(text) > MOST_TITLE:
        raise wrong_value(key)
    return one_line(text)
