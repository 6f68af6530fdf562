"""The work that a pupil's device was last given. It lies apart from the device's own lessons."""

from datetime import date
from pathlib import Path

from tutor.files import overwrite
from tutor.lessons.entry import OWN, Entry
from tutor.progress.store import Store
from tutor.progress.transfer.marker import WORK_FILE
from tutor.progress.work.model import Work
from tutor.progress.work.packing import as_json, read_file

VERSION = 1
_NAME = "work.json"


def write_work(work: Work) -> bytes:
    """As a file, to hand out or to keep."""
    return as_json({"format": WORK_FILE, "version": VERSION, **work.content})


def keep(store: Store, work: Work) -> None:
    """In place of the work before, which stays whole if this raises `OSError`."""
    folder = store.work_folder
    paths = {entry.path for entry in write_own_lessons(work, folder)}
    overwrite(folder / _NAME, write_work(work))
    for path in set(folder.glob("*.yaml")) - paths:
        path.unlink()
    store.change(work_received=date.today().isoformat())


def kept(store: Store) -> Work:
    """Raises `Malformed` or `OSError`."""
    return Work.from_content(read_file(store.work_folder / _NAME, WORK_FILE, VERSION))


def write_own_lessons(work: Work, folder: Path) -> list[Entry]:
    entries = [entry for entry in work.entries(folder) if entry.course == OWN]
    for entry in entries:
        overwrite(entry.path, work.data_of(entry.id))
    return entries
