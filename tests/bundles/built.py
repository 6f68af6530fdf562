"""What both bundles are asked. They are taken from `dist`, where `python -m bundle` puts them."""

import pickle
import pkgutil
import subprocess

import tutor
from bundle import ROOT
from tutor.cli.main import VERSION

_FOR_DEVELOPERS = ("tutor.__main__", "tutor.cli.catalogues", "tutor.lessons.schema")
_LEFT_OUT = (*_FOR_DEVELOPERS, "tutor.cli.web.", "tutor.platform.browser")


def download(ending):
    found = list((ROOT / "dist").glob(f"rummy-tutor-{VERSION}-{ending}"))
    assert found, "Build it first: see docs/installing.md."
    return found[0]


def ask_worker(program, environment, function, *arguments):
    """Calls a function in the bundle's voice worker, as the window does."""
    request = pickle.dumps((function, arguments))
    command = [*program, "voice", "--worker"]
    done = subprocess.run(command, input=request, capture_output=True, env=environment, timeout=120)
    assert done.returncode == 0, done.stderr
    result, error = pickle.loads(done.stdout)
    assert error is None, error
    return result


def import_everything():
    """Code that imports each of the desktop's modules, and the libraries that those import late."""
    ours = [each.name for each in pkgutil.walk_packages(tutor.__path__, "tutor.")]
    names = [name for name in ours if not name.startswith(_LEFT_OUT)]
    return f"import pygame.camera, segno, zxingcpp, {', '.join(names)}"
