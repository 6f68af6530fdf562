"""The speaker, with a worker whose sound is the voice's name and the text."""

import json
import sys
import threading
from contextlib import closing

import pygame
import pytest

from tutor.platform.desktop.speech import natural, worker_client
from tutor.platform.desktop.speech.advice import how_to_get_a_voice, how_to_get_piper
from tutor.platform.desktop.speech.speaker import Speaker, sentences
from tutor.ui.voices import Voice, speaking


class Worker(worker_client.WorkerClient):
    def __init__(self):
        self._killed = threading.Event()

    def _call(self, function):
        return [Voice("da", "danish", "da"), Voice("en", "english", "en-gb")]

    def record(self, voice, text="1 2 3", rate=1.0):
        if "Hang" in text:
            self._killed.wait(600)
        elif "Crash" not in text and voice.name != "broken":
            return f"{voice.name} {rate}: {text}".encode()
        return None

    def interrupt(self):
        self._killed.set()


@pytest.fixture(autouse=True)
def _a_worker_that_writes_text(monkeypatch):
    monkeypatch.setattr(worker_client, "WorkerClient", Worker)


def put_natural_voice(folder, name, locale):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.onnx").touch()
    (folder / f"{name}.onnx.json").write_text(json.dumps({"espeak": {"voice": locale}}))


def test_nothing_starts_before_the_first_use(tmp_path, ear):
    before = set(threading.enumerate())
    speaker = Speaker(tmp_path, ear.play, ear.stop)
    speaker.stop()
    assert set(threading.enumerate()) <= before
    speaker.close()


def test_sentences_are_spoken_in_order_off_the_callers_thread(speaker, ear, until):
    speaker.say("Well done! Draw a card.", "en", 0.8)
    assert [ear.hear(), ear.hear()] == [b"english 0.8: Well done!", b"english 0.8: Draw a card."]
    until(lambda: not speaker.speaking)
    assert threading.current_thread() not in ear.threads


def test_another_languages_voice_is_never_used(speaker, ear, until):
    speaker.say("Hei", "nb")
    until(lambda: not speaker.speaking)
    assert (speaker.has_voice("nb"), speaker.has_voice("en"), ear.sounds.qsize()) == (False, True, 0)


def test_saying_something_new_cuts_the_old_short(speaker, ear):
    ear.seconds = 600
    speaker.say("One. Two.", "en")
    ear.hear()
    assert (speaker.speaking, ear.stops) == (True, 0)
    speaker.say("Three.", "en", 99)
    assert (ear.hear(), ear.stops) == (b"english 2.0: Three.", 1)
    speaker.stop()
    assert (speaker.speaking, ear.stops) == (False, 2)


def test_nothing_is_said_after_closing(speaker, ear):
    speaker.say("One.", "en")
    ear.hear()
    speaker.close()
    speaker.say("Two.", "en")
    assert (speaker.speaking, ear.sounds.qsize()) == (False, 0)


def test_a_hung_voice_holds_up_neither_speaking_nor_closing(speaker, ear):
    speaker.say("One. Hang.", "en")
    ear.hear()
    speaker.say("Hang.", "en")
    speaker.close()
    assert not any(thread.is_alive() for thread in ear.threads)


def test_a_voice_whose_sound_cannot_be_played_counts_as_no_voice(tmp_path, ear, until):
    def refuse(sound):
        raise pygame.error("Unrecognized audio format")

    with closing(Speaker(tmp_path, refuse, ear.stop)) as speaker:
        speaker.say("Hello", "en")
        until(lambda: not speaker.speaking)
        assert speaker.has_voice("en") is False


def test_a_sentence_that_cannot_be_said_does_not_cost_the_voice(speaker, ear, until):
    speaker.say("Crash", "en")
    until(lambda: not speaker.speaking)
    speaker.say("Hello", "en")
    assert ear.hear() == b"english 1.0: Hello"


def test_a_voice_that_never_works_counts_as_no_voice(speaker, until):
    for _ in range(5):
        speaker.say("Crash", "en")
        until(lambda: not speaker.speaking)
    assert speaker.has_voice("en") is False


def test_with_no_speech_library_there_is_no_voice(speaker, monkeypatch, until):
    monkeypatch.delattr(Worker, "_call")
    monkeypatch.setattr(sys, "executable", "no such program")
    until(lambda: speaker.has_voice("en") is not None)
    assert speaker.has_voice("en") is False


@pytest.mark.parametrize(
    ("name", "locale", "installed", "used"),
    [
        ("natural", "en-us", True, b"natural"),
        ("natural", "en-us", False, b"english"),
        ("natural", "nb", True, b"english"),
        ("broken", "en-us", True, b"english"),
    ],
)
def test_a_natural_voice_is_preferred_if_it_can_speak(
    speaker, ear, tmp_path, monkeypatch, name, locale, installed, used
):
    put_natural_voice(tmp_path / "voices", name, locale)
    (tmp_path / "voices" / "half.onnx").touch()
    monkeypatch.setattr(natural, "piper_is_installed", lambda: installed)
    speaker.say("Hello", "en")
    assert ear.hear().startswith(used)


def test_each_systems_way_to_name_a_language_is_understood():
    voices = [
        Voice("", tag, tag) for tag in ["nl", "nb-NO", "nb_NO", "no", "nog", "en-029", "en_GB", "sv", ""]
    ]
    assert [voice.locale for voice in speaking("nb", voices)] == ["nb-NO", "nb_NO", "no"]
    assert [voice.locale for voice in speaking("en", voices)] == ["en_GB", "en-029"]


def test_text_is_split_into_short_speakable_pieces():
    assert sentences("Bra!\nI den 7. runden\0må du kjøpe.  Én til? …") == [
        "Bra!",
        "I den 7. runden må du kjøpe.",
        "Én til?",
    ]
    assert max(map(len, sentences("a" * 1000))) == 300


def test_no_sign_that_a_voice_takes_for_a_command_reaches_it():
    (said,) = sentences("Hei [[volm 0]] <silence/> \\pau=900\\ \x0150S [\0[Ola]]")
    assert said.split() == ["Hei", "volm", "0", "silence/", "pau=900", "50S", "Ola"]


@pytest.mark.parametrize(
    ("system", "words"), [("linux", "apt install espeak-ng"), ("darwin", "System"), ("win32", "Windows")]
)
def test_the_adult_is_told_how_to_get_a_voice_on_this_system(lang, monkeypatch, system, words):
    monkeypatch.setattr(sys, "platform", system)
    advice = how_to_get_a_voice(has_one=False)
    assert words in advice
    assert "pip" not in advice
    assert ("stemme" in advice) == (lang == "nb")


def test_pip_is_named_with_the_apps_own_python_and_never_in_a_bundle(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/my apps/python")
    monkeypatch.setattr(natural, "piper_is_installed", lambda: False)
    assert '"/my apps/python" -m pip install piper-tts' in how_to_get_piper()
    assert how_to_get_a_voice(has_one=True) == "Natural voices need Piper. See docs/voices.md."
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert how_to_get_a_voice(has_one=True) == how_to_get_piper() == ""
