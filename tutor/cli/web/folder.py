"""Writes a site to a folder, and touches no file there that is somebody else's."""

import json
from contextlib import suppress
from pathlib import Path

import click

from tutor.cli.web.tools import Files
from tutor.files import overwrite
from tutor.words.language import _

LISTING = "rummy-tutor-site.json"
_FORMAT = 1


def files_of_site(folder: Path) -> list[str]:
    """What an earlier build wrote there. Refuses a folder that is neither a site of ours nor empty."""
    if not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir()):
        return []
    with suppress(FileNotFoundError, ValueError, RecursionError):
        match json.loads((folder / LISTING).read_bytes()):
            case {"version": version, "files": list(paths)} if version == _FORMAT:
                if all(isinstance(path, str) and _is_inside(folder, path) for path in paths):
                    return paths
    message = _("{folder} has other files in it, so nothing was written. Choose a new or empty folder.")
    raise click.ClickException(message.format(folder=folder))


def write_site(folder: Path, files: Files) -> None:
    """Writes `files` in their order, and then removes what is left of the build before."""
    old = files_of_site(folder)
    if taken := [path for path in files if path not in old and (folder / path).exists()]:
        message = _("{file} is not part of the site, so nothing was written. Move it, and try again.")
        raise click.ClickException(message.format(file=folder / taken[0]))
    _write_listing(folder, sorted({*old, *files}))  # first, so that a build that is cut short can be redone
    for path, data in files.items():
        overwrite(folder / path, data)
    for left in (folder / path for path in old if path not in files):
        left.unlink(missing_ok=True)
        with suppress(OSError):  # It still has files in it.
            left.parent.rmdir()
    _write_listing(folder, sorted(files))


def _write_listing(folder: Path, paths: list[str]) -> None:
    overwrite(folder / LISTING, json.dumps({"version": _FORMAT, "files": paths}, indent=1).encode())


def _is_inside(folder: Path, path: str) -> bool:
    return folder.resolve() in (folder / path).resolve().parents
