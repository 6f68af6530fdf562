"""The part of the site that seldom changes: Pyodide, Python's own library, other libraries and the font."""

import io
import json
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tutor import folders
from tutor.cli.web import tools
from tutor.cli.web.archives import archive, gzipped
from tutor.cli.web.tools import Files
from tutor.words import language

# Large parts that nothing in the page imports.
_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|pydoc_data|unittest|xmlrpc|wsgiref|multiprocessing|dbm)/"
    r"|(_pydecimal|_pydatetime|_pyio|pydoc|doctest|pdb|mailbox|imaplib|smtplib|ftplib|pickletools)\.py"
)
_UNUSED_IN_WHEELS = re.compile(r".*\.dist-info/|pydantic/(v1/|mypy\.py)|_yaml/|.*(linux-gnu\.so|\.pyi)$")
_LOCALE_DATA = re.compile(r"babel/locale-data/(\w+)\.dat")
# English lists are written the British way, and Babel has Norwegian under `no`.
_PARENT_LOCALES = ("root", "en_001", "en_GB", "no")


def runtime_files() -> Files:
    """Made once, and again when a pin, a font, a language or this module changes."""
    fonts = tools.read_folder(folders.ASSETS / "fonts", "*.ttf")
    key = tools.digest(
        tools.pyodide_pin(),
        (folders.WEB / "requirements.txt").read_bytes(),
        Path(__file__).read_bytes(),
        archive({}),
        " ".join(language.available()).encode(),
        *fonts.values(),
    )

    def fill(folder: Path) -> None:
        pyodide = tools.pyodide_folder()
        files = {
            # Not every server knows that .mjs is JavaScript.
            "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
            "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "wasm.bin": gzipped((pyodide / "pyodide.asm.wasm").read_bytes()),
            "libraries.bin": archive(_libraries()),
            "stdlib.bin": gzipped(_stdlib(pyodide / "python_stdlib.zip")),
            "fonts.bin": archive(fonts),
        }
        for name, data in files.items():
            (folder / name).write_bytes(data)

    return tools.read_folder(tools.cached_folder(f"runtime-{key}", fill))


def lock_without_packages() -> dict[str, object]:
    """Pyodide's list of packages that it may fetch, emptied."""
    lock = json.loads((tools.pyodide_folder() / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def unzipped(path: Path) -> Files:
    with ZipFile(path) as zipped:
        return {each.filename: zipped.read(each) for each in zipped.infolist() if not each.is_dir()}


def _stdlib(original: Path) -> bytes:
    """Compiled, which halves Pyodide's start. Not deflated, since the browser unzips faster than Python."""
    files = {name: data for name, data in unzipped(original).items() if not _UNUSED_STDLIB.match(name)}
    # Pyodide's own modules read their docstrings.
    own = {name: files.pop(name) for name in list(files) if name.startswith(("pyodide/", "_pyodide/"))}
    output = io.BytesIO()
    with ZipFile(output, "w") as zipped:
        for name, data in (tools.compiled_python(own) | tools.compiled_python(files, optimize=2)).items():
            zipped.writestr(ZipInfo(name), data)
    return output.getvalue()


def _libraries() -> Files:
    locales = {*_PARENT_LOCALES, *language.available()}

    def is_used(name: str) -> bool:
        locale = _LOCALE_DATA.fullmatch(name)
        return locale[1] in locales if locale else not _UNUSED_IN_WHEELS.match(name)

    files = {name: data for wheel in tools.wheels() for name, data in unzipped(wheel).items()}
    return tools.compiled_python({name: data for name, data in files.items() if is_used(name)})
