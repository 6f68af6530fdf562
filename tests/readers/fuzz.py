"""Each reader with a sound input, and the damaged inputs that are made from it."""

import json
import random
import shutil
import zlib
from base64 import b32encode
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.readers import mutations, uses
from tests.ui.driver import Driver
from tutor.ui.home.screen import HomeScreen
from tutor.words import language

SAMPLES = Path(__file__).parents[1] / "released" / "second"


class Reader(NamedTuple):
    """`write` makes the bytes of `content`, and `wrap` packs them if the reader takes a code."""

    use: Callable
    file: str
    content: object
    write: Callable
    wrap: Callable = bytes


def _json(content):
    return json.dumps(content).encode()


def _yaml(content):
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False).encode()


def _rows(content):
    rows = (row if isinstance(row, list) else [row] for row in content)
    return "\n".join(";".join(map(str, row)) for row in rows).encode(errors="replace")


def _sample(name):
    return yaml.safe_load((SAMPLES / name).read_text("utf-8"))


def _packed_after(start):
    return lambda data: start + b32encode(zlib.compress(data)).rstrip(b"=")


_TABLE = [["Nr", "Etternavn", "Fornavn"], [1, "Hansen", "Emma"], [2, "Berg", "Emma"], [3, "Bø", "Åse Marie"]]
_LINES = ["Klasse 3B", "1. Emma Hansen", "Emma Haug", "Berg, Ole Martin", "Per Li <per@skole.example>"]
READERS = {
    "plan": Reader(uses.plan, "plan.yaml", _sample("plan.yaml"), _yaml),
    "short link": Reader(
        uses.work_link,
        "link",
        ["kids/suits", "runs", "basic/sets"],
        lambda names: f"#v1/nb/{'+'.join(map(str, names))}".encode(errors="replace"),
    ),
    "packed link": Reader(uses.work_link, "link", _sample("work.json"), _json, _packed_after(b"#v1/nb/z/")),
    "work file": Reader(uses.work_file, "work.json", _sample("work.json"), _json),
    "hand-in code": Reader(
        uses.hand_in_code, "code", _sample("hand-in.json"), _json, _packed_after(b"RUMMY-HAND-IN/1/")
    ),
    "hand-in file": Reader(uses.hand_in_file, "hand-in.json", _sample("hand-in.json"), _json),
    "progress file": Reader(uses.progress_file, "progress.json", _sample("progress.json"), _json),
    "class list in columns": Reader(uses.class_list, "3B.csv", _TABLE, _rows),
    "class list in lines": Reader(uses.class_list, "3B.txt", _LINES, _rows),
}


def sound(name):
    reader = READERS[name]
    return reader.wrap(reader.write(reader.content))


def damaged(name, seed):
    """Of ten, six have other values, three other bytes, and one other bytes after any packing."""
    reader, chance = READERS[name], random.Random(f"{name} {seed}")
    if seed % 10 < 6:
        return reader.wrap(reader.write(mutations.in_values(chance, reader.content)))
    if seed % 10 < 9:
        return reader.wrap(mutations.in_bytes(chance, reader.write(reader.content)))
    return mutations.in_bytes(chance, sound(name))


def is_accepted(name, data, folder, lang="en", draws=False):
    """On a device that nobody has used. Raises if anything fails."""
    reader = READERS[name]
    folder.mkdir()
    shutil.copy(SAMPLES / "blanding.yaml", folder)
    (path := folder / reader.file).write_bytes(data)
    language.use(lang)
    with closing(Driver(folder / "data", HomeScreen, (800, 600), language=lang)) as driver:
        driver.draws = draws
        return reader.use(driver, path)
