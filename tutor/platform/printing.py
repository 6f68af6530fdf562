"""Tells a printer how large a picture is."""

import struct
import zlib

_PNG_HEAD = 33  # the signature and the IHDR chunk
_INCHES_IN_A_METRE = 39.37


def with_resolution(png: bytes, dots_an_inch: int) -> bytes:
    """A PNG that says how large it is on paper."""
    dots = round(dots_an_inch * _INCHES_IN_A_METRE)
    body = struct.pack(">4sIIB", b"pHYs", dots, dots, 1)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_PNG_HEAD] + chunk + png[_PNG_HEAD:]
