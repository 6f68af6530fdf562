"""Speech and sounds in the page. Chromium has no voices here, so a stand-in plays an iPad's."""

from pathlib import Path

from tests.browser.gate import as_adult

IPAD = Path(__file__).with_name("ipad_speech.js").read_text("utf-8")
NOTHING = (3, 3)
LISTEN = """
    window.played = [];
    window.decoded = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
        played.push([this.context.state, this.buffer.getChannelData(0).some((sample) => sample > 0.05)]);
        start.call(this);
    };
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (data) {
        decoded++;
        return decodeAudioData.call(this, data);
    };
"""


def last_heard(tab, count):
    tab.page.wait_for_function(f"heard.length >= {count}")
    tab.settle()
    return tab.page.evaluate("heard.at(-1)")


def test_the_waiting_words_are_said_at_the_first_tap_and_the_voice_follows_the_language(tablet):
    tab = tablet(IPAD)
    tab.page.evaluate("fillList()")
    tab.wait_for("app.voice.available")
    assert tab.page.evaluate("heard") == []
    tab.tap_at(NOTHING)
    assert last_heard(tab, 1) == [tab.speech, "Nora"]
    tab.tap("en")
    assert last_heard(tab, 2) == [tab.speech, "Daniel"]
    assert tab.python("app.voice.speaking")
    tab.page.evaluate("finish()")
    tab.page.wait_for_function("!pyodide.runPython('app.voice.speaking')", polling=50, timeout=2000)


def test_an_early_tap_is_enough_and_an_online_voice_waits_for_an_adult(tablet):
    tab = tablet(IPAD)
    tab.tap("nb")
    tab.page.evaluate("fillList()")
    assert last_heard(tab, 1) == [tab.speech, "Nora"]

    def try_a_speed(rate):
        before = tab.page.evaluate("heard.length")
        tab.tap(("rate", rate))
        return last_heard(tab, before + 1)[1]

    as_adult(tab, "settings")
    try_a_speed(0.8)
    assert {voice for _text, voice in tab.page.evaluate("heard")} == {"Nora"}
    tab.tap(("online_voice", True))
    assert try_a_speed(1.25) == "Pernille Online (Natural)"
    tab.tap("voices")
    tab.tap(("voice", "Nora"))
    tab.page.wait_for_function("heard.at(-1)[1] == 'Nora'", polling=50)
    tab.tap(("voice", "Pernille Online (Natural)"))
    tab.page.wait_for_function("heard.at(-1)[1] != 'Nora'", polling=50)
    tab.tap("back")
    tab.tap(("online_voice", False))
    assert try_a_speed(1.0) == "Nora"

    assert not tab.page.evaluate("isSilent()")
    tab.page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert tab.page.evaluate("isSilent()")


def test_a_browser_that_cannot_speak_still_plays_sounds_and_decodes_each_once(tablet):
    tab = tablet(f"delete window.speechSynthesis; {LISTEN}")
    tab.tap("nb")
    tab.wait_for("app.voice.available is False")
    tab.page.evaluate("played.length = decoded = 0")
    for count in (1, 2):
        tab.python("app.play_sound('win')")
        tab.page.wait_for_function(f"played.length == {count}")
    assert tab.page.evaluate("[played, decoded]") == [[["running", True]] * 2, 1]
    assert tab.python("sys.modules['tutor.ui.art.sounds'].READY_MADE.is_dir()")
