from base64 import b64decode

from tutor.cli.web.app_files import package
from tutor.platform.browser.audio import BrowserAudio
from tutor.ui.art import sounds


class Host:
    def __init__(self):
        self.loaded, self.played = [], []

    def load(self, base64):
        self.loaded.append(b64decode(base64))
        return len(self.loaded) - 1

    def play(self, sound):
        self.played.append(self.loaded[sound])


def test_each_sound_is_handed_over_once():
    tap, card = sounds.recording("tap"), sounds.recording("card")
    audio = BrowserAudio(host := Host())
    for wav in (tap, card, tap):
        audio.play(wav)
    assert (host.loaded, host.played) == ([tap, card], [tap, card, tap])


def test_the_site_carries_every_sound_so_that_a_browser_makes_none(tmp_path, monkeypatch):
    made, files = {name: sounds.recording(name) for name in sounds.SOUNDS}, package()
    for name in made:
        (tmp_path / f"{name}.wav").write_bytes(files[f"tutor/bundled/assets/sounds/{name}.wav"])
    monkeypatch.setattr(sounds, "READY_MADE", tmp_path)
    monkeypatch.setattr(sounds, "_RECIPES", {})
    assert {name: sounds.recording.__wrapped__(name) for name in made} == made
