"""Saving a file for a person, without ever taking the place of one of theirs."""

from itertools import count
from pathlib import Path


def write_new(wanted: Path, data: bytes) -> Path:
    """Writes to `wanted`, or else to `name-2` and so on. Raises `OSError`, and then leaves no file."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path, numbers = wanted, count(2)
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    try:
        path.write_bytes(data)
    except OSError:
        path.unlink()
        raise
    return path
