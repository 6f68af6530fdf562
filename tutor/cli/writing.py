"""Tells the user which file a command could not write, and why."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tutor.words.errors import cause
from tutor.words.language import _


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an `OSError` into a message. It names `path` unless the error names a file itself."""
    try:
        yield
    except OSError as error:
        what = _("{file} cannot be written.").format(file=error.filename or path)
        raise click.ClickException(f"{what} {cause(error)}") from None
