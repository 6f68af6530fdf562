"""Tells the user which file a command could not write, and why."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.cards.malformed import Malformed


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an `OSError` into a message. It names `path` unless the error names a file itself."""
    try:
        yield
    except OSError as error:
        raise Malformed("{file} cannot be written. {why}", file=error.filename or path, why=error) from None
