"""Inputs far past a reader's limits, or made to grow as they are read. Each must be refused."""

import json

from tests.readers.fuzz import READERS, sound

_HUGE = 30_000_000
_ALIASES = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


def _with(name, **changes):
    reader = READERS[name]
    return reader.wrap(reader.write({**reader.content, **changes}))


def oversized(name):
    """Pairs of what it is and its bytes."""
    reader = READERS[name]
    yield "30 MB of text", sound(name) + b"\nA" * (_HUGE // 2)
    yield "one word of 30 MB", sound(name) + b"A" * _HUGE
    if isinstance(reader.content, dict):
        start = reader.write(reader.content)[:-1] + (b"\nmore: " if name == "plan" else b', "more": ')
        yield "deep nesting", reader.wrap(start + b"[" * 90_000 + b"]" * 90_000 + b"}")
        yield "a number of 100,000 digits", reader.wrap(start + b"9" * 100_000 + b"}")
    if reader.wrap is not bytes:
        yield "1 MB packed into a few signs", _with(name, more=" " * 1_000_000)
    if name == "plan":
        yield "aliases that multiply", sound(name) + _ALIASES.encode()
        yield "5,000 parts", _with(name, parts=[{"rules": "kids"} for _ in range(5000)])
    if name in ("packed link", "work file"):
        yield "a lesson whose aliases multiply", _with(name, own={"own/blanding": _ALIASES})
    if name.startswith("hand-in"):
        yield "300 lessons", _with(name, stars={f"own/{number}": 1 for number in range(300)})
    if name == "progress file":
        child = reader.content["children"][0]
        yield "100,000 children", _with(name, children=[child] * 100_000)
        yield (
            "6 million values",
            json.dumps({**reader.content, "children": [[[]] * 6_000_000]}).replace(" ", "").encode(),
        )
    if name.startswith("class list"):
        yield "5,000 names", sound(name) + b"\n1;Li;Ola" * 5000
