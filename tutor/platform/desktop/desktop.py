"""The desktop as a `Platform`, and its main loop."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

from tutor.platform.desktop.audio import DesktopAudio, DesktopSpeech
from tutor.platform.desktop.camera import DesktopCamera
from tutor.platform.desktop.events import translate
from tutor.platform.desktop.files import DesktopFiles, DesktopLinks
from tutor.platform.desktop.text import DesktopText
from tutor.platform.desktop.window import Window
from tutor.play.jobs import Job
from tutor.ui.events import CodeRead, Resized
from tutor.ui.runner import Runner

_FRAME = 1 / 60
_IDLE_FRAME = 1 / 30


class Desktop:
    def __init__(self, window: Window, voices_folder: Path) -> None:
        self.display = window
        self.text = DesktopText()
        self.audio = DesktopAudio()
        self.speech = DesktopSpeech(voices_folder, self.audio)
        self.files = DesktopFiles()
        self.camera = DesktopCamera(window)
        self.links = DesktopLinks()
        self.running = True
        self._background = ThreadPoolExecutor(1, "coach")

    def submit(self, work: Callable[[], object]) -> Job:
        return self._background.submit(work)

    def now(self) -> float:
        return time.monotonic()

    def run(self, runner: Runner) -> None:
        """Until the window is closed. Raises `GaveUp`."""
        while self.running:
            started = time.monotonic()
            self.pass_events(runner)
            busy = runner.frame()
            self.camera.paint()
            time.sleep(max(0.001, started + (_FRAME if busy else _IDLE_FRAME) - time.monotonic()))

    def pass_events(self, runner: Runner) -> None:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.running = False
            elif ours := translate(event, self.display):
                if isinstance(ours, Resized):
                    self.display.redraw_all()
                runner.handle(ours)
        for text in self.camera.take_codes():
            runner.handle(CodeRead(text))

    def close(self) -> None:
        self.camera.show(None)
        self.speech.close()
        self._background.shutdown(wait=False, cancel_futures=True)
        self.display.close()
