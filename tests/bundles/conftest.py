import shutil
import tarfile
from contextlib import closing

import pytest

from tests.bundles.built import download
from tests.bundles.screen import Screen


@pytest.fixture
def screen(tmp_path):
    (tmp_path / "screen").mkdir()
    with closing(Screen(tmp_path / "screen")) as screen:
        yield screen


@pytest.fixture(scope="session")
def linux_program(tmp_path_factory):
    """The download is unpacked deep down, since eSpeak cuts off a long path."""
    folder = tmp_path_factory.mktemp("linux") / "Bjørns spill på nett" / ("æøå " * 30)
    with tarfile.open(download("linux-*.tar.gz")) as file:
        file.extractall(folder, filter="data")
    yield next(folder.glob("*/rummy-tutor"))
    shutil.rmtree(folder)


@pytest.fixture
def no_python(tmp_path):
    """The environment of a Linux user with no programs at all."""
    (tmp_path / "Åse").mkdir()
    return {"HOME": str(tmp_path / "Åse"), "PATH": "/nonexistent", "LANG": "C.UTF-8"}
