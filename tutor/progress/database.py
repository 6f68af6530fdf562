"""SQLite storage, with a last good copy beside the file.

Queries are answered from a checked snapshot in memory, which is loaded again when another window has
written. A change goes to the snapshot and then to the file. If the file is locked or cannot be written,
the change waits, and is tried again later.
"""

import errno
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic
from typing import Any

from tutor.progress import schema, snapshot
from tutor.progress.notice import Notice, Trouble
from tutor.progress.snapshot import FAULTS, DamagedError

Statement = tuple[str, tuple[object, ...]]

LOCK_SECONDS = 1.0  # A shorter lock is only another window saving, and is not worth a notice.
_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_CANTOPEN: Trouble.NO_FOLDER,
    sqlite3.SQLITE_READONLY: Trouble.NO_FOLDER,
    sqlite3.SQLITE_PERM: Trouble.NO_FOLDER,
}


def copy_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-copy")


class Database:
    """Trouble with the file never raises: `tell` gets each notice, once."""

    def __init__(self, path: Path, tell: Callable[[Notice], None]) -> None:
        self._path, self._copy, self._tell = path, copy_of(path), tell
        self._told: set[Notice] = set()
        self.written: Callable[[list[Statement]], None] = lambda change: None
        self._file: sqlite3.Connection | None = None
        self._memory = snapshot.empty()
        self._loaded: int | None = None  # the file's `data_version` when it was last loaded
        self._unsaved: dict[object, list[Statement]] = {}
        self._unsaved_since = 0.0
        self._copy_is_due = not snapshot.same_pages(path, self._copy)
        self._copy_is_behind = False  # it lacks a change that was made here
        self._sync()
        if self._loaded is None:
            with suppress(*FAULTS):
                self._load_copy()

    @property
    def is_saved(self) -> bool:
        """Whether the file has been read, and has every change."""
        return self._loaded is not None and not self._unsaved

    def read(self, shape: tuple[type, ...], query: str, *values: object) -> list[Any]:
        """The rows whose columns have the types in `shape`. SQLite does not notice a damaged value."""
        if self._file:
            self._sync()
        found = self._memory.execute(query, tuple(map(_to_sql, values)))
        rows = (tuple(map(_from_sql, row)) for row in found)
        return [row for row in rows if tuple(map(type, row)) == shape]

    def write(self, *statements: Statement, replacing: object = None) -> None:
        """All or nothing. The statements run twice, so they must not use SQL's `random()` or clock.

        `replacing` names a value that changes at every move or step. Only its last change waits, and it
        reaches the last good copy with the next other change, or on closing.
        """
        change = [(sql, tuple(map(_to_sql, values))) for sql, values in statements]
        # A change that SQLite refuses raises here, and never comes to wait ahead of later ones.
        _apply(self._memory, [change])
        if not self._unsaved:
            self._unsaved_since = monotonic()
        self._unsaved.pop(replacing, None)
        self._unsaved[replacing or object()] = change
        self._copy_is_behind = True
        self._copy_is_due |= replacing is None
        self._sync()
        self.written(change)

    def reload(self, again: Iterable[list[Statement]]) -> None:
        """Opens a file that has been replaced, and makes in it some changes that `written` was given."""
        self._disconnect()
        self._unsaved.update((object(), change) for change in again)
        self._copy_is_due |= bool(self._unsaved)
        self._sync()

    def close(self) -> None:
        """Tries once more to save what waits. Only here is a lock waited for."""
        if self._copy_is_behind:
            self._copy_is_due = True
            if self._file:
                self._file.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")
            self._unsaved_since -= LOCK_SECONDS
            self._sync()
        self._copy_is_behind = False
        self._disconnect()
        self._memory.close()

    def _sync(self) -> None:
        was_open = self._file is not None
        try:
            try:
                self._load_and_save()
            except DamagedError:
                if was_open:
                    raise
                self._restore()
                self._load_and_save()
        except FAULTS as fault:
            trouble = _trouble(fault)
            if trouble is Trouble.LOCKED:
                if self._unsaved and monotonic() - self._unsaved_since >= LOCK_SECONDS:
                    self._tell_once(trouble, self._path)
                return
            self._disconnect()
            if was_open:
                # Another window may have replaced the file, so only a new connection can judge it.
                self._sync()
            else:
                self._tell_once(trouble, self._path.parent)

    def _load_and_save(self) -> None:
        file = self._file or self._connect()
        self._load_if_changed(file)
        if schema.version(file) < len(schema.MIGRATIONS):
            _apply(file, [])
            self._loaded = None
            self._load_if_changed(file)
        if self._unsaved:
            # Only the copy waits for the disk. If a power cut damages the file, the copy replaces it.
            file.execute("PRAGMA synchronous = OFF")
            _apply(file, self._unsaved.values())
            self._unsaved.clear()
        if self._copy_is_due:
            self._copy_is_due = False
            with suppress(*FAULTS):
                snapshot.save(self._memory, self._copy)
                self._copy_is_behind = False

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file, self._loaded = snapshot.connect(self._path), None
        self._load_if_changed(self._file)
        # Version 1 had a write-ahead log, which is unsafe in a network folder.
        with suppress(sqlite3.OperationalError):
            if self._file.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                self._file.execute("PRAGMA journal_mode = DELETE")
        return self._file

    def _load_if_changed(self, file: sqlite3.Connection) -> None:
        with snapshot.finding_damage():
            (version,) = file.execute("PRAGMA data_version").fetchone()
        if version != self._loaded:
            self._use(snapshot.load(file, may_be_empty=not self._copy.exists()))
            self._loaded = version

    def _load_copy(self) -> bool:
        """Returns whether there is one."""
        if not self._copy.is_file():
            return False
        with closing(snapshot.connect(self._copy)) as copy:
            self._use(snapshot.load(copy))
        return True

    def _use(self, memory: sqlite3.Connection) -> None:
        _apply(memory, self._unsaved.values())
        self._memory.close()
        self._memory = memory

    def _restore(self) -> None:
        """Sets the damaged file aside. In its place comes the copy, or else what is in memory."""
        self._disconnect()
        try:
            restored = self._load_copy()
        except DamagedError:
            restored = False
            snapshot.move(self._copy, snapshot.name_for_damaged(self._copy))
        aside = snapshot.name_for_damaged(self._path)
        snapshot.save(self._memory, self._path, old_to=aside)
        self._unsaved.clear()
        self._tell_once(Trouble.RESTORED if restored else Trouble.DAMAGED, aside)

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _tell_once(self, trouble: Trouble, path: Path) -> None:
        notice = Notice(trouble, path)
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)


def _apply(connection: sqlite3.Connection, changes: Iterable[list[Statement]]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.migrate(connection)
        for change in changes:
            for statement in change:
                # The child may have been deleted in another window.
                with suppress(sqlite3.IntegrityError):
                    connection.execute(*statement)


def _trouble(fault: Exception) -> Trouble:
    if isinstance(fault, schema.NewerVersionError):
        return Trouble.NEWER
    if isinstance(fault, OSError):
        return Trouble.NOT_SAVED if fault.errno == errno.ENOSPC else Trouble.NO_FOLDER
    return _TROUBLES.get(snapshot.error_code(fault), Trouble.NOT_SAVED)


def _to_sql(value: object) -> object:
    """A lesson is named for its file, and a file's name need not be UTF-8. Such a name is kept as bytes."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return value.encode(errors="surrogatepass")
    return value


def _from_sql(value: object) -> object:
    if isinstance(value, bytes):
        with suppress(UnicodeDecodeError):
            return value.decode(errors="surrogatepass")
    return value
