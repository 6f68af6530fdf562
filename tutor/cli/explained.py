"""Reports a broken lesson or plan as a command's error."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from tutor.lessons.problems import Broken


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Broken as broken:
        raise click.ClickException(str(broken)) from None
