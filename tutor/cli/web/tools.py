"""Runs npm, pip and Node for the build, and keeps what they make in the user's cache folder."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import platformdirs

from tutor import folders
from tutor.files import overwrite
from tutor.words.language import _

Files = dict[str, bytes]  # by path, with / between folders
_WHEELS_FOR = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",
)
_LINES_SHOWN = 12


def cache_folder() -> Path:
    return platformdirs.user_cache_path("rummy-tutor", appauthor=False) / "web"


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:16]


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    found = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of that name. If there is none, `fill` makes it, whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as temporary:
            made = Path(temporary, name)
            made.mkdir()
            fill(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # or else another build was quicker
                    raise
    return folder


def need_extra(*modules: str) -> None:
    if missing := [name for name in modules if not find_spec(name)]:
        raise _needs(missing, f"pip install {' '.join(missing)}")


def _needs(names: list[str], python_module: str) -> click.ClickException:
    message = _("This needs {names}. Run: {command}")
    command = f'"{sys.executable}" -m {python_module}'
    return click.ClickException(message.format(names=", ".join(names), command=command))


def npm_pins() -> bytes:
    """Those of the packages that the build uses. A new linter changes nothing."""
    packages = json.loads((folders.WEB / "package-lock.json").read_bytes())["packages"].values()
    return " ".join(each.get("integrity", "") for each in packages if not each.get("dev")).encode()


def npm_package(name: str) -> Path:
    """The package's folder. npm checks what it fetches against the hashes in `package-lock.json`."""

    def fetch(folder: Path) -> None:
        for file in ("package.json", "package-lock.json"):
            shutil.copyfile(folders.WEB / file, folder / file)
        command = [_node_program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run(command, _("npm could not fetch Pyodide. The first build needs the internet."), folder)

    return cached_folder(f"npm-{digest(npm_pins())}", fetch) / "node_modules" / name


def wheels() -> list[Path]:
    """The libraries that the page runs. pip checks them against the hashes in `requirements.txt`."""
    pins = folders.WEB / "requirements.txt"

    def fetch(folder: Path) -> None:
        if not find_spec("pip"):
            raise _needs(["pip"], "ensurepip")
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *_WHEELS_FOR]
        failure = _("pip could not fetch the libraries. The first build needs the internet.")
        _run([*command, "--require-hashes", "-r", str(pins)], failure, folder)

    return sorted(cached_folder(f"wheels-{digest(pins.read_bytes())}", fetch).glob("*.whl"))


def compiled_python(files: Mapping[str, bytes], optimize: int = 0) -> Files:
    """`files` with each `.py` replaced by a `.pyc` for Pyodide. Only what has changed is compiled."""
    compiler = folders.WEB / "compile.mjs"
    folder = cache_folder() / f"compiled-{digest(npm_pins(), compiler.read_bytes())}-{optimize}"
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    kept = {name: folder / digest(name.encode(), data) for name, data in sources.items()}
    if new := [name for name in sources if not kept[name].exists()]:
        jobs = json.dumps([(name, sources[name].decode(), optimize) for name in new])
        command = [_node_program("node"), str(compiler), str(npm_package("pyodide"))]
        failure = _("Node.js could not compile the app. It must be version 18 or newer.")
        for name, code in zip(new, json.loads(_run(command, failure, folders.WEB, jobs)), strict=True):
            overwrite(kept[name], base64.b64decode(code))
    others = {name: data for name, data in files.items() if name not in sources}
    return others | {f"{name}c": path.read_bytes() for name, path in kept.items()}


def _node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    message = _("This needs {name}, which comes with Node.js. Install that from nodejs.org, and try again.")
    raise click.ClickException(message.format(name=name))


def _run(command: list[str], failure: str, folder: Path, given: str = "") -> str:
    done = subprocess.run(
        command, cwd=folder, input=given, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise click.ClickException("\n".join([failure, *done.stderr.splitlines()[-_LINES_SHOWN:]]))
    return done.stdout
