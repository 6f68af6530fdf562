"""JSON as a small file, or packed into the few signs that take least room in a QR code."""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tutor.cards.malformed import Malformed

MOST_KILOBYTES = 200  # of JSON, in a file or unpacked
MOST_BYTES = MOST_KILOBYTES * 1000


def as_json(content: Mapping[str, object]) -> bytes:
    """Raises `Malformed` rather than write what is too large to be read."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    # A lone surrogate, from the name of a lesson file, becomes the escape that JSON has for it.
    return _within_limit(text.encode(errors="backslashreplace"))


def pack(content: Mapping[str, object]) -> str:
    """Deflated with a checksum, and in base 32."""
    return b32encode(zlib.compress(as_json(content), 9)).decode().rstrip("=")


def unpack(text: str) -> dict[str, Any]:
    """Raises `Malformed`."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(b32decode(text + "=" * (-len(text) % 8), casefold=True), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged() from None
    _within_limit(data)
    if not inflater.eof:
        raise damaged()
    return _parsed(data)


def read_file(path: Path, format: str, version: int) -> dict[str, Any]:
    """Raises `Malformed` or `OSError`."""
    with path.open("rb") as file:
        content = _parsed(_within_limit(file.read(MOST_BYTES + 1)))
    if content.get("format") != format:
        raise wrong_value("format")
    check_version(content.get("version"), version)
    return content


def check_version(found: object, known: int) -> None:
    if type(found) is not int or found < 1:
        raise wrong_value("version")
    if found > known:
        raise Malformed("It is from a newer version of the app. Update the app on this device first.")


def damaged() -> Malformed:
    return Malformed("It is damaged or cut short.")


def wrong_value(key: str) -> Malformed:
    return Malformed("It is damaged: “{key}” is missing or has a wrong value.", key=key)


def _within_limit(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise Malformed("It holds more than {limit} kB.", limit=MOST_KILOBYTES)
    return data


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise damaged() from None
    if not isinstance(content, dict):
        raise damaged()
    return content
