"""Sound, the voice, and how things look."""

from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.words.language import _, pgettext


class SettingsScreen(ChoicesScreen):
    def title(self) -> str:
        return _("Settings")

    def choices(self) -> list[Choice]:
        app = self.app
        rates = {
            0.8: pgettext("voice", "Slow"),
            1.0: pgettext("voice", "Usual"),
            1.25: pgettext("voice", "Fast"),
        }
        lack = app.voice.no_voice_words() if app.voice.available is False else ""
        sends = _("It sends what is read aloud, names too, to the browser’s maker.")
        online = self._switch("online_voice", _("Online voice"), "language", sends)
        return [
            self._switch("sound", _("Sounds"), "sound"),
            self._switch("voice", _("Read aloud"), "speak", lack),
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

    def _switch(self, setting: str, title: str, icon: str, meaning: str = "") -> Choice:
        app, labels = self.app, {True: _("On"), False: _("Off")}
        chosen: bool = getattr(app.store.settings, setting)
        return Choice(
            title, icon, one_of(setting, labels, chosen, lambda on: app.change(**{setting: on})), meaning
        )

    def _try_rate(self, rate: float) -> None:
        self.app.change(voice_rate=rate)
        self.app.voice.say(_("Now I read like this."))
