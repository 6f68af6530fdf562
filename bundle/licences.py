"""A bundle's page of licences."""

import re
import sys
from importlib.metadata import Distribution, distribution
from pathlib import Path

from bundle import contents, espeak, libraries
from tutor import folders
from tutor.cli.web.licences import Part, page, rust_crates

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(?!.*\.pyc?$).*", re.IGNORECASE)
_INTRODUCTION = """<h1>Licences</h1>
<p>Rummy Tutor carries the works below. Python code is compiled, and unused files are left out.
Each library under the GPL or LGPL is a file of its own, which you may replace.
This software is based in part on the work of the Independent JPEG Group and of the FreeType Project."""
_ON_WINDOWS = "<p>The files vcruntime*.dll and msvcp*.dll are Microsoft’s redistributable Visual C++ runtime."
_NSIS = Part("The installer, NSIS", "Nullsoft and contributors", "Zlib AND CPL-1.0", "nsis.sourceforge.io")


def licences_html(library_files: list[str], spdx_folder: Path) -> bytes:
    parts, introduction = libraries.parts(library_files), _INTRODUCTION
    texts = {"Andika": (folders.ASSETS / "fonts" / "OFL.txt").read_text("utf-8")}
    # PyInstaller's own program starts the app.
    for each in (*contents.distributions().values(), distribution("pyinstaller")):
        texts[f"{each.name} {each.version}"] = licence_text(each)
        parts += rust_crates(_files(each, re.compile(r".*\.cyclonedx\.json")))
    if sys.platform == "linux":
        texts |= espeak.notices()
    if sys.platform == "win32":
        parts.append(_NSIS)
        introduction += _ON_WINDOWS
    return page(f"{introduction}<h2>Native libraries</h2>", parts, texts, spdx_folder)


def licence_text(of: Distribution) -> str:
    files = _files(of, _LICENCE_FILE)
    if not files:
        raise SystemExit(f"{of.name} {of.version} has no licence file, so it cannot be shipped.")
    return "\n\n".join(data.decode(errors="replace") for data in files.values())


def _files(of: Distribution, name: re.Pattern[str]) -> dict[str, bytes]:
    return {str(file): file.read_binary() for file in of.files or () if name.fullmatch(file.name)}
