"""Choosing a voice, with a worker whose sound is the voice's name and the text."""

import threading
import time

import pytest

from tests.ui.home.test_choices import assert_every_page_fits
from tutor.platform.desktop.audio import DesktopSpeech
from tutor.platform.desktop.speech import download
from tutor.platform.desktop.speech.worker_client import WorkerClient
from tutor.platform.desktop.window import Window
from tutor.ui.home.settings import SettingsScreen
from tutor.ui.home.voices import VoicesScreen
from tutor.ui.voices import Voice

NORA, HENRIK = Voice("nora", "Nora", "nb_NO"), Voice("henrik", "Henrik", "nb_NO")
DANIEL, ESPEAK = Voice("daniel", "Daniel", "en_GB"), Voice("espeak:gmq/nb", "Norwegian Bokmål", "nb")


class Computer:
    def __init__(self):
        self.voices, self.broken, self.heard = [NORA, HENRIK, DANIEL], set(), [""]

    def record(self, voice, text="", rate=1):
        return None if voice in self.broken else voice.name

    def play(self, sound):
        self.heard.append(sound)
        return 0


@pytest.fixture
def computer(monkeypatch):
    computer = Computer()
    monkeypatch.setattr(WorkerClient, "voices", lambda self, folder: list(computer.voices))
    monkeypatch.setattr(WorkerClient, "record", computer.record)
    monkeypatch.setattr(Window, "present", lambda self, frame: None)
    monkeypatch.setattr(DesktopSpeech, "_play_wav", computer.play)
    monkeypatch.setattr("tutor.platform.desktop.speech.speaker._BREATH_SECONDS", 0)
    return computer


def until(driver, condition):
    driver.frame()
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
        driver.frame()


def hear(driver, key=None):
    """Returns the label of each voice's button, once the sample has been said."""
    if key:
        driver.click(key)
    until(driver, lambda: not driver.app.voice.speaking)
    driver.frame()
    return {each.key[1]: each.label for each in driver.page.controls if each.key[0] == "voice"}


def open_voices(start):
    driver = start(SettingsScreen)
    driver.app.use_language("nb")
    hear(driver, "voices")
    return driver


def test_the_chosen_voice_is_heard_and_kept_for_its_language(start, computer):
    driver = open_voices(start)
    assert computer.heard[-1] == "Nora"
    assert hear(driver, ("voice", "henrik")) == {"nora": "Velg", "henrik": "I bruk"}
    assert computer.heard[-1] == "Henrik"
    assert hear(driver, "language") == {"daniel": "In use"}
    assert start(SettingsScreen).store.settings.chosen_voices == {"nb": "henrik"}


def test_a_voice_that_fails_is_not_shown_as_in_use_and_can_be_tried_again(start, computer):
    computer.broken = {NORA}
    driver = open_voices(start)
    assert (hear(driver), computer.heard[-1]) == ({"nora": "Prøv igjen", "henrik": "I bruk"}, "Henrik")
    computer.broken = {NORA, HENRIK}
    assert hear(driver, ("voice", "nora")) == {"nora": "Prøv igjen", "henrik": "Prøv igjen"}
    assert not driver.app.voice.on
    computer.broken = set()
    assert hear(driver, ("voice", "nora")) == {"nora": "I bruk", "henrik": "Velg"}


def test_a_new_voice_is_found_without_a_restart_and_espeak_comes_with_a_warning(start, computer):
    computer.voices = []
    driver = open_voices(start)
    assert "ingen stemme" in driver.page.speech
    computer.voices = [ESPEAK]
    assert hear(driver, "look") == {ESPEAK.id: "I bruk"}
    driver.click("back")
    assert "vanskelig å forstå" in driver.page.speech


def test_the_button_fetches_a_natural_voice_or_says_why_not(start, computer, monkeypatch):
    outcomes, go_on = [None, download.DownloadError("Offline.")], threading.Event()

    def fetch(language, folder, report):
        if error := outcomes.pop():
            raise error
        report(40)
        go_on.wait(30)
        computer.voices.append(Voice("file", "talesyntese", language, natural=True))

    monkeypatch.setattr(download, "download", fetch)
    monkeypatch.setattr(download.natural, "piper_is_installed", lambda: True)
    driver = open_voices(start)
    del driver.desktop.speech.download  # the driver has turned it off
    hear(driver, ("voice", "henrik"))
    driver.click("download")
    until(driver, lambda: driver.screen.choices()[0].meaning == "Offline." and driver.page.find("download"))
    driver.click("download")
    until(driver, lambda: "40" in driver.screen.choices()[0].buttons[0].label)
    go_on.set()
    until(driver, lambda: computer.heard[-1] == "talesyntese")
    assert (hear(driver)["file"], driver.page.find("download")) == ("I bruk", None)


def test_long_names_and_the_advice_fit(start, computer, lang, monkeypatch):
    monkeypatch.setattr("sys.executable", "/a/long/way/down" * 12 + "/python")
    name = "Android Speech Recognition and Synthesis from Google nb-no-x-cfl-local"
    computer.voices += [Voice("android", name, lang), ESPEAK]
    computer.broken = {NORA, DANIEL}
    driver = start(VoicesScreen, voice=True)
    hear(driver)
    assert_every_page_fits(driver.screen)
