"""Sound, the voice, and how things look."""

from tutor.ui.buttons import Button
from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.ui.home.voices import VoicesScreen, caution, short_name
from tutor.words.language import _, pgettext


class SettingsScreen(ChoicesScreen):
    _voice: object = None  # as it is shown

    def title(self) -> str:
        return _("Settings")

    def update(self) -> bool:
        voice = self.app.voice.available, self.app.voice.in_use
        if voice != self._voice:
            self._voice = voice
            self.app.refresh()
        return False

    def choices(self) -> list[Choice]:
        app = self.app
        rates = {
            0.8: pgettext("voice", "Slow"),
            1.0: pgettext("voice", "Usual"),
            1.25: pgettext("voice", "Fast"),
        }
        sends = _("It sends what is read aloud, names too, to the browser’s maker.")
        online = self._switch("online_voice", _("Online voice"), "language", sends)
        return [
            self._switch("sound", _("Sounds"), "sound"),
            self._read_aloud(),
            *[online] * (app.voice.can_go_online or app.store.settings.online_voice),
            Choice(
                _("Reading speed"),
                "clock",
                one_of("rate", rates, app.store.settings.voice_rate, self._try_rate),
            ),
            self._switch("large_text", _("Larger text"), "text-size"),
            self._switch("less_motion", _("Less motion"), "motion"),
            self._switch("four_colours", _("A colour for each suit"), "sort-suit", "[5H] [5D] [5C] [5S]"),
            self._switch("norwegian_letters", _("Norwegian letters"), "cards", "[JH] [QH] [KH] [AH]"),
        ]

    def _read_aloud(self) -> Choice:
        app, meaning = self.app, ""
        if app.voice.available is False:
            meaning = _("There is no voice for this language.")
        elif app.voice.on and (voice := app.voice.in_use):
            meaning = f"{short_name(voice)}. {caution(voice)}" if caution(voice) else short_name(voice)
        choice = self._switch("voice", _("Read aloud"), "speak", meaning)
        choice.buttons.insert(0, Button("voices", _("Voice"), "list", self._open_voices))
        return choice

    def _open_voices(self) -> None:
        self.app.change(voice=True)  # or no voice could be heard
        self.app.open(VoicesScreen(self.app))

    def _switch(self, setting: str, title: str, icon: str, meaning: str = "") -> Choice:
        app, labels = self.app, {True: _("On"), False: _("Off")}
        chosen: bool = getattr(app.store.settings, setting)
        return Choice(
            title, icon, one_of(setting, labels, chosen, lambda on: app.change(**{setting: on})), meaning
        )

    def _try_rate(self, rate: float) -> None:
        self.app.change(voice_rate=rate)
        self.app.voice.say(_("Now I read like this."))
