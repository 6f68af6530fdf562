"""The part of the site that is ours: the scripts, the manual, and `tutor` with what it carries."""

import json
from pathlib import Path

import tutor
from tutor import folders
from tutor.cli.web import tools
from tutor.cli.web.archives import archive
from tutor.cli.web.tools import Files
from tutor.lessons import library
from tutor.lessons.entry import HEADS, read_head
from tutor.platform import manual
from tutor.ui.art import sounds
from tutor.words import mo_cache

_NOT_IN_THE_PAGE = ("cli/", "platform/desktop/", "platform/manual.py", "bundled/", "__main__.py")
_NOT_THE_APPS_SCRIPTS = ("eslint.config.js", "service-worker.js")


def app_files() -> Files:
    scripts = tools.read_folder(folders.WEB, "*.js") | tools.read_folder(folders.WEB, "*.css")
    shipped = {name: data for name, data in scripts.items() if name not in _NOT_THE_APPS_SCRIPTS}
    shipped |= {f"manual/{name}": page for name, page in manual.pages().items()}
    return shipped | {"app.bin": archive(tools.compiled_python(package()))}


def package() -> Files:
    """Laid out as in a wheel, with the translations compiled and the lessons' heads read."""
    sources = tools.read_folder(Path(tutor.__file__).parent, "**/*.py")
    parts = {
        "": {name: data for name, data in sources.items() if not name.startswith(_NOT_IN_THE_PAGE)},
        "bundled/assets/art/": tools.read_folder(folders.ASSETS / "art"),
        "bundled/assets/paper/": tools.read_folder(folders.ASSETS / "paper", "*.css")
        | tools.read_folder(folders.ASSETS / "paper", "*.woff2"),
        "bundled/lessons/": tools.read_folder(folders.LESSONS) | _heads(),
        "bundled/assets/sounds/": {f"{name}.wav": sounds.recording(name) for name in sounds.SOUNDS},
        "bundled/locale/": _translations(),
    }
    return {f"tutor/{folder}{name}": data for folder, files in parts.items() for name, data in files.items()}


def _heads() -> Files:
    return {
        f"{course}/{HEADS}": json.dumps(
            {entry.path.name: read_head(entry.path) for entry in library.entries(course)}
        ).encode()
        for course in (*library.BUILT_IN, "plans")
    }


def _translations() -> Files:
    return {
        f"{folder.parent.name}/{folder.name}/{mo_cache.mo_name(pattern)}": mo_cache.compiled(folder, pattern)
        for folder in folders.LOCALE.glob("*/LC_MESSAGES")
        for pattern in ("tutor.*", *(path.stem for path in folder.glob("lessons.*.po")))
    }
