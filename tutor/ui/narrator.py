"""Reads sentences aloud in the current language, if the settings allow it."""

from tutor.progress.store import Store
from tutor.ui.platform import Platform
from tutor.ui.voices import Voice
from tutor.words import language
from tutor.words.language import _
from tutor.words.names import spoken


class Narrator:
    def __init__(self, store: Store, platform: Platform) -> None:
        self._store, self._speech, self._audio = store, platform.speech, platform.audio

    @property
    def available(self) -> bool | None:
        """Whether the current language has a voice. None while that is being found out."""
        return self._speech.has_voice(language.current())

    @property
    def can_go_online(self) -> bool:
        return self._speech.has_online_voice(language.current())

    @property
    def on(self) -> bool:
        return self._store.settings.voice and not self._audio.missing and self.available is not False

    @property
    def speaking(self) -> bool:
        return self._speech.speaking

    @property
    def in_use(self) -> Voice | None:
        return self._speech.in_use(language.current(), self._chosen)

    @property
    def _chosen(self) -> str:
        return self._store.settings.chosen_voices.get(language.current(), "")

    def voices(self) -> list[Voice]:
        return self._speech.voices(language.current())

    def choose(self, id: str, code: str) -> None:
        """For the language with that code."""
        self._store.change(chosen_voices={**self._store.settings.chosen_voices, code: id})

    def say(self, sentence: str) -> None:
        """Cuts short whatever was being said."""
        if sentence and self._store.settings.voice:
            rate = self._store.settings.voice_rate
            self._speech.say(spoken(sentence), language.current(), rate, self._chosen)
        else:
            self._speech.stop()

    def no_voice_words(self) -> str:
        lack = _("This device has no voice for this language, so I cannot read aloud.")
        return f"{lack}\n{self._speech.how_to_get_a_voice(language.current())}"
