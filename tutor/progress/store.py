"""Saves and reads the settings, the children and their progress."""

import json
import random
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

import platformdirs

from tutor.progress import snapshot
from tutor.progress.child import PICTURES, Child, alphabetical, known_picture, tidy_name
from tutor.progress.database import Database, Statement, copy_of
from tutor.progress.notice import Notice
from tutor.progress.results import Progress
from tutor.progress.settings import Settings

FILE_NAME = "progress.sqlite3"
_SETTINGS = "SELECT name, value FROM setting"
FIRST_CHILD = Child(1, "", PICTURES[0])


def data_folder(data_dir: Path | None) -> Path:
    return (data_dir or platformdirs.user_data_path("rummy-tutor", appauthor=False)).absolute()


def voices_folder(data_dir: Path | None) -> Path:
    return data_folder(data_dir) / "voices"


def saved_settings(data_dir: Path | None) -> Settings:
    """Reads the settings without creating, migrating or repairing anything, and without notices."""
    file = data_folder(data_dir) / FILE_NAME
    for path in (file, copy_of(file)):
        with suppress(*snapshot.FAULTS, UnicodeDecodeError):
            if path.is_file():
                with closing(snapshot.connect(path)) as connection:
                    return _as_settings(_decoded(connection.execute(_SETTINGS)))
    return Settings()


def new_id() -> int:
    """Random, so that it cannot clash with one from another window, even while neither can save."""
    return random.SystemRandom().getrandbits(53)


class Store:
    """Trouble with the disk never raises: it leaves a notice, and the app goes on. For one thread.

    Each window has its own settings and current child. What was chosen last is used at the next start.
    Notices go to `tell`, or else wait for `take_notices`.
    """

    def __init__(self, folder: Path, tell: Callable[[Notice], None] | None = None) -> None:
        self.folder = folder
        self.lessons_folder = folder / "lessons"
        self.plans_folder = folder / "plans"
        self.work_folder = folder / "work"
        self.voices_folder = voices_folder(folder)
        self.log_file = folder / "rummy-tutor.log"
        self._notices: list[Notice] = []
        self.database = Database(folder / FILE_NAME, tell or self._notices.append)
        stored = _decoded(self.database.read((str, str), _SETTINGS))
        self.settings = _as_settings(stored)
        self._current = stored.get("child")

    @classmethod
    def open(cls, data_dir: Path | None = None) -> Self:
        """In `data_dir`, or else in the user's data folder."""
        return cls(data_folder(data_dir))

    def close(self) -> None:
        """Tries once more to save whatever could not be saved."""
        self.database.close()

    def take_notices(self) -> list[Notice]:
        """Each notice is handed out once. Any later call to the store may leave a new one."""
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def leave_notice(self, notice: Notice) -> None:
        self._notices.append(notice)

    def watch(self, written: Callable[[list[Statement]], None]) -> None:
        """For a platform that keeps the folder somewhere else: `written` gets each change to the database."""
        self.database.written = written

    def reload(self, again: Iterable[list[Statement]]) -> None:
        """After such a platform has replaced the database. The changes in `again` are made in the new one."""
        self.database.reload(again)

    def change(self, **fields: Any) -> None:
        """Saves only these settings, so that another window's changes to the rest are kept."""
        self.settings = replace(self.settings, **fields)
        self.database.write(*(_setting(name, value) for name, value in fields.items()))

    def children(self) -> list[Child]:
        """In alphabetical order, and never empty."""
        rows = self.database.read((int, str, str), "SELECT id, name, picture FROM child")
        if not rows:
            self._insert(FIRST_CHILD)
            return [FIRST_CHILD]
        children = (
            Child(id, name, picture if picture in PICTURES else PICTURES[0]) for id, name, picture in rows
        )
        return sorted(children, key=alphabetical)

    @property
    def child(self) -> Child:
        """The child who is playing."""
        children = self.children()
        child = next((child for child in children if child.id == self._current), children[0])
        self._current = child.id
        return child

    def choose_child(self, child: Child) -> None:
        self._current = child.id
        self.database.write(_setting("child", child.id))

    def add_child(self, name: str, picture: str) -> Child:
        """Does not change who is playing. Raises `Malformed` if the name is too long."""
        child = Child(new_id(), tidy_name(name), known_picture(picture))
        self.choose_child(self.child)
        self._insert(child)
        return child

    def rename_child(self, child: Child, name: str) -> None:
        """Raises `Malformed` if the name is too long."""
        self.database.write(("UPDATE child SET name = ? WHERE id = ?", (tidy_name(name), child.id)))

    def change_picture(self, child: Child, picture: str) -> None:
        update = "UPDATE child SET picture = ? WHERE id = ?"
        self.database.write((update, (known_picture(picture), child.id)))

    def delete_child(self, child: Child) -> None:
        """With all their progress. If nobody is left, a child with no name takes the place."""
        self.database.write(("DELETE FROM child WHERE id = ?", (child.id,)))

    def identity_of(self, child: Child) -> int:
        """The same on every device, once `identify` has been called for the child."""
        rows = self.database.read((int,), "SELECT identity FROM child WHERE id = ?", child.id)
        return rows[0][0] if rows else child.id

    def identify(self, child_id: int) -> None:
        """Gives the first child an identity. Not before it plays, so unused copies of a folder differ."""
        if self.identity_of(FIRST_CHILD) == child_id == FIRST_CHILD.id:
            give = "UPDATE child SET identity = ? WHERE id = ? AND typeof(identity) != 'integer'"
            self.database.write((give, (new_id(), child_id)))

    def score_pads(self) -> dict[str, str]:
        """The text of each game's pad, beginning with the one that was written on last."""
        return dict(self.database.read((str, str), "SELECT game, json FROM score_pad ORDER BY recency DESC"))

    def save_score_pad(self, game: str, text: str) -> None:
        self.database.write(("REPLACE INTO score_pad (game, json) VALUES (?, ?)", (game, text)))

    def delete_score_pad(self, game: str) -> None:
        self.database.write(("DELETE FROM score_pad WHERE game = ?", (game,)))

    @property
    def progress(self) -> Progress:
        """That of the child who is playing."""
        return self.progress_of(self.child.id)

    def progress_of(self, child: Child | int) -> Progress:
        """Takes a child or their id."""
        return Progress(self.database, child if isinstance(child, int) else child.id)

    def _insert(self, child: Child) -> None:
        row = (child.id, child.name, child.picture)
        self.database.write(("INSERT OR IGNORE INTO child (id, name, picture) VALUES (?, ?, ?)", row))


def _decoded(rows: Iterable[tuple[str, str]]) -> dict[str, Any]:
    stored = {}
    for name, value in rows:
        with suppress(ValueError, TypeError):
            stored[name] = json.loads(value)
    return stored


def _as_settings(stored: dict[str, Any]) -> Settings:
    return Settings(**{name: stored[name] for name in asdict(Settings()) if name in stored})


def _setting(name: str, value: object) -> Statement:
    return "REPLACE INTO setting VALUES (?, ?)", (name, json.dumps(value))
