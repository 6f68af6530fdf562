"""The tables. They hold totals, never a history, so ten years of play take no more room than one."""

import sqlite3
from contextlib import closing
from functools import cache

# One entry a version. A released entry never changes: to store something new, add the next.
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
    (
        # REPLACE gives a row the next `recency`, so the match that was played last has the highest.
        """CREATE TABLE unfinished (
            recency INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES child ON DELETE CASCADE,
            id INTEGER NOT NULL, json TEXT NOT NULL, UNIQUE (child, id))""",
        """INSERT INTO unfinished (child, id, json)
            SELECT child, 1, json FROM saved WHERE kind = 'match' AND child IN (SELECT id FROM child)""",
        "DELETE FROM saved WHERE kind = 'match'",
        """CREATE TABLE album (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            hat TEXT NOT NULL, back TEXT NOT NULL)""",
        """CREATE TABLE shown (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, name TEXT,
            PRIMARY KEY (child, kind, name)) WITHOUT ROWID""",
        # The stars of lessons that an adult has reset, which still count in the album.
        """CREATE TABLE reset_lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID""",
        # A child's random id is the same on every device. The first child's is 1, so it gets an `identity`.
        "ALTER TABLE child ADD COLUMN identity INTEGER",
        # What this device counts under: 0 where the child was made, and random where it was imported.
        "ALTER TABLE child ADD COLUMN device INTEGER NOT NULL DEFAULT 0",
        # Whether the child was entered from a class list, and so may be playing on another device.
        "ALTER TABLE child ADD COLUMN listed INTEGER NOT NULL DEFAULT 0",
        # A number never falls, so merging takes the higher of each, and a total is the sum over devices.
        """CREATE TABLE tally (
            child INTEGER REFERENCES child ON DELETE CASCADE, device INTEGER, kind TEXT, name TEXT,
            number INTEGER NOT NULL, PRIMARY KEY (child, kind, name, device)) WITHOUT ROWID""",
        """INSERT INTO tally SELECT * FROM (
            SELECT child, 0, 'played', game, played FROM record
            UNION ALL SELECT child, 0, 'won', game, won FROM record
            UNION ALL SELECT child, 0, 'mistakes', code, times FROM mistake
            UNION ALL SELECT child, 0, 'practised', code, times - weight FROM mistake
            ) WHERE child IN (SELECT id FROM child)""",
        "DROP TABLE record",
        "DROP TABLE mistake",
        # The last matches that were played to the end, so that an import does not bring them back.
        """CREATE TABLE finished (
            recency INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES child ON DELETE CASCADE,
            id INTEGER NOT NULL, UNIQUE (child, id))""",
        # One for each game. It belongs to the device, since those who play with real cards need no profile.
        """CREATE TABLE score_pad (
            recency INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, json TEXT NOT NULL)""",
        # Sets of a lesson's tasks, as bits.
        """CREATE TABLE first_try (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT,
            tried INTEGER NOT NULL, correct INTEGER NOT NULL, PRIMARY KEY (child, lesson)) WITHOUT ROWID""",
        # The ids that a child has on other devices, where a teacher has said that it is the same child.
        """CREATE TABLE alias (
            child INTEGER REFERENCES child ON DELETE CASCADE, identity INTEGER,
            PRIMARY KEY (child, identity)) WITHOUT ROWID""",
    ),
)
_COLUMNS = """SELECT made.name, field.* FROM sqlite_master AS made, pragma_table_info(made.name) AS field
    WHERE made.type = 'table'"""


class NewerVersionError(Exception):
    """A later version of the app wrote this database."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerVersionError
    return found


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Brings the tables up to a version, or else the latest, inside the caller's transaction."""
    start = version(connection)
    for reached, migration in enumerate(MIGRATIONS[start:to], start + 1):
        for statement in migration:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {reached}")


def has_tables_of(connection: sqlite3.Connection, version: int) -> bool:
    """Whether all the columns of that version are there. SQLite's own check cannot know what is missing."""
    found = set(connection.execute(_COLUMNS))
    if version < 1:
        return not found
    return found >= _columns_after(MIGRATIONS[:version])


@cache
def _columns_after(migrations: tuple[tuple[str, ...], ...]) -> frozenset[object]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, len(migrations))
        return frozenset(model.execute(_COLUMNS))
