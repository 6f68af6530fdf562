"""Reads the screen aloud through the mixer."""

import io

import pygame

from tutor.platform.desktop.speech.speaker import Speaker
from tutor.progress.store import Store
from tutor.ui.art.sounds import Sounds
from tutor.words import language
from tutor.words.names import spoken


class Narrator:
    def __init__(self, store: Store, sounds: Sounds) -> None:
        self._store, self._sounds = store, sounds
        self._speaker = Speaker(store.voices_folder, self._play, self._stop)
        self._playing: pygame.mixer.Sound | None = None

    @property
    def available(self) -> bool | None:
        """Whether the current language has a voice. None while that is being found out."""
        return self._speaker.has_voice(language.current())

    @property
    def on(self) -> bool:
        return self._store.settings.voice and not self._sounds.missing and self.available is not False

    @property
    def speaking(self) -> bool:
        return self._speaker.speaking

    def say(self, sentence: str) -> None:
        """Cuts short whatever was being said."""
        if sentence and self._store.settings.voice and self._sounds.open():
            self._speaker.say(spoken(sentence), language.current(), self._store.settings.voice_rate)
        else:
            self._speaker.stop()

    def close(self) -> None:
        self._speaker.close()

    def _play(self, wav: bytes) -> float:
        self._playing = pygame.mixer.Sound(io.BytesIO(wav))
        self._playing.play()
        return self._playing.get_length()

    def _stop(self) -> None:
        if self._playing:
            self._playing.stop()
