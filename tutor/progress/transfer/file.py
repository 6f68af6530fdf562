"""The progress file: JSON with a version, and a profile for each child."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.cards.malformed import Malformed
from tutor.progress.transfer.marker import FORMAT, HAND_IN_FILE, has_marker
from tutor.progress.transfer.profile import Profile

VERSION = 1  # A new key or kind of count needs no new version, since a reader passes over what it lacks.
MOST_MEGABYTES = 20
MOST_CHILDREN = 1000
MOST_VALUES = 300_000
_MOST_BYTES = MOST_MEGABYTES * 1_000_000


def write_profiles(profiles: Sequence[Profile]) -> bytes:
    """Raises `Malformed` rather than write a file that is past the limits of reading."""
    children = [profile.model_dump(exclude_defaults=True) for profile in profiles]
    text = json.dumps({"format": FORMAT, "version": VERSION, "children": children}, ensure_ascii=False)
    # A lone surrogate, from the name of a lesson file, becomes the escape that JSON has for it.
    data = f"{text}\n".encode(errors="backslashreplace")
    _check_size(data)
    _check_children(children)
    return data


def read_profiles(path: Path, shown_as: str | None = None) -> list[Profile]:
    """Raises `Malformed`, which names the file and the cause."""
    try:
        with path.open("rb") as file:
            return _profiles(file.read(_MOST_BYTES + 1))
    except (Malformed, OSError) as error:
        raise Malformed("“{file}” cannot be imported. {why}", file=shown_as or path, why=error) from None


def _profiles(data: bytes) -> list[Profile]:
    _check_size(data)
    if has_marker(data, HAND_IN_FILE):
        raise Malformed("A pupil has handed it in. Open it under “For teachers” and “Collect”.")
    content = _parsed(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise _foreign()
    version, children = content.get("version"), content.get("children")
    if type(version) is not int or version < 1:
        raise _wrong_value("version")
    if version > VERSION:
        raise Malformed("It is from a newer version of the app. Update the app on this device first.")
    if not isinstance(children, list):
        raise _wrong_value("children")
    _check_children(children)
    return [_profile(child, number) for number, child in enumerate(children, 1)]


def _parsed(data: bytes) -> Any:
    if not data.strip():
        raise Malformed("The file is empty.")
    try:
        return json.loads(data)  # which takes UTF-8 and UTF-16, with or without a BOM
    except (ValueError, RecursionError) as error:
        if not has_marker(data):
            raise _foreign() from None
        if isinstance(error, UnicodeDecodeError):
            raise Malformed(
                "It is damaged, or was saved again as other than UTF-8. Export it again."
            ) from None
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise Malformed("It is damaged or cut short, in line {line}. Export it again.", line=line) from None


def _profile(child: object, number: int) -> Profile:
    try:
        return Profile.model_validate(child)
    except ValidationError as errors:
        keys = ("children", number, *errors.errors(include_input=False)[0]["loc"][:1])
        raise _wrong_value(" ".join(map(str, keys))) from None


def _check_size(data: bytes) -> None:
    if len(data) > _MOST_BYTES:
        raise Malformed("A progress file can be at most {limit} MB.", limit=MOST_MEGABYTES)
    # Millions of empty lists take seconds to parse. The margin is for the brackets in saved matches.
    if data.count(b"[") + data.count(b"{") > 3 * MOST_VALUES:
        raise _too_many_values()


def _check_children(children: Sequence[object]) -> None:
    if len(children) > MOST_CHILDREN:
        raise Malformed("A progress file can have at most {limit} children.", limit=MOST_CHILDREN)
    values = list(children)
    for value in values:
        if isinstance(value, dict | list | tuple):
            values += value.values() if isinstance(value, dict) else value
            if len(values) > MOST_VALUES:
                raise _too_many_values()


def _too_many_values() -> Malformed:
    return Malformed("A progress file can have at most {limit} values.", limit=MOST_VALUES)


def _foreign() -> Malformed:
    return Malformed("It is not a progress file from Rummy Tutor. Such a file is made by exporting progress.")


def _wrong_value(key: str) -> Malformed:
    return Malformed("It is damaged: “{key}” is missing or has a wrong value. Export it again.", key=key)
