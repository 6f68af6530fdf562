"""The installer, in a new Wine prefix with a Norwegian user. It needs Xvfb, xdotool and Debian's locales."""

import json
import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.bundles.built import ask_worker, download, import_everything
from tests.bundles.screen import wait_for
from tutor.progress.store import Store
from tutor.words import language

USER = "Bjørn Ærø Ås"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\rummy-tutor"
# Read now, since the tests get a cache folder of their own.
_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
_LACKING = "drive_c/windows/system32/bcryptprimitives.dll"  # tests/wine.sh builds it
# Wine has no voices, so another of Windows' objects is used as the voices are.
_BY_COM = """[each.DriveLetter for each in __import__("comtypes.client").client.CreateObject(
    "Scripting.FileSystemObject", dynamic=True).Drives]"""


class Wine:
    def __init__(self, folder, display):
        prefix = folder / "prefix"
        self.user = prefix / "drive_c" / "users" / USER
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "LOCPATH": str(folder),
            "LC_ALL": "nb_NO.UTF-8",
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        (folder / "Desktop").mkdir()
        subprocess.run(["localedef", "-i", "nb_NO", "-f", "UTF-8", folder / "nb_NO.UTF-8"], check=True)
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(command, env=self.environment, check=True)
        shutil.copy(_CACHE / "rummy-tutor-wine" / "prefix" / _LACKING, prefix / _LACKING)

    def run(self, *command):
        """With pipes, since Windows Python does not start with a Linux file as a stream."""
        return subprocess.run(
            ["wine", *command], env=self.environment, input=b"", capture_output=True, timeout=180
        )

    def start(self, path):
        """As a double click does, with no streams."""
        null = subprocess.DEVNULL
        command = ["wine", "start", "/unix", path]
        subprocess.run(command, env=self.environment, stdin=null, stdout=null, stderr=null, check=True)

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.environment)


@pytest.fixture
def wine(tmp_path, screen):
    with closing(Wine(tmp_path, screen.display)) as wine:
        yield wine
    shutil.rmtree(tmp_path / "prefix")


def test_stars_outlast_installing_again_and_uninstalling(wine, screen):
    setup, folder = download("windows-setup.exe"), wine.user / "AppData/Local/Programs/Rummy Tutor"
    menu = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Rummyskolen.lnk"
    icon, commands = wine.user / "Desktop/Rummyskolen.lnk", folder / "rummy-tutor.exe"

    assert wine.run(setup, "/S").returncode == 0
    assert icon.exists() and b"Rummyskolen" in wine.run("reg", "query", UNINSTALL_KEY).stdout
    assert "<h2>comtypes" in (folder / "licences.html").read_text("utf-8")
    windowed = ["wine", folder / "Rummy Tutor.exe"]
    assert ask_worker(windowed, wine.environment, exec, import_everything()) is None
    assert "C" in ask_worker(windowed, wine.environment, eval, _BY_COM)
    assert b"ikonet sitt" in wine.run(commands, "shortcut").stderr

    language.use("nb")
    wine.start(menu)
    screen.play_first_lesson()
    assert wine.run(setup, "/S").returncode == 2  # the app is open
    wine.run("taskkill", "/im", "Rummy Tutor.exe")  # asks the window to close

    outdated = folder / "_internal" / "outdated.dll"
    outdated.touch()
    wait_for(lambda: wine.run(setup, "/S").returncode == 0)
    assert not outdated.exists()
    (child,) = json.loads(wine.run(commands, "progress", "--json").stdout)
    assert child["stars"] == {"kids/first-win": 3}

    wine.run(folder / "uninstall.exe", "/S")
    wait_for(lambda: wine.run("reg", "query", UNINSTALL_KEY).returncode)
    assert not (folder.exists() or menu.exists() or icon.exists())
    with closing(Store.open(wine.user / "AppData/Local/rummy-tutor")) as store:
        assert store.progress.stars() == child["stars"]
