"""A database that always answers.

While the file cannot be written, the app works on a copy in memory. The changes wait, and are tried
again with each new one and on closing.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.progress import rescue, schema
from tutor.progress.notice import Notice, Trouble
from tutor.progress.rescue import FAULTS, Statement

PATIENCE_MS = 2000
# In the order of their making, so that a child is put back before the child's stars.
_WIDTHS = """SELECT made.name, (SELECT count(*) FROM pragma_table_info(made.name))
    FROM sqlite_master AS made WHERE type = 'table' ORDER BY rowid"""
_NO_ACCESS = {sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM}
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
}


class Database:
    def __init__(self, path: Path) -> None:
        self.notices: list[Notice] = []
        self._path = path
        self._file: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: dict[object, tuple[Statement, ...]] = {}
        self._told: set[Notice] = set()

    def read(self, shape: tuple[type, ...], query: str, *values: object) -> list[Any]:
        """The rows whose columns have the types in `shape`. SQLite does not notice a damaged value."""
        return [row for row in self._rows(query, values) if tuple(map(type, row)) == shape]

    def _rows(self, query: str, values: tuple[object, ...]) -> list[Any]:
        if self._memory is None:
            try:
                return self._connect().execute(query, values).fetchall()
            except FAULTS as fault:
                self._memory = self._recover(fault)
        return self._memory.execute(query, values).fetchall()

    def write(self, *statements: Statement, replacing: object = None) -> None:
        """All or nothing. Of waiting changes with the same `replacing`, only the last is kept."""
        self._unsaved.pop(replacing, None)
        self._unsaved[replacing or object()] = statements
        if self._memory is not None:
            _apply(self._memory, statements)
        self._save()

    def close(self) -> None:
        if self._unsaved:
            self._save()
        self._disconnect()
        self._leave_memory()

    def _save(self) -> None:
        try:
            file = self._connect()
            _apply(file, self._waiting())
        except FAULTS as fault:
            self._recover(fault)
        else:
            self._unsaved.clear()
            self._leave_memory()

    def _waiting(self) -> list[Statement]:
        return [statement for change in self._unsaved.values() for statement in change]

    def _connect(self) -> sqlite3.Connection:
        if self._file is None or self._moved():
            self._disconnect()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.is_dir():
                raise IsADirectoryError(self._path)
            self._inode = _inode(self._path)
            if self._inode is not None:
                # A connection that may write would tidy a newer version's file on closing.
                with rescue.read_only(self._path) as reader, suppress(sqlite3.OperationalError):
                    schema.version(reader)
            self._file = sqlite3.connect(self._path, isolation_level=None)
            self._inode = _inode(self._path)
            self._be_patient(self._file)
            schema.prepare(self._file)
            _use_log(self._file)
        return self._be_patient(self._file)

    def _be_patient(self, file: sqlite3.Connection) -> sqlite3.Connection:
        # A lock that outlasted one wait must not stall every move after it.
        file.execute(f"PRAGMA busy_timeout = {PATIENCE_MS if self._memory is None else 0}")
        return file

    def _moved(self) -> bool:
        """Whether the file is no longer the one that was opened: another window may have set it aside."""
        return _inode(self._path) != self._inode

    def _disconnect(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _leave_memory(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = None

    def _recover(self, fault: Exception) -> sqlite3.Connection:
        """Goes on in memory, with all that can be read and all that waits."""
        trouble = _trouble(fault)
        rows: list[Statement] = []
        if self._memory is None or trouble is Trouble.DAMAGED:
            self._leave_memory()
            self._memory = sqlite3.connect(":memory:", isolation_level=None)
            schema.prepare(self._memory)
            tables = dict(self._memory.execute(_WIDTHS).fetchall())
            rows = [] if trouble is Trouble.NEWER else rescue.readable_rows(self._path, tables)
            _apply(self._memory, [*rows, *self._waiting()])
        self._disconnect()
        if trouble is Trouble.DAMAGED:
            self._start_afresh(rows)
        else:
            self._tell(Notice(trouble, self._path.parent))
        return self._memory

    def _start_afresh(self, rows: list[Statement]) -> None:
        try:
            if not self._moved():
                self._tell(Notice(Trouble.DAMAGED, rescue.set_aside(self._path)))
                self._unsaved = {object(): tuple(rows), **self._unsaved}
            _apply(self._connect(), self._waiting())
        except FAULTS:
            self._disconnect()
            self._tell(Notice(Trouble.NOT_SAVED, self._path.parent))
        else:
            self._unsaved.clear()

    def _tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _apply(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.version(connection)
        for statement in statements:
            # The child may have been deleted in another window.
            with suppress(sqlite3.IntegrityError):
                connection.execute(*statement)


def _use_log(file: sqlite3.Connection) -> None:
    """With a write-ahead log a move is saved without waiting for the disk, and readers never block."""
    # SQLite does not wait for another window here. The mode is kept in the file, so one success is enough.
    with suppress(sqlite3.OperationalError):
        if file.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
            file.execute("PRAGMA synchronous = NORMAL")


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _trouble(fault: Exception) -> Trouble:
    if isinstance(fault, sqlite3.ProgrammingError):
        raise fault  # Our own mistake, and no reason to touch the file.
    if isinstance(fault, schema.NewerVersionError):
        return Trouble.NEWER
    code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    if isinstance(fault, OSError) or code in _NO_ACCESS:
        return Trouble.NO_FOLDER
    return Trouble.NOT_SAVED if code in _PASSING else Trouble.DAMAGED
