"""Getting what can be had out of a database file that cannot be used, without changing it."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from tutor.progress import schema

# SQLite quotes damaged bytes in its messages, which Python then fails to decode.
FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError, OSError, schema.NewerVersionError)

Statement = tuple[str, tuple[object, ...]]


def read_only(path: Path, how: str = "mode=ro") -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True, timeout=0.1))


def readable_rows(path: Path, tables: dict[str, int]) -> list[Statement]:
    """Statements that put back each row that can still be read. `tables` has each one's width."""
    # An ordinary reader needs room for a lock file, which a full or read-only disk does not have.
    return _rows(path, tables, "mode=ro") or _rows(path, tables, "mode=ro&immutable=1")


def _rows(path: Path, tables: dict[str, int], how: str) -> list[Statement]:
    found: list[Statement] = []
    with suppress(*FAULTS), read_only(path, how) as source:
        for table, width in tables.items():
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * width)})"
            with suppress(*FAULTS):
                for row in source.execute(f"SELECT * FROM {table}"):
                    if len(row) == width:
                        found.append((insert, row))
    return found


def set_aside(path: Path) -> Path:
    """Moves the database and its log to a name that is not in use."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for ending in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
