"""Whole databases, copied between files and memory with SQLite's backup."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from tutor.progress import schema


class DamagedError(Exception):
    """The file's content is corrupt. A lock, a full disk or a missing permission is not damage."""


_COUNTERS = range(24, 100)  # bytes of the header
FAULTS = (sqlite3.DatabaseError, OSError, DamagedError, schema.NewerVersionError)


def connect(path: Path | str) -> sqlite3.Connection:
    """A connection that never waits for a lock. It takes a path, since a network folder's URI is refused."""
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def error_code(fault: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def finding_damage() -> Iterator[None]:
    """Turns SQLite's two errors for a corrupt file into `DamagedError`."""
    try:
        yield
    except sqlite3.DatabaseError as fault:
        if error_code(fault) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedError from fault
        raise


def empty() -> sqlite3.Connection:
    memory = connect(":memory:")
    schema.migrate(memory)
    return memory


def load(file: sqlite3.Connection, may_be_empty: bool = False) -> sqlite3.Connection:
    """The file's content in memory, checked and migrated. The file is not changed."""
    memory = connect(":memory:")
    try:
        with finding_damage(), file:
            # Takes the read lock, or raises. `backup` would wait for it for ever.
            file.execute("BEGIN")
            version = schema.version(file)
            file.backup(memory)
        if not ((version or may_be_empty) and _is_intact(memory, version)):
            raise DamagedError
        schema.migrate(memory)
    except FAULTS:
        memory.close()
        raise
    return memory


def save(memory: sqlite3.Connection, path: Path, old_to: Path | None = None) -> None:
    """Replaces the file, all or nothing. With `old_to`, the old file is kept under that name."""
    new = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with closing(connect(new)) as file:
            file.execute("PRAGMA journal_mode = OFF")
            memory.backup(file)
        if old_to:
            move(path, old_to)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def same_pages(one: Path, other: Path) -> bool:
    """Whether the two files are equal, apart from the counters in their headers."""
    try:
        first, second = one.read_bytes(), other.read_bytes()
    except OSError:
        return False
    return (
        first[: _COUNTERS.start] == second[: _COUNTERS.start]
        and first[_COUNTERS.stop :] == second[_COUNTERS.stop :]
    )


def move(path: Path, to: Path) -> None:
    """Takes SQLite's journals along, or they would be played into the next file of that name."""
    for ending in ("", "-journal", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{to}{ending}")


def name_for_damaged(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _is_intact(memory: sqlite3.Connection, version: int) -> bool:
    try:
        sound = memory.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        return sound and schema.has_tables_of(memory, version)
    # SQLite quotes damaged bytes in its messages, which Python then fails to decode.
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False
