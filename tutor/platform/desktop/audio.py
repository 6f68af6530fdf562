"""Sounds and speech, played through pygame's mixer."""

import io
from pathlib import Path

import pygame

from tutor.platform.desktop.speech.speaker import Speaker


class DesktopAudio:
    """Opens the mixer at the first sound. Without a device it stays silent, and `missing` is set."""

    def __init__(self) -> None:
        self.missing = False
        self._loaded: dict[bytes, pygame.mixer.Sound] = {}

    def open(self) -> bool:
        """Returns whether there is a device to play on."""
        if not self.missing and not pygame.mixer.get_init():
            try:
                pygame.mixer.init()
            except pygame.error:
                self.missing = True
        return not self.missing

    def play(self, wav: bytes) -> None:
        if self.open():
            if wav not in self._loaded:
                self._loaded[wav] = pygame.mixer.Sound(io.BytesIO(wav))
            self._loaded[wav].play()


class DesktopSpeech(Speaker):
    def __init__(self, voices_folder: Path, audio: DesktopAudio) -> None:
        super().__init__(voices_folder, self._play, self._silence)
        self._audio = audio
        self._playing: pygame.mixer.Sound | None = None

    def say(self, text: str, language: str, rate: float = 1.0) -> None:
        if self._audio.open():
            super().say(text, language, rate)

    def has_online_voice(self, language: str) -> bool:
        return False

    def how_to_get_a_voice(self, language: str) -> str:
        from tutor.platform.desktop.speech.advice import how_to_get_a_voice

        return how_to_get_a_voice(language)

    def _play(self, wav: bytes) -> float:
        self._playing = pygame.mixer.Sound(io.BytesIO(wav))
        self._playing.play()
        return self._playing.get_length()

    def _silence(self) -> None:
        if self._playing:
            self._playing.stop()
