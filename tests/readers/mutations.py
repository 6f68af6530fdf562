"""Seeded damage to a sound file: to its bytes, or to one of its values."""

import json
from contextlib import suppress
from copy import deepcopy

import yaml

TEXTS = (
    *(
        "",
        " ",
        "\n",
        "\0",
        "\x1b[2J",
        "\u202e",
        "\ud800",
        "😀",
        "Åse",
        "W" * 20,
        "W" * 60,
        "ord " * 39,
        "W" * 299,
    ),
    *(
        "{name}",
        "{",
        "%s",
        "[7H]",
        "[13K]",
        "[JO]",
        "[7H",
        "*a*",
        "=1+1",
        "<b>&",
        "'",
        '"',
        "../..",
        "/",
        "\\",
    ),
    *(
        "kids",
        "gin",
        "liverpool",
        "rummikub",
        "kids/runs",
        "rummikub/joker",
        "own/blanding",
        "own/",
        "plans/first",
    ),
    *(
        "7H",
        "13K 13K",
        "JO JO JO",
        "7H / 13K",
        "fox",
        "gin/fox",
        "gap",
        "hat",
        "diploma",
        "nb",
        "0",
        "1",
        "²",
    ),
)
NUMBERS = (
    -1,
    0,
    1,
    2,
    3,
    4,
    6,
    7,
    53,
    90,
    200,
    10**9,
    2**53 - 1,
    2**63,
    10**400,
    0.5,
    float("nan"),
    float("inf"),
)
OTHERS = (None, True, [], {}, [[]], [None], {"": ""}, {"nb": "a"})
SIGNS = (*(bytes([byte]) for byte in b"\0\t\r\n \"'\\{}[]:;,-#&*!|%/+=9\x85\xe5\xff"), b"\xef\xbb\xbf")


def in_bytes(chance, data):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 1, 2, 8))):
        at = chance.randrange(len(data) + 1)
        end = at + chance.choice((1, 1, 3, 30))
        match chance.randrange(7):
            case 0:
                data[at : at + 1] = chance.randbytes(1)
            case 1:
                data[at:at] = chance.choice(SIGNS)
            case 2:
                data[at:at] = chance.choice(TEXTS).encode(errors="surrogatepass")
            case 3:
                data[at:at] = data[at:end] * chance.choice((1, 2, 50))
            case 4:
                del data[at:end]
            case 5:
                del data[at:]
            case _:
                lines = data.splitlines(keepends=True) or [b""]
                lines.insert(chance.randrange(len(lines)), chance.choice(lines))
                data = bytearray().join(lines)
    return bytes(data)


def in_values(chance, content):
    """A copy with a value or two changed, left out, repeated or put under another key."""
    content = deepcopy(content)
    for _ in range(chance.choice((1, 1, 2))):
        places = list(_places(content))
        if not places:
            break
        holder, key = chance.choice(places)
        match chance.randrange(8):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder += [deepcopy(holder[key]) for _ in range(chance.choice((1, 9, 45)))]
            case 1 | 2 if isinstance(holder, dict):
                holder[chance.choice(TEXTS)] = holder.pop(key)
            case 3:
                other, its_key = chance.choice(places)
                holder[key] = deepcopy(chance.choice((other[its_key], *OTHERS)))
            case _:
                holder[key] = _another(chance, holder[key])
    return content


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            # A saved match or a lesson is many values in one text.
            yield from [(value, key)] * (10 if _inner(value[key]) else 1)
            yield from _places(value[key])


def _inner(value):
    """What a text holds, if it is JSON or YAML, and how to write it again."""
    if isinstance(value, str) and len(value) > 50:
        with suppress(ValueError, yaml.YAMLError):
            read, write = (json.loads, json.dumps) if value[0] == "{" else (yaml.safe_load, yaml.safe_dump)
            if isinstance(content := read(value), dict):
                return content, write
    return None


def _another(chance, value):
    """Mostly of the same type, since few others get past a reader."""
    if inner := _inner(value):
        content, write = inner
        return write(in_values(chance, content))
    alike = {str: TEXTS, int: NUMBERS}.get(type(value)) if chance.random() < 0.8 else None
    return deepcopy(chance.choice(alike or (*TEXTS, *NUMBERS, *OTHERS)))
