"""Keeps the data folder, which in a browser is only in memory, in step with the browser's storage."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Protocol

from tutor.files import overwrite
from tutor.platform.browser import stored_form
from tutor.platform.browser.history import History
from tutor.progress.database import Statement
from tutor.progress.notice import Notice, Trouble
from tutor.progress.store import FILE_NAME, Store

_FOLDER = Path("/data")
_TROUBLES = {"full": Trouble.NOT_SAVED, "refused": Trouble.NO_FOLDER}
_Stamp = tuple[int, int, int]


class StorageHost(Protocol):
    """`Storage` in web/storage.js. A write or a removal answers "done", "full" or "refused"."""

    def changed(self) -> bool: ...

    def readAll(self) -> str: ...

    def write(self, name: str, text: str) -> str: ...

    def remove(self, name: str) -> str: ...


class BrowserStorage:
    """Call `take_up` before anything that may write, and `save` after. Trouble leaves a notice in `store`."""

    def __init__(self, host: StorageHost, folder: Path = _FOLDER) -> None:
        self._host, self._folder = host, folder
        self._history = History()
        self._texts: dict[str, str] = {}  # what the browser holds, by the file's name
        self._stamps: dict[str, _Stamp] = {}  # of each file, when it was last loaded or saved
        self._failed: set[str] = set()
        self._notices: list[Notice] = []
        self._told: set[Trouble] = set()
        self._load()
        self.store = Store(folder, self._tell)
        self.store.watch(self._written)
        self.database_changed = False  # since the last `save`
        self.save()

    def take_up(self) -> bool:
        """Loads what other tabs have saved. Returns whether there may have been any."""
        if self._is_newer or not self._host.changed():
            return False
        before = self._texts.get(FILE_NAME)
        lost = self._load()
        if self._texts.get(FILE_NAME) not in (None, before):
            self.store.reload(lost)
            self.database_changed = bool(lost)
        self.save()
        return True

    def save(self) -> None:
        """Stores the files that have changed. Those that failed before are tried again with them."""
        stamps = dict(_stamps(self._folder))
        changed = {
            name for name in stamps.keys() | self._stamps.keys() if stamps.get(name) != self._stamps.get(name)
        }
        # Two writes to it may fall within one tick of the file system's clock.
        changed |= {FILE_NAME} if self.database_changed else set()
        self._stamps, self.database_changed = stamps, False
        if changed and not self._is_newer:
            names, self._failed = changed | self._failed, set()
            # Removals make room, and the database has the first claim on it.
            for name in sorted(names, key=lambda name: (name in stamps, name != FILE_NAME, name)):
                self._save(name)
        while self._notices:
            self.store.leave_notice(self._notices.pop(0))

    def _save(self, name: str) -> None:
        if name not in self._stamps:
            self._remove(name)
            return
        note = self._history.note if name == FILE_NAME else ""
        text = stored_form.pack((self._folder / name).read_bytes(), note)
        answer = self._host.write(name, text)
        if answer == "full" and not self._is_log(name):
            for log in list(filter(self._is_log, self._texts)):
                self._remove(log)
            answer = self._host.write(name, text)
        if answer == "done":
            self._texts[name] = text
        elif not self._is_log(name):
            self._failed.add(name)
            self._tell(Notice(_TROUBLES[answer], None))

    def _remove(self, name: str) -> None:
        self._host.remove(name)
        self._texts.pop(name, None)

    @property
    def _is_newer(self) -> bool:
        """What a later version of the app has stored is left alone."""
        return Trouble.NEWER in self._told

    def _is_log(self, name: str) -> bool:
        return name.startswith(self.store.log_file.name)

    def _load(self) -> list[list[Statement]]:
        """Returns this tab's changes that the stored database lacks."""
        texts = {name: text for name, text in json.loads(self._host.readAll()).items() if _is_inside(name)}
        if any(map(stored_form.is_newer, texts.values())):
            self._tell(Notice(Trouble.NEWER, None))
            return []
        for name in self._texts.keys() - texts.keys():
            if FILE_NAME in texts:
                (self._folder / name).unlink(missing_ok=True)
            else:
                # The browser has cleared the storage. It is filled again if the child plays on.
                self._failed.add(name)
        new = {name: text for name, text in texts.items() if text != self._texts.get(name)}
        self._texts = texts
        notes = {name: self._load_file(name, text) for name, text in new.items()}
        return self._history.take_up(note) if (note := notes.get(FILE_NAME)) else []

    def _load_file(self, name: str, text: str) -> str:
        """Returns its note."""
        path, is_lesson = self._folder / name, "/" in name
        try:
            data, note = stored_form.unpack(text)
        except stored_form.DamagedText:
            # The store finds that this is no database, sets it aside and takes the copy.
            data, note = text.encode(errors="replace"), ""
            if is_lesson:
                overwrite(self._folder / f"{path.name}.damaged", data)
                self._remove(name)
                self._tell(Notice(Trouble.LESSON_DAMAGED, None))
                return ""
        overwrite(path, data)
        self._stamps[name] = _stamp(path.stat())
        return note

    def _written(self, change: list[Statement]) -> None:
        self._history.add(change)
        self.database_changed = True

    def _tell(self, notice: Notice) -> None:
        if notice.trouble not in self._told:
            self._told.add(notice.trouble)
            self._notices.append(replace(notice, path=None))


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _stamps(folder: Path | str, prefix: str = "") -> Iterator[tuple[str, _Stamp]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _stamps(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name, _stamp(entry.stat())
