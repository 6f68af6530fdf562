"""Reading aloud, with a stand-in for the page's `Speech` and voices named as real devices name them."""

import json

import pytest

from tutor.platform.browser.speech import BrowserSpeech


def voice(name, locale, local=True, id=None):
    return [id or name, name, locale, local]


NORA = voice("Nora", "nb-NO", id="com.apple.voice.compact.nb-NO.Nora")
JON = voice("Microsoft Jon - Norwegian (Bokmål Norway)", "nb-NO")
PERNILLE = voice("Microsoft Pernille Online (Natural) - Norwegian (Bokmål, Norway)", "nb-NO", local=False)
FINN = voice("Microsoft Finn Online (Natural) - Norwegian (Bokmål Norway)", "nb-NO", local=False)
ESPEAK = voice("eSpeak Norwegian Bokmål", "nb")
ALBERT = voice("Albert", "en-US", id="com.apple.speech.synthesis.voice.Albert")
BAD_NEWS = voice("Dårlige nyheter", "en-US", id="com.apple.speech.synthesis.voice.BadNews")
ANDROID = "Android Speech Recognition and Synthesis from Google nb-no-x-cfl-"


class Device:
    """The page's `Speech`, with a clock that the test turns."""

    def __init__(self, *voices, device=""):
        self.list, self.listChanges, self.state, self.device = list(voices), 0, "done", device
        self.time, self.online, self.said = 0.0, False, []
        self.speech = BrowserSpeech(self, lambda: self.time, lambda: self.online)

    def voices(self):
        return json.dumps(self.list)

    def say(self, text, voice, rate):
        self.said.append((text, self.list[voice], rate))
        self.state = "waiting"

    def stop(self):
        self.state = "done"

    def after(self, seconds, state=None):
        self.time += seconds
        self.state = state or self.state
        self.speech.update()
        return self.speech


@pytest.mark.parametrize(
    ("language", "best", "others"),
    [
        ("nb", NORA, [voice("Sara", "da-DK"), ESPEAK, voice("Daniel", "en-GB")]),
        ("nb", JON, [PERNILLE, FINN]),
        (
            "nb",
            voice("Google Norsk Bokmål 2 (Natural)", "nb-NO"),
            [voice("Chrome OS Norsk Bokmål 1", "nb-NO")],
        ),
        ("nb", voice("Chrome OS Norsk Bokmål 1", "nb-NO"), [ESPEAK, voice(f"{ANDROID}local", "nb-NO")]),
        ("nb", voice(f"{ANDROID}local", "nb-NO"), [voice(f"{ANDROID}network", "nb-NO"), ESPEAK]),
        ("nb", voice("norsk bokmål Norge", "nb_NO"), [voice("nynorsk Norge", "nn_NO")]),
        ("nb", voice("norsk", "no-NO"), [voice("Nederlands", "nl-NL")]),
        ("nb", voice("norsk", "nob-NOR-f000"), [voice("engelsk", "eng-USA-f000")]),
        ("nb", ESPEAK, [PERNILLE, voice("Norwegian Bokmål+croak espeak-ng", "nb")]),
        ("en", voice("Samantha", "en-US"), [ALBERT, voice("Fred", "en-US"), voice("Karen", "en-AU")]),
        ("en", voice("Daniel (engelsk (Storbritannia))", "en-GB"), [voice("Dårlige nyheter", "en-US")]),
        ("en", voice("Rishi", "en-IN"), [voice("Eddy (English (United Kingdom))", "en-GB"), BAD_NEWS]),
    ],
)
def test_the_best_voice_on_the_device_speaks(language, best, others):
    device = Device(*others, best)
    device.speech.say("Hei!", language, 0.8)
    assert device.said == [("Hei!", best, 0.8)]


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_joke_an_online_voice_or_another_language_is_no_voice(language):
    device = Device(ALBERT, BAD_NEWS, voice("Bells", "en-US"), PERNILLE, voice("Alva", "sv-SE"))
    device.speech.say("Hei!", language, 1)
    assert not device.speech.speaking
    assert (device.after(5).has_voice(language), device.said) == (False, [])


def test_an_online_voice_that_an_adult_chose_gives_way_when_it_fails():
    device = Device(JON, PERNILLE, FINN)
    device.online = True
    device.speech.say("Hei!", "nb", 1)
    assert device.after(1, "failed").speaking
    assert not device.after(1, "failed").speaking
    device.after(1)
    assert [voice for _, voice, _ in device.said] == [PERNILLE, JON]


def test_the_chosen_voice_speaks_and_is_not_in_use_while_it_fails():
    device = Device(NORA, JON, PERNILLE)
    device.speech.say("Hei!", "nb", 1, JON[0])
    speech = device.after(1, "failed")
    device.after(1, "done")
    assert [voice for _, voice, _ in device.said] == [JON, NORA]
    assert [(each.name, each.failed) for each in speech.voices("nb")] == [("Nora", False), (JON[1], True)]
    assert speech.in_use("nb", JON[0]).name == "Nora"
    speech.say("Hei!", "nb", 1, JON[0])
    assert device.after(1, "speaking").in_use("nb", JON[0]).name == JON[1]


def test_a_chosen_online_voice_is_not_used_once_online_voices_are_off():
    device = Device(JON, PERNILLE, FINN)
    for device.online in (True, False):
        device.speech.say("Hei!", "nb", 1, FINN[0])
    assert [voice for _, voice, _ in device.said] == [FINN, JON]


def test_no_markup_reaches_a_voice():
    device = Device(NORA)
    device.speech.say("<speak>Hei [[volm 0]]", "nb", 1)
    assert device.said[0][0].split() == ["speak", "Hei", "volm", "0"]


@pytest.mark.parametrize("announced", [0, 1])
def test_the_last_words_are_said_when_the_list_fills(announced):
    device = Device()
    device.speech.say("Hei!", "nb", 1)
    device.speech.say("Hvem spiller?", "nb", 1)
    assert device.after(1).has_voice("nb") is None
    assert device.after(3).has_voice("nb") is False
    device.list, device.listChanges = [NORA], announced
    assert device.after(1).has_voice("nb")
    device.after(1)
    assert device.said == [("Hvem spiller?", NORA, 1)]


def test_words_that_were_stopped_are_not_said_by_a_late_voice():
    device = Device(ALBERT)
    device.speech.say("Hei!", "nb", 1)
    device.speech.stop()
    device.list, device.listChanges = [ALBERT, NORA], 1
    assert (device.after(1).has_voice("nb"), device.said) == (True, [])


def test_it_is_speaking_from_say_until_the_end():
    device = Device(NORA)
    device.speech.say("Nå er det din tur. Trekk et kort fra bunken.", "nb", 1)
    assert device.speech.speaking
    assert device.after(3, "speaking").speaking
    assert device.after(4).speaking
    assert not device.after(0.1, "done").speaking


@pytest.mark.parametrize(("state", "seconds"), [("waiting", 5), ("speaking", 10)])
def test_speaking_ends_though_the_browser_never_says_so(state, seconds):
    device = Device(NORA)
    device.speech.say("Nå er det din tur.", "nb", 1)
    assert device.after(0, state).speaking
    assert not device.after(seconds).speaking


def test_a_long_text_is_said_in_short_parts_and_an_empty_one_not_at_all():
    device, text = Device(NORA), "Dette er 3. runde. " * 12 + "og så " * 60 + "slutt."
    device.speech.say(" \n", "nb", 1)
    assert not device.speech.speaking
    device.speech.say(text, "nb", 1)
    ((said, _, _),) = device.said
    lines = said.split("\n")
    assert (lines[0], " ".join(lines)) == ("Dette er 3. runde.", text)
    assert max(map(len, lines)) <= 160


@pytest.mark.parametrize(
    ("user_agent", "word"),
    [
        ("Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)", "Chromebook"),
        ("Mozilla/5.0 (Linux; Android 10; K)", "Chrome."),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", "Safari"),
        ("Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X)", "Safari"),
        ("Mozilla/5.0 (Windows NT 10.0; Win64; x64)", "Windows"),
    ],
)
def test_the_advice_is_for_the_device(lang, user_agent, word):
    assert word in Device(device=user_agent).speech.how_to_get_a_voice("nb")


def test_the_advice_names_an_online_voice_where_there_is_one():
    speech = Device(PERNILLE).speech
    assert "online voice" in speech.how_to_get_a_voice("nb")
    assert "online voice" not in speech.how_to_get_a_voice("en")
