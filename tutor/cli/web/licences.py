"""The site's page of licences, for everything in it that others have made."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from tutor import folders
from tutor.cli.web.tools import Files


class Part(NamedTuple):
    name: str
    authors: str
    licence: str  # as an SPDX expression
    source: str


# Python is built with these, in a browser and in a download.
IN_PYTHON = (
    Part("libffi", "Anthony Green, Red Hat and others", "MIT", "github.com/libffi/libffi"),
    Part("Expat", "Thai Open Source Software Center and Expat maintainers", "MIT", "libexpat.github.io"),
    Part("mpdecimal", "Stefan Krah", "BSD-2-Clause", "bytereef.org/mpdecimal"),
    Part("zlib", "Jean-loup Gailly and Mark Adler", "Zlib", "zlib.net"),
    Part("bzip2", "Julian Seward", "bzip2-1.0.6", "sourceware.org/bzip2"),
    Part("liblzma", "XZ Utils authors", "0BSD", "tukaani.org/xz"),
    Part("SQLite", "its authors", "blessing", "sqlite.org"),
)
# Pyodide's package has no licence files, so this lists what its program is built from.
_IN_PYODIDE = (
    Part("Pyodide", "Pyodide contributors and Mozilla", "MPL-2.0", "github.com/pyodide/pyodide"),
    Part("hiwire", "Pyodide contributors", "MPL-2.0", "github.com/pyodide/hiwire"),
    Part("Python", "Python Software Foundation", "Python-2.0.1", "docs.python.org/3.14/license.html"),
    *IN_PYTHON,
    Part("Emscripten", "Emscripten authors", "MIT", "github.com/emscripten-core/emscripten"),
    Part("musl", "Rich Felker and others", "MIT", "musl.libc.org"),
    Part("LLVM’s libraries", "LLVM contributors", "Apache-2.0 WITH LLVM-exception", "llvm.org"),
    Part("HACL*", "INRIA, CMU, Microsoft and HACL* contributors", "MIT", "github.com/hacl-star/hacl-star"),
    Part("mimalloc", "Microsoft and Daan Leijen", "MIT", "github.com/microsoft/mimalloc"),
    Part("MiniLZ4", "Pierre Curto", "MIT", "github.com/pierrec/node-lz4"),
    Part("error-stack-parser", "Eric Wendelin and others", "MIT", "github.com/stacktracejs"),
    Part("Zstandard", "Meta Platforms", "BSD-3-Clause", "github.com/facebook/zstd"),
)
_LICENCE_FILE = re.compile(r"(.*/)?LICENSE[^/]*")
_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Licences</title>
<style>body { max-width: 50em; margin: auto; padding: 1em; font: 16px/1.4 system-ui, sans-serif }
pre { white-space: pre-wrap } body { overflow-wrap: anywhere }</style>"""
_INTRODUCTION = """<p><a href="./">← Rummy Tutor</a><h1>Licences</h1>
<p>Rummy Tutor carries the works below. Python code is compiled, and unused files are left out.
<h2>Built into Pyodide and pydantic-core</h2>"""


def licences_html(wheels: Mapping[str, Files], spdx_folder: Path) -> bytes:
    """`wheels` has each wheel's files by its name, and `spdx_folder` the standard licences' texts."""
    parts = [*_IN_PYODIDE, *(crate for files in wheels.values() for crate in rust_crates(files))]
    texts = {"Andika": (folders.ASSETS / "fonts" / "OFL.txt").read_text("utf-8")}
    for name, files in wheels.items():
        texts[name] = "\n\n".join(files[path].decode() for path in files if _LICENCE_FILE.fullmatch(path))
    return page(_INTRODUCTION, parts, texts, spdx_folder)


def page(introduction: str, parts: Sequence[Part], texts: Mapping[str, str], spdx_folder: Path) -> bytes:
    """Lists `parts` under the HTML of `introduction`. Then come `texts`, and the licences of `parts`."""
    standard = {word for part in parts for word in re.findall(r"[\w.-]+", part.licence)}
    texts = dict(texts)
    for name in sorted(standard - {"AND", "OR", "WITH", "LLVM-exception"}):
        texts[name] = json.loads((spdx_folder / f"{name}.json").read_bytes())["licenseText"]
    items = (f"{part.name}, by {part.authors}. {part.licence}. Source: {part.source}" for part in parts)
    return "\n".join(
        [
            _HEAD,
            introduction,
            "<ul>",
            *(f"<li>{escape(item)}" for item in items),
            "</ul>",
            *(f"<h2>{escape(name)}</h2><pre>{escape(text)}</pre>" for name, text in texts.items()),
        ]
    ).encode()


def rust_crates(files: Files) -> Iterator[Part]:
    """From the wheel's own bill of materials."""
    for path in (path for path in files if path.endswith(".cyclonedx.json")):
        for crate in json.loads(files[path])["components"]:
            if crate["scope"] == "required":
                links = {link["type"]: link["url"] for link in crate.get("externalReferences", ())}
                yield Part(
                    f"{crate['name']} {crate['version']}",
                    re.sub(r" <.*?>", "", crate.get("author", "its authors")),
                    crate["licenses"][0]["expression"],
                    links.get("vcs", "the Rust crate of that name").removeprefix("https://"),
                )
