"""Sounds and speech, played through pygame's mixer."""

import io
from functools import cached_property
from pathlib import Path

import pygame

from tutor.platform.desktop.speech.speaker import Speaker
from tutor.ui.platform import VoiceDownload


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
        super().__init__(voices_folder, self._play_wav, self._stop_wav)
        self._audio = audio
        self._playing: pygame.mixer.Sound | None = None

    @cached_property
    def download(self) -> VoiceDownload:
        from tutor.platform.desktop.speech.download import BackgroundDownload

        return BackgroundDownload(self._folder, self.look_again)

    def say(self, text: str, language: str, rate: float = 1.0, chosen: str = "") -> None:
        if self._audio.open():
            super().say(text, language, rate, chosen)

    def has_online_voice(self, language: str) -> bool:
        return False

    def how_to_get_a_voice(self, language: str) -> str:
        from tutor.platform.desktop.speech.advice import how_to_get_a_voice

        return how_to_get_a_voice(bool(self.has_voice(language)))

    def _play_wav(self, wav: bytes) -> float:
        self._playing = pygame.mixer.Sound(io.BytesIO(wav))
        self._playing.play()
        return self._playing.get_length()

    def _stop_wav(self) -> None:
        if self._playing:
            self._playing.stop()
