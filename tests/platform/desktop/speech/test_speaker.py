"""The speaker, with a worker whose sound is the voice's name and the text."""

import json
import sys
import threading

import pytest

from tutor.platform.desktop.speech import worker_client
from tutor.platform.desktop.speech.advice import how_to_get_a_voice
from tutor.platform.desktop.speech.speaker import Speaker, sentences
from tutor.platform.desktop.speech.voices import Voice, speaking

WORKER = """
import json, os, pathlib, sys, time
for line in sys.stdin:
    request = json.loads(line)
    answer = [["danish", "", "da"], ["english", "", "en-gb"]]
    if request:
        voice, text = request["voice"][1] or request["voice"][0], request["text"]
        if "Crash" in text or voice == "broken": os._exit(1)
        if "Hang" in text: time.sleep(600)
        answer = sys.argv[1] + "/sound"
        pathlib.Path(answer).write_text(f"{voice} {request['rate']}: {text}")
    print(json.dumps(answer), flush=True)
"""


@pytest.fixture(autouse=True)
def _a_worker_that_writes_text(monkeypatch):
    monkeypatch.setattr(worker_client, "COMMAND", [sys.executable, "-S", "-c", WORKER])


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


@pytest.mark.parametrize("fault", ["Crash", "Hang"])
def test_the_voice_comes_back_after_a_crash_or_a_hang(monkeypatch, fault):
    recording, voice = worker_client.WorkerClient(), Voice("english", "", "en")
    with monkeypatch.context() as patch:
        patch.setattr(worker_client, "PATIENCE_SECONDS", 0.2)
        assert recording.record(voice, fault, 1) is None
    assert recording.record(voice, "Hello", 1) == b"english 1: Hello"
    recording.close()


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
    monkeypatch.setattr(worker_client, "COMMAND", [sys.executable, "-S", "-c", "import nothing"])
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
    monkeypatch.setattr(worker_client, "piper_is_installed", lambda: installed)
    speaker.say("Hello", "en")
    assert ear.hear().startswith(used)


def test_each_systems_way_to_name_a_language_is_understood():
    voices = [
        Voice("", "", tag) for tag in ["nl", "nb-NO", "nb_NO", "no", "nog", "en-029", "en_GB", "sv", ""]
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


@pytest.mark.parametrize(
    ("system", "piper", "words"),
    [
        ("linux", False, "apt install espeak-ng"),
        ("darwin", False, "System"),
        ("win32", False, "pip install piper-tts"),
        ("linux", True, "voice --download --lang nb"),
    ],
)
def test_the_adult_is_told_how_to_get_a_voice_on_this_system(lang, monkeypatch, system, piper, words):
    monkeypatch.setattr("tutor.platform.desktop.speech.advice.piper_is_installed", lambda: piper)
    monkeypatch.setattr(sys, "platform", system)
    advice = how_to_get_a_voice("nb")
    assert words in advice
    assert ("stemme" in advice) == (lang == "nb")
