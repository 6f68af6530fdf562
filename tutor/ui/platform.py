"""All that `ui` needs of a device. No method waits for more than a moment."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from tutor.play.jobs import Job
from tutor.ui.fonts import TextMeasurer
from tutor.ui.geometry import Rect, Size
from tutor.ui.images import Frame
from tutor.ui.voices import Voice


class Display(Protocol):
    @property
    def size(self) -> Size: ...

    @property
    def fills_screen(self) -> bool: ...

    def fill_screen(self, on: bool) -> None: ...

    def set_title(self, title: str) -> None: ...

    def present(self, frame: Frame) -> None: ...


class Audio(Protocol):
    @property
    def missing(self) -> bool:
        """Whether it has turned out that there is no device to play on."""

    def play(self, wav: bytes) -> None: ...


class VoiceDownload(Protocol):
    @property
    def percent(self) -> int | None:
        """None unless a voice is on its way."""

    @property
    def error(self) -> str:
        """Why the last one did not arrive."""

    def offers(self, language: str) -> bool: ...

    def start(self, language: str) -> None: ...


class Speech(Protocol):
    """`chosen` is the id of a voice. If it is not there or fails, the best of the others speaks."""

    @property
    def download(self) -> VoiceDownload | None: ...

    @property
    def speaking(self) -> bool:
        """True from `say` until the last word has been heard."""

    def say(self, text: str, language: str, rate: float, chosen: str) -> None:
        """Cuts short whatever is being said."""

    def stop(self) -> None: ...

    def has_voice(self, language: str) -> bool | None:
        """None while that is being found out."""

    def voices(self, language: str) -> list[Voice]:
        """Those that may be chosen, the best first."""

    def in_use(self, language: str, chosen: str) -> Voice | None: ...

    def look_again(self) -> None:
        """For new voices. Those that have failed get another try."""

    def has_online_voice(self, language: str) -> bool:
        """One that sends the text off the device. It is used only with the setting `online_voice`."""

    def how_to_get_a_voice(self, language: str) -> str:
        """Or one more. It may be empty if there is a voice already."""


class Folders(Protocol):
    """The folders of a device where the user can find a file by its path."""

    @property
    def documents(self) -> Path: ...

    @property
    def downloads(self) -> Path: ...

    def copy_path(self, path: Path) -> None:
        """To the clipboard."""

    def clipboard(self) -> str: ...


class Files(Protocol):
    """Offering a file returns the name that it got.

    With `folders` it is put in the documents folder, which may raise `OSError`. Without, it is a download.
    """

    @property
    def folders(self) -> Folders | None:
        """None in a browser, where no path means anything to the user."""

    @property
    def pick(self) -> Callable[[], None] | None:
        """Opens the device's file picker, if it has one. Each chosen file arrives as a `FileDropped`."""

    def show_manual(self, name: str) -> Path | None:
        """Opens a page of it in a web browser. With `folders`, it returns the file or raises `OSError`."""

    def offer(self, name: str, data: bytes) -> str: ...

    def show(self, name: str) -> None:
        """Opens the web page that was last offered, by the name that it got, in a browser or a new tab."""


class Camera(Protocol):
    """Each QR code that it sees arrives as a `CodeRead`, again and again while it is in view."""

    @property
    def failed(self) -> bool:
        """There is none, or it may not be used. Until the next `show(None)`."""

    @property
    def count(self) -> int:
        """How many the device has, once one is on."""

    def show(self, rect: Rect | None) -> None:
        """It is on while its picture has a place, over the frame."""

    def switch(self) -> None:
        """To the next one."""


class Links(Protocol):
    @property
    def own_address(self) -> str:
        """Where the app was opened, if that is a web address."""

    def copy(self, link: str) -> None:
        """To the clipboard."""


class Platform(Protocol):
    @property
    def display(self) -> Display: ...

    @property
    def text(self) -> TextMeasurer: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def speech(self) -> Speech: ...

    @property
    def files(self) -> Files: ...

    @property
    def camera(self) -> Camera: ...

    @property
    def links(self) -> Links: ...

    def submit(self, work: Callable[[], object]) -> Job:
        """Does `work` at a time when it holds up no frame."""

    def now(self) -> float:
        """Seconds, on a clock that never goes back."""
