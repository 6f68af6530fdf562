"""The part of the system's eSpeak NG that the Linux download ships. It is found as Debian lays it out."""

import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path, PurePath

from tutor.words import language

_SYSTEM = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
_DATA = _SYSTEM / "espeak-ng-data"
_PACKAGES = ("libespeak-ng1", "libpcaudio0", "libsonic0")
_FOR_ALL_VOICES = ("phondata", "phonindex", "phontab", "intonations")


def library() -> Path:
    path = _SYSTEM / "libespeak-ng.so.1"
    if not path.exists():
        raise SystemExit("The Linux download is built on Debian or Ubuntu, with espeak-ng installed.")
    return path


def data_files() -> list[tuple[Path, PurePath]]:
    """Each file and its folder in the bundle. Only the app's languages have voices."""
    files = {*(_DATA / name for name in _FOR_ALL_VOICES), *_voices()}
    return [(path, path.parent.relative_to(_SYSTEM)) for path in sorted(files)]


def _voices() -> Iterator[Path]:
    for path in filter(Path.is_file, (_DATA / "lang").rglob("*")):
        lines = [line.split() for line in path.read_text("utf-8", "replace").splitlines()]
        first = {words[0]: words[1] for words in reversed(lines) if len(words) > 1}
        if (code := first["language"].split("-")[0]) in language.available():
            yield path
            yield _DATA / f"{first.get('dictionary', code)}_dict"


def notices() -> dict[str, str]:
    """Debian's copyright files, under the names and versions of the source packages."""
    query = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}"]
    return {
        subprocess.check_output([*query, package], text=True): path.read_text("utf-8")
        for package in _PACKAGES
        for path in [Path("/usr/share/doc", package, "copyright")]
    }
