"""`rummy-tutor progress --export` and `--import`. Each returns the lines that say what it did."""

from collections.abc import Iterable
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.cli.options import Options
from tutor.cli.storage import open_store
from tutor.cli.writing import writing
from tutor.files import overwrite
from tutor.progress.transfer.file import read_profiles, write_profiles
from tutor.progress.transfer.merge import merge, profiles
from tutor.words.language import _, ngettext


def import_from(options: Options, files: Iterable[Path]) -> list[str]:
    """If one file cannot be read, none is merged."""
    imported = [profile for file in files for profile in read_profiles(file)]
    with open_store(options) as store:
        arrivals = merge(store, imported)
    if not store.database.is_saved:
        raise Malformed("Nothing was imported, since the progress here cannot be saved.")
    nameless = _("No name")
    lines = [f"{arrival.after.name or nameless}: {arrival.text}" for arrival in arrivals]
    return lines or [_("Nobody had played yet, so there is nothing to import.")]


def export_to(options: Options, file: Path) -> list[str]:
    with open_store(options) as store:
        found = profiles(store)
    if not (found or store.database.is_saved):
        raise Malformed("Nothing was exported, since the progress here cannot be read.")
    with writing(file):
        # A pipe or a device is written to, and must not be replaced.
        write = Path.write_bytes if file.exists() and not file.is_file() else overwrite
        write(file, write_profiles(found))
    done = ngettext(
        "The progress of {count} child is in {file}",
        "The progress of {count} children is in {file}",
        len(found),
    )
    return [done.format(count=len(found), file=file)]
