"""What a bundle ships of the project and of its libraries."""

import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath
from tomllib import loads

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bundle import ROOT
from tutor.words import language

_DATA = ("lessons/**/*", "assets/**/*", "locale/**/*.po", "docs/*.md")
_UNUSED_MODULES = (
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "readline", "curses", "distutils", "xmlrpc"),
    *("multiprocessing", "_uuid", "pygame.examples", "pygame.tests", "comtypes.test"),
    *("tutor.cli.web.build", "tutor.cli.web.serve", "tutor.cli.web.tools"),
)
_LOCALE_DATA = re.compile(r"babel/locale-data/(\w+)\.dat")
# Of Linux's libraries, only those that Python and the voice need. Sound and graphics need the system's own.
_FROM_LINUX = r"python|sqlite3|ffi|bz2|lzma|ssl|crypto|expat|mpdec|espeak-ng|pcaudio|sonic"
_OF_THE_SYSTEM = re.compile(rf"lib(?!{_FROM_LINUX})[^/]*\.so[.\d]*|api-ms-win-.*|ucrtbase\.dll")


def data_files() -> list[tuple[Path, PurePath]]:
    """Each file and its folder in the bundle, as in the wheel."""
    found = (path for pattern in _DATA for path in sorted(ROOT.glob(pattern)) if path.is_file())
    wanted = (path for path in found if path.suffix not in (".py", ".pyc"))
    return [(path, PurePath("tutor", "bundled", path.parent.relative_to(ROOT))) for path in wanted]


def distributions() -> dict[str, metadata.Distribution]:
    """The app's dependencies on this system, and theirs."""
    project = loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return {name: metadata.distribution(name) for name in sorted(set(_needed(project["dependencies"])))}


def _needed(requirements: list[str]) -> Iterator[str]:
    for requirement in map(Requirement, requirements):
        name, marker = canonicalize_name(requirement.name), requirement.marker
        # Elsewhere, installing makes the icon.
        is_used = name != "pyshortcuts" or sys.platform == "linux"
        if is_used and (not marker or marker.evaluate({"extra": ""})):
            yield name
            yield from _needed(metadata.requires(name) or [])


def excluded_modules() -> list[str]:
    """With all else that happens to be installed, since libraries import what they find."""
    shipped = {*distributions(), "rummy-tutor"}
    owners = metadata.packages_distributions()
    others = [module for module in owners if shipped.isdisjoint(map(canonicalize_name, owners[module]))]
    return [*_UNUSED_MODULES, *others]


def is_shipped(name: str) -> bool:
    """For the name in the bundle of a file that PyInstaller has found."""
    path = PurePath(name)
    if locale := _LOCALE_DATA.fullmatch(path.as_posix()):
        return locale[1] in language.babel_locales()
    is_pygames_font = path.name == "freesansbold.ttf"
    return not (is_pygames_font or _OF_THE_SYSTEM.fullmatch(path.as_posix()))
