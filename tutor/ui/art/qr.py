"""A QR code as a picture."""

from functools import lru_cache
from itertools import groupby

import segno

from tutor.ui.images import Svg

# Some 1,400 signs in base 32. A finer code cannot be read from the back of a classroom, or by a webcam.
MOST_SQUARES = 109
_MARGIN = 4
_SHORT = 150


def fits(text: str) -> bool:
    try:
        return len(text) < 2000 and _drawing(text)[0] <= MOST_SQUARES + 2 * _MARGIN
    except segno.DataOverflowError:
        return False


def code(text: str, most: int) -> Svg:
    """Black on white with its margin, and at most `most` wide. Each square is a whole number of pixels."""
    side, body = _drawing(text)
    size = most // side * side
    return Svg((size, size), body, (side, side))


@lru_cache(maxsize=4)
def _drawing(text: str) -> tuple[int, str]:
    # Base 32 takes a third less room as a part of its own.
    start, slash, packed = text.rpartition("/")
    parts = [start + slash, packed] if packed.isupper() and not start.isupper() else text
    # Trying all eight masks is slow, and packed text is so even that any will do.
    mask = None if len(text) < _SHORT else 2
    made = segno.make_qr(parts, error="l", mask=mask, encoding="utf-8")  # type: ignore[arg-type]
    rows = [*made.matrix_iter(border=_MARGIN)]
    path = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            width = len(list(run))
            if is_dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    side = len(rows)
    return side, f'<path d="M0 0H{side}V{side}H0Z" fill="#fff"/><path d="{"".join(path)}" fill="#000"/>'
