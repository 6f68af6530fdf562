"""Fetches a natural voice. This is the app's only use of the network."""

import ssl
import tempfile
from collections.abc import Callable
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from threading import Thread
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

import truststore

from tutor.platform.desktop.speech import natural
from tutor.words.errors import cause
from tutor.words.language import _

SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
VOICES = {"en": "en_US-ljspeech-medium", "nb": "no_NO-talesyntese-medium"}
_PATIENCE_SECONDS = 60
_CHUNK = 1 << 18

Report = Callable[[int], object]


class DownloadError(Exception):
    """Its text is for the user, in the current language."""


class BackgroundDownload:
    def __init__(self, folder: Path, arrived: Callable[[], object]) -> None:
        self._folder, self._arrived = folder, arrived
        self.percent: int | None = None
        self.error = ""

    def offers(self, language: str) -> bool:
        return language in VOICES and natural.piper_is_installed()

    def start(self, language: str) -> None:
        self.percent, self.error = 0, ""
        Thread(target=self._run, args=(language,), daemon=True).start()

    def _run(self, language: str) -> None:
        try:
            download(language, self._folder, lambda percent: setattr(self, "percent", percent))
            self._arrived()
        except DownloadError as error:
            self.error = str(error)
        finally:
            self.percent = None


def download(language: str, folder: Path, report: Report) -> Path:
    """The voice appears in `folder` whole or not at all. `report` gets the percentage done."""
    model = folder / f"{VOICES[language]}.onnx"
    locale, speaker, quality = model.stem.split("-")
    address = f"{SOURCE}/{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{model.name}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".download-", dir=folder) as scratch:
            description = _fetch(f"{address}.json", Path(scratch), lambda _percent: None)
            _check(description)
            _fetch(address, Path(scratch), report).replace(model)
            description.replace(folder / description.name)
    except HTTPError as error:
        message = _("The server would not send the voice (error {code}). Try again later.")
        raise DownloadError(message.format(code=error.code)) from error
    except (URLError, HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
        reason = getattr(error, "reason", error)
        message = _("The voice could not be downloaded ({reason}). Check the connection, and try again.")
        if isinstance(reason, ssl.SSLCertVerificationError):
            message = _("The server’s certificate was not accepted. Check the date, or try another network.")
        raise DownloadError(message.format(reason=reason)) from error
    except OSError as error:
        message = _("The voice could not be saved in {folder}: {reason}")
        raise DownloadError(message.format(folder=folder, reason=cause(error))) from error
    return model


def _fetch(address: str, folder: Path, report: Report) -> Path:
    path = folder / address.rpartition("/")[2]
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # python.org's Mac Python has no certificates
    with urlopen(address, timeout=_PATIENCE_SECONDS, context=trust) as response, path.open("wb") as file:
        size = response.length or 0
        while chunk := response.read(_CHUNK):
            file.write(chunk)
            report(100 * file.tell() // size if size else 0)
        if file.tell() < size:
            raise IncompleteRead(b"", size - file.tell())
    return path


def _check(description: Path) -> None:
    try:
        natural.locale_of(description)
    except (ValueError, LookupError, TypeError) as error:
        message = _("What came was not a voice. Does this network want you to log in first?")
        raise DownloadError(message) from error
