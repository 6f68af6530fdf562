"""Which keys belong where in a lesson file, and what to say of one that does not."""

from collections.abc import Iterator

from pydantic import BaseModel

from tutor.cards.malformed import Malformed
from tutor.lessons.document import Document, Where
from tutor.lessons.model import Lesson, Note, Step, Trap
from tutor.lessons.norwegian_keys import english, not_a_key
from tutor.rules import position

_PARTS: dict[str, type[BaseModel]] = {"": Lesson, "note": Note, "steps": Step, "traps": Trap}
_KEYS = {
    "position": list(position.KEYS),
    **{
        key: [field.alias or name for name, field in part.model_fields.items()]
        for key, part in _PARTS.items()
    },
}


def keys_at(where: Where) -> list[str]:
    """Those of the mapping at `where`."""
    return _KEYS.get(next((key for key in reversed(where) if isinstance(key, str)), ""), [])


def unknown_key(where: Where) -> Malformed:
    return not_a_key(str(where[-1]), keys_at(where[:-1])).under(*where)


def put_in_english(document: Document) -> list[Malformed]:
    """Gives each Norwegian key its English name, so that what is under it gets checked too."""
    faults: list[Malformed] = []

    def translated(data: object, was: Where, where: Where) -> object:
        if was in document.lines:
            document.lines.setdefault(where, document.lines[was])
        if isinstance(data, list):
            return [translated(value, (*was, at), (*where, at)) for at, value in enumerate(data)]
        if not isinstance(data, dict):
            return data
        return {name: translated(data[key], (*was, key), (*where, name)) for key, name in names(data, where)}

    def names(data: dict[str, object], where: Where) -> Iterator[tuple[str, str]]:
        free = [name for name in keys_at(where) if name not in data]
        for key in data:
            if name := english(key, free):
                free.remove(name)
                error = Malformed("The keys are in English. Write “{name}” for “{key}”.", name=name, key=key)
                faults.append(error.under(*where, name))
            yield key, name or key

    document.data = translated(document.data, (), ())
    return faults
