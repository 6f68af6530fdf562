"""A file as the text that the browser stores: `rummy-tutor/1 CHECKSUM NOTE BLOCK...`.

Each block is 16 kB of the file, deflated and in base 64. A move changes few of the database's blocks,
and only those are deflated again.
"""

import re
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache

VERSION = 1
_BLOCK = 16_384
_HEAD = re.compile(r"rummy-tutor/([0-9]{1,4}) ")


class DamagedText(Exception):
    """It is not what `pack` wrote."""


def pack(data: bytes, note: str = "") -> str:
    """`note` is stored with the file, and has no spaces."""
    blocks = (_deflated(data[at : at + _BLOCK]) for at in range(0, len(data), _BLOCK))
    return " ".join((f"rummy-tutor/{VERSION}", _checksum(data, note), note, *blocks))


def unpack(text: str) -> tuple[bytes, str]:
    """The file and its note."""
    try:
        _, checksum, note, *blocks = text.split(" ")
        data = b"".join(zlib.decompress(b64decode(block)) for block in blocks)
        if checksum != _checksum(data, note):
            raise DamagedText
    except (ValueError, zlib.error) as error:
        raise DamagedText from error
    return data, note


def is_newer(text: str) -> bool:
    head = _HEAD.match(text)
    return head is not None and int(head[1]) > VERSION


def _checksum(data: bytes, note: str) -> str:
    return f"{zlib.crc32(data, zlib.crc32(note.encode())):08x}"


@lru_cache(maxsize=256)
def _deflated(block: bytes) -> str:
    return b64encode(zlib.compress(block, 3)).decode()
