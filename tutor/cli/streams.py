"""Standard input and output that may be closed, full, or unable to show some letters."""

import io
import json
import os
import sys
from contextlib import suppress

import click


def prepare_streams() -> None:
    """A letter that a stream cannot encode becomes `?`, and using a closed stream raises `OSError`."""
    # Python makes a closed stream None. The null device, opened the wrong way, fails as a closed one does.
    sys.stdin = sys.stdin or os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def drop_unwritable_output() -> None:
    """Closes the output if it cannot be flushed, so that Python does not report that again on exit."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def echo_json(value: object, indent: int | None = None) -> None:
    """Prints `value` as UTF-8, whatever the terminal's encoding is."""
    click.echo(json.dumps(value, ensure_ascii=False, indent=indent).encode(errors="backslashreplace"))
