"""The part of the site that seldom changes: Pyodide, Python's own library, other libraries and the font."""

import io
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

import click

from tutor import folders
from tutor.cli.web import tools
from tutor.cli.web.archives import archive, gzipped
from tutor.cli.web.licences import licences_html
from tutor.cli.web.tools import Files
from tutor.words import language
from tutor.words.language import _

# Large parts that nothing in the page imports.
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|pydoc_data|unittest|xmlrpc|wsgiref|multiprocessing|dbm|tomllib|xml/dom|xml/etree)/"
    r"|encodings/(cp(?!437|1252)|iso|mac_|euc_|shift_|big5|gb|koi8)"
    r"|ctypes/|concurrent/interpreters/|asyncio/(windows|proactor)_|(argparse|configparser|statistics)\.py"
    r"|(_pydecimal|_pydatetime|_pyio|pydoc|doctest|[pb]db|mailbox|(imap|smtp|ftp|pop|plist)lib|pickletools"
    r"|tarfile|optparse|pstats|profile|trace|modulefinder|compileall|socketserver|http/(server|cookiejar))\.py"
)
_UNUSED_IN_WHEELS = re.compile(
    r".*\.dist-info/|pydantic/(v1/|experimental/|mypy\.py)|_yaml/|babel/messages/frontend|"
    r"segno/(cli|helpers)\.py|segno-.*\.data/|.*(linux-gnu\.so|\.pyi)$"
)
_LOCALE_DATA = re.compile(r"babel/locale-data/(\w+)\.dat")


class Runtime(NamedTuple):
    files: Files
    lock: object  # Pyodide's list of the packages that it may fetch, emptied
    licences: bytes


def runtime() -> Runtime:
    """Made once, and again when a pin, a font, a language or the build's code changes."""
    fonts = tools.read_folder(folders.ASSETS / "fonts", "*.ttf")
    key = tools.digest(
        tools.npm_pins(),
        (folders.WEB / "requirements.txt").read_bytes(),
        (folders.WEB / "compile.mjs").read_bytes(),
        *tools.read_folder(Path(__file__).parent, "*.py").values(),
        " ".join(language.available()).encode(),
        *fonts.values(),
    )

    def fill(folder: Path) -> None:
        click.echo(_("Fetching and compiling Python for the browser. The first time takes a minute."))
        pyodide, qr = tools.npm_package("pyodide"), tools.npm_package("qr")
        wheels = {" ".join(path.name.split("-")[:2]): unzipped(path) for path in tools.wheels()}
        lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
        files = {
            # Not every server knows that .mjs is JavaScript.
            "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
            "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "qr-decode.js": (qr / "decode.js").read_bytes().replace(b"'./index.js'", b"'./qr-index.js'"),
            "qr-index.js": (qr / "index.js").read_bytes(),
            "wasm.bin": gzipped((pyodide / "pyodide.asm.wasm").read_bytes()),
            "libraries.bin": archive(_libraries(wheels.values())),
            "stdlib.bin": gzipped(_stdlib(pyodide / "python_stdlib.zip")),
            "fonts.bin": archive(fonts),
            "lock": json.dumps({"info": lock["info"], "packages": {}}).encode(),
            "licences": licences_html(
                wheels | {"qr": tools.read_folder(qr, "LICENSE-MIT")},
                tools.npm_package("spdx-license-list") / "licenses",
            ),
        }
        for name, data in files.items():
            (folder / name).write_bytes(data)

    made = tools.read_folder(tools.cached_folder(f"runtime-{key}", fill))
    lock, licences = json.loads(made.pop("lock")), made.pop("licences")
    return Runtime(made, lock, licences)


def unzipped(path: Path) -> Files:
    with ZipFile(path) as zipped:
        return {each.filename: zipped.read(each) for each in zipped.infolist() if not each.is_dir()}


def _stdlib(original: Path) -> bytes:
    """Compiled, which halves Pyodide's start. Not deflated, since the browser unzips faster than Python."""
    files = {name: data for name, data in unzipped(original).items() if not UNUSED_STDLIB.match(name)}
    # Pyodide's own modules read their docstrings.
    own = {name: files.pop(name) for name in list(files) if name.startswith(("pyodide/", "_pyodide/"))}
    output = io.BytesIO()
    with ZipFile(output, "w") as zipped:
        for name, data in (tools.compiled_python(own) | tools.compiled_python(files, optimize=2)).items():
            zipped.writestr(ZipInfo(name), data)
    return output.getvalue()


def _libraries(wheels: Iterable[Files]) -> Files:
    locales = language.babel_locales()

    def is_used(name: str) -> bool:
        locale = _LOCALE_DATA.fullmatch(name)
        return locale[1] in locales if locale else not _UNUSED_IN_WHEELS.match(name)

    files = {name: data for wheel in wheels for name, data in wheel.items() if is_used(name)}
    return tools.compiled_python(files, optimize=2)
