"""A score pad as the text that it is saved as."""

import json
from functools import lru_cache
from typing import Any

from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards, write_cards
from tutor.play.practice.setup import Setup
from tutor.play.score_pad.pad import MOST_CARDS, MOST_POINTS, MOST_ROUNDS, Count, Entry, Pad
from tutor.rules.fields import number

VERSION = 1


def write_pad(pad: Pad) -> str:
    def written(entry: Entry) -> dict[str, object]:
        counts = [write_cards(count) if isinstance(count, tuple) else count for count in entry.counts]
        return {"ender": entry.ender, "counts": counts}

    saved = {
        "version": VERSION,
        "setup": json.loads(pad.setup.to_json()),
        "first-dealer": pad.first_dealer,
        "rounds": list(map(written, pad.entries)),
        "draft": pad.draft and written(pad.draft),
    }
    return json.dumps(saved, ensure_ascii=False)


@lru_cache(maxsize=8)
def read_pad(written: str) -> Pad:
    """Raises `Malformed`."""
    try:
        saved = json.loads(written)
        if saved["version"] <= VERSION:
            return _pad(saved)
    except (Malformed, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Malformed("The saved score pad is damaged.") from None
    raise Malformed("This score pad was saved by a newer version of the app.")


def _pad(saved: Any) -> Pad:
    setup = Setup.from_json(json.dumps(saved["setup"]))
    seat = number(0, len(setup.seats) - 1)

    def entry(written: Any) -> Entry:
        if len(written["counts"]) != len(setup.seats):
            raise ValueError
        ender = None if written["ender"] is None else seat(written["ender"])
        return Entry(ender, tuple(map(_count, written["counts"])))

    if len(saved["rounds"]) > MOST_ROUNDS:
        raise ValueError
    draft = None if saved["draft"] is None else entry(saved["draft"])
    pad = Pad(setup, seat(saved["first-dealer"]), tuple(map(entry, saved["rounds"])), draft)
    if not all(each.is_complete(pad.game) for each in pad.entries):
        raise ValueError
    return pad


def _count(written: object) -> Count | None:
    if not isinstance(written, str):
        return None if written is None else number(0, MOST_POINTS)(written)
    if len(cards := read_cards(written)) > MOST_CARDS:
        raise ValueError
    return cards
