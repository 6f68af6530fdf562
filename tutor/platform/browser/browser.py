"""A web page as a `Platform`."""

import time
from collections.abc import Callable
from typing import Protocol

from tutor.platform.browser.audio import AudioHost, BrowserAudio
from tutor.platform.browser.camera import BrowserCamera, CameraHost
from tutor.platform.browser.controls import ControlsHost
from tutor.platform.browser.display import BrowserDisplay, CanvasHost
from tutor.platform.browser.files import BrowserFiles, FilesHost
from tutor.platform.browser.jobs import JobQueue
from tutor.platform.browser.speech import BrowserSpeech, SpeechHost
from tutor.platform.browser.storage import StorageHost
from tutor.platform.browser.text import BrowserText, TextHost
from tutor.play.jobs import Job
from tutor.progress.store import Store
from tutor.ui.platform import Links


class Host(Protocol):
    """What web/app.js hands over. Only strings, numbers and booleans pass to and from its parts."""

    languages: str  # those that the user prefers, with commas between
    canvas: CanvasHost
    text: TextHost
    controls: ControlsHost
    audio: AudioHost
    speech: SpeechHost
    files: FilesHost
    storage: StorageHost
    camera: CameraHost
    links: Links


class Browser:
    def __init__(self, host: Host, store: Store, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._hidden_at: float | None = None
        self._time_hidden = 0.0
        self.display = BrowserDisplay(host.canvas)
        self.text = BrowserText(host.text)
        self.audio = BrowserAudio(host.audio)
        self.speech = BrowserSpeech(host.speech, self.now, lambda: store.settings.online_voice)
        self.files = BrowserFiles(host.files)
        self.camera = BrowserCamera(host.camera)
        self.links = host.links
        self.jobs = JobQueue(self.now)

    def submit(self, work: Callable[[], object]) -> Job:
        return self.jobs.submit(work)

    def now(self) -> float:
        """It stands still while the page is hidden, so that no turn runs out behind a child's back."""
        return (self._clock() if self._hidden_at is None else self._hidden_at) - self._time_hidden

    def set_hidden(self, hidden: bool) -> None:
        now = self._clock()
        if self._hidden_at is not None:
            self._time_hidden += now - self._hidden_at
        self._hidden_at = now if hidden else None
        if hidden:
            self.speech.stop()
