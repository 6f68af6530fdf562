import gc
import os
import random
from itertools import groupby

import pytest
from hypothesis import settings

from tutor.platform.desktop.text import DesktopText
from tutor.ui import fonts
from tutor.words import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SWEEP_STRIDE = 5  # it shares no factor with the two languages, so both are sampled

gc.set_threshold(10_000)  # as in the app
fonts.measure_with(DesktopText())

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A sweep's cases are shared between the quick run and `-m thorough`."""
    sweeps = (item for item in items if item.get_closest_marker("sweep"))
    for _, cases in groupby(sweeps, key=lambda item: item.function):
        for number, case in enumerate(cases):
            if number % SWEEP_STRIDE:
                case.add_marker("thorough")


def pytest_collection_finish():
    """The garbage collector need not search the modules and the collected tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _a_cache_folder_of_its_own(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _a_clean_english_computer(tmp_path, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data-home"))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    random.seed(0)  # a match that is started from the window draws its seed here
    language.use("en")


@pytest.fixture(params=["en", "nb"])
def lang(request):
    """Runs a test once in each language."""
    language.use(request.param)
    return request.param
