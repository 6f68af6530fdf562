"""The tables. They hold totals, never a history, so ten years of play take no more room than one."""

import sqlite3

# One entry a version. A released entry never changes: add the next.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE child (id INTEGER PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL)",
        """CREATE TABLE lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID""",
        """CREATE TABLE place (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            lesson TEXT NOT NULL, step INTEGER NOT NULL)""",
        """CREATE TABLE mistake (
            child INTEGER REFERENCES child ON DELETE CASCADE, code TEXT,
            times INTEGER NOT NULL, weight INTEGER NOT NULL,
            PRIMARY KEY (child, code)) WITHOUT ROWID""",
        """CREATE TABLE record (
            child INTEGER REFERENCES child ON DELETE CASCADE, game TEXT,
            played INTEGER NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (child, game)) WITHOUT ROWID""",
        """CREATE TABLE saved (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, json TEXT NOT NULL,
            PRIMARY KEY (child, kind))""",
    ),
)


class NewerVersionError(Exception):
    """A later version of the app wrote this database."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerVersionError
    return found


def prepare(connection: sqlite3.Connection) -> None:
    """Brings the tables up to date, all or nothing."""
    connection.execute("PRAGMA foreign_keys = ON")
    if version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another window may have come first.
        for migration in MIGRATIONS[version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
