"""A file's text, and writing files whole or not at all. Writing makes the folder, and may raise `OSError`."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from itertools import count
from pathlib import Path


def decoded(data: bytes) -> str:
    """UTF-8, or UTF-16 where its mark says so. Raises `UnicodeDecodeError`."""
    return data.decode("utf-16" if data[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")


def create(path: Path, data: bytes) -> None:
    """Writes a new file. Raises `FileExistsError` if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        path.write_bytes(data)
    except OSError:
        path.unlink()
        raise


def write_new(wanted: Path, data: bytes) -> Path:
    """Writes to `wanted`, or to `name-2` and so on if that is taken. Returns the path that it used."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path, numbers = wanted, count(2)
    while True:
        try:
            create(path, data)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path


def overwrite(path: Path, data: bytes) -> None:
    """Replaces the file, if there is one. If that fails, the old file is left as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None
