"""Standard input and output that may be closed, full, or unable to show some letters."""

import errno
import io
import json
import os
import subprocess
import sys
from contextlib import suppress

import click

_ERASE_SCREEN_AND_HISTORY = "\033[2J\033[3J\033[H"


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


def is_closed_pipe(error: Exception) -> bool:
    """Windows says EINVAL where others say EPIPE, which click knows."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return sys.platform == "win32" and invalid


def erase_terminal() -> None:
    """Also what has scrolled out of sight."""
    if sys.platform == "win32" and sys.stdout.isatty():
        # Windows' older console prints escape codes as text.
        subprocess.run("cls", shell=True, check=False)
    else:
        click.echo(_ERASE_SCREEN_AND_HISTORY, nl=False)


def echo_json(value: object, indent: int | None = None) -> None:
    """Prints `value` as UTF-8, whatever the terminal's encoding is."""
    click.echo(json.dumps(value, ensure_ascii=False, indent=indent).encode(errors="backslashreplace"))
