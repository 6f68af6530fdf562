"""What a pupil hands in, as the text of a QR code or as a file: a small part of their profile."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.cards.malformed import Malformed
from tutor.progress.store import Store
from tutor.progress.transfer.marker import HAND_IN_FILE, is_marked
from tutor.progress.transfer.merge import profile_of
from tutor.progress.transfer.profile import Profile, by_device
from tutor.progress.work import packing
from tutor.progress.work.model import MOST_LESSONS, Work

VERSION = 1
MOST_CODE = 4296  # signs, which is all that a QR code holds
MOST_COUNTS = 1000
HAND_IN_CODE = re.compile(r"RUMMY-HAND-IN/([0-9]{1,4})/")
_KEYS = ("id", "name", "picture", "stars", "first_tries", "counts")


def hand_in(store: Store, work: Work) -> Profile:
    """Who is playing, their results in these lessons, and how often they have made each kind of mistake."""
    store.identify(store.child.id)
    whole = profile_of(store, store.child)
    part = Profile.model_construct(
        id=whole.id,
        name=whole.name,
        picture=whole.picture,
        stars={id: stars for id, stars in whole.stars.items() if id in work.lessons},
        first_tries={id: tries for id, tries in whole.first_tries.items() if id in work.lessons},
        counts=whole.counts,
    )
    return _with_only_mistakes(part)


def number_of(profile: Profile) -> str:
    """The end of the id. Pupil, teacher and file's name all have it, which tells two Emmas apart."""
    return f"{profile.id % 10_000:04}"


def write_code(profile: Profile) -> str:
    return f"RUMMY-HAND-IN/{VERSION}/{packing.pack(_content(profile))}"


def write_file(profile: Profile) -> bytes:
    return packing.as_json({"format": HAND_IN_FILE, "version": VERSION, **_content(profile)})


def read_code(text: str) -> Profile:
    """Raises `Malformed`, with the cause."""
    if len(text) > MOST_CODE or not (start := HAND_IN_CODE.match(text)):
        raise Malformed("That is not a pupil’s code. The pupil presses “Hand in” to show it.")
    try:
        packing.check_version(int(start[1]), VERSION)
        return _profile(packing.unpack(text[start.end() :]))
    except Malformed as error:
        raise Malformed("The code cannot be used. {why}", why=error) from None


def read_file(path: Path) -> Profile:
    """Raises `Malformed`, which names the file and the cause."""
    try:
        if path.stat() and not is_marked(path, HAND_IN_FILE):
            raise Malformed("It is not from “Hand in”.")
        return _profile(packing.read_file(path, HAND_IN_FILE, VERSION))
    except (Malformed, OSError) as error:
        raise Malformed("“{file}” cannot be opened. {why}", file=path.name, why=error) from None


def _content(profile: Profile) -> dict[str, object]:
    return profile.model_dump(include=set(_KEYS), exclude_defaults=True)


def _profile(content: Mapping[str, Any]) -> Profile:
    """Other keys are passed over, so a hand-in cannot speak for another child or bring a saved match."""
    try:
        profile = Profile.model_validate({key: content[key] for key in _KEYS if key in content})
    except ValidationError as errors:
        raise packing.wrong_value(str(errors.errors(include_input=False)[0]["loc"][0])) from None
    if len(profile.stars.keys() | profile.first_tries.keys()) > MOST_LESSONS:
        raise Malformed("It has more than {limit} lessons.", limit=MOST_LESSONS)
    if len(list(profile.tallies())) > MOST_COUNTS:
        raise Malformed("It has more than {limit} counts.", limit=MOST_COUNTS)
    return _with_only_mistakes(profile)


def _with_only_mistakes(profile: Profile) -> Profile:
    mistakes = {tally: number for tally, number in profile.tallies() if tally[1] == "mistakes" and number}
    return profile.model_copy(update={"counts": by_device(mistakes)})
