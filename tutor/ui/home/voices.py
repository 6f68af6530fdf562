"""Where an adult hears the device's voices, chooses one, and fetches a better one."""

from functools import partial

from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.choices import Choice, ChoicesScreen
from tutor.ui.page import Page
from tutor.ui.voices import Voice
from tutor.words import language
from tutor.words.language import _

_NAME_LIMIT = 32


def short_name(voice: Voice) -> str:
    """Without the language that Windows adds. Android's names differ only at the end."""
    name = voice.name.partition(" - ")[0]
    if len(name) <= _NAME_LIMIT:
        return name
    return f"{name.partition(' ')[0][:9]} … {name[-21:].split(' ', 1)[-1]}"


def caution(voice: Voice) -> str:
    if voice.failed:
        return _("This voice did not work.")
    if voice.online:
        return _("It sends what is read aloud, names too, to the browser’s maker.")
    if voice.is_espeak and language.current() == "nb":
        return _("A robot voice. Its Norwegian is hard to understand, so read along with the child.")
    return ""


class VoicesScreen(ChoicesScreen):
    """What is read aloud here is a sample, so the voice that is shown as in use has been tried."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._speech = app.platform.speech
        self._state: object = None
        self._fetching = ""  # the language whose voice is on its way

    def title(self) -> str:
        return _("Voice")

    def lay_out(self, page: Page) -> None:
        super().lay_out(page)
        sample = _("Hello, I am Ulla! Take [7H], and you have three of a kind.")
        page.speech = self.app.voice.no_voice_words() if self.app.voice.available is False else sample

    def update(self) -> bool:
        narrator, download = self.app.voice, self._speech.download
        if download and self._fetching and download.percent is None:
            if not download.error:
                narrator.choose("", self._fetching)  # the best, which is now the new one
                self.app.say_again()
            self._fetching = ""
        state = narrator.on, narrator.available, narrator.voices(), download and download.percent
        if state != self._state:
            self._state = state
            self.app.refresh()
        return False

    def choices(self) -> list[Choice]:
        narrator = self.app.voice
        if self.app.platform.audio.missing:
            lack = _("This device has no loudspeaker that the app can use.")
            return [Choice(_("No sound"), "mute", [Button("close", _("OK"), "check", self.back)], lack)]
        in_use = narrator.in_use
        voices = [self._voice(voice, voice == in_use) for voice in narrator.voices()]
        return [*self._natural_voice(), *voices, *self._more_voices()]

    def _voice(self, voice: Voice, is_in_use: bool) -> Choice:
        key, choose = ("voice", voice.id), partial(self._choose, voice)
        if voice.failed:
            button = Button(key, _("Try again"), "again", choose)
        elif is_in_use:
            button = Button(key, _("In use"), "check", choose, Tone.CHOSEN)
        else:
            button = Button(key, _("Choose"), "play", choose)
        return Choice(short_name(voice), "warning" if voice.failed else "speak", [button], caution(voice))

    def _natural_voice(self) -> list[Choice]:
        download, code = self._speech.download, language.current()
        has_one = any(voice.natural and not voice.failed for voice in self.app.voice.voices())
        if not download or has_one or self.app.voice.available is None or not download.offers(code):
            return []
        if download.percent is None:
            button = Button("download", _("Download"), "save", self._download, Tone.PRIMARY)
        else:
            button = Button(
                "download", _("{percent} per cent").format(percent=download.percent), "clock", None
            )
        about = _("About 60 MB from Hugging Face. After that it works without the internet.")
        return [Choice(_("A natural voice"), "gem", [button], download.error or about)]

    def _more_voices(self) -> list[Choice]:
        has_one, look = self.app.voice.available, Button("look", _("Look again"), "again", self._look_again)
        if has_one is None:
            return [Choice(_("Looking for voices…"), "clock", [look])]
        advice = self._speech.how_to_get_a_voice(language.current())
        title, icon = (_("More voices"), "plus") if has_one else (_("No voice"), "mute")
        return [Choice(title, icon, [look], advice)] if advice else []

    def _choose(self, voice: Voice) -> None:
        if voice.failed:
            self._speech.look_again()
        self.app.voice.choose(voice.id, language.current())
        self.app.say_again()

    def _look_again(self) -> None:
        self._speech.look_again()
        self.app.say_again()

    def _download(self) -> None:
        assert self._speech.download
        self._fetching = language.current()
        self._speech.download.start(self._fetching)
