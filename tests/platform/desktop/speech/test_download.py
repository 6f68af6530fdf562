"""`rummy-tutor voice --download`, against a server of our own."""

import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import URLError

import pytest
from click.testing import CliRunner

from tutor.cli.voice import voice
from tutor.platform.desktop.speech import download, natural
from tutor.platform.desktop.speech.worker_client import WorkerClient

ADDRESS = "/no/no_NO/talesyntese/medium/no_NO-talesyntese-medium.onnx"
MODEL = b"weights " * 100_000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path not in self.server.files:
            self.send_error(404)
            return
        body = self.server.files[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.cut_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = {ADDRESS: MODEL, f"{ADDRESS}.json": b'{"espeak": {"voice": "nb"}}'}
        server.asked, server.cut_at = [], None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "SOURCE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(natural, "piper_is_installed", lambda: True)
        monkeypatch.setattr(WorkerClient, "_call", lambda *_: None)
        monkeypatch.setattr(WorkerClient, "record", lambda *_: b"sound")
        yield server
        server.shutdown()


def run(folder, *arguments):
    return CliRunner().invoke(voice, ["--data-dir", folder, *arguments], catch_exceptions=False)


def test_only_the_explicit_command_downloads(server, tmp_path):
    assert run(tmp_path, "--lang", "nb").exit_code == 0
    assert server.asked == []
    assert "no_NO-talesyntese-medium (i bruk)" in run(tmp_path, "--lang", "nb", "--download").output
    model, description = sorted((tmp_path / "voices").iterdir())
    assert (model.read_bytes(), description.name) == (MODEL, f"{model.name}.json")


def test_progress_is_reported_on_the_way(server, tmp_path):
    percentages = []
    download.download("nb", tmp_path, percentages.append)
    assert percentages == [32, 65, 98, 100]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda server: server.files.pop(ADDRESS), "feil 404"),
        (lambda server: setattr(server, "cut_at", 300_000), "Sjekk nettforbindelsen"),
        (lambda server: server.files.update({f"{ADDRESS}.json": b"<html>Log in"}), "logge inn"),
    ],
)
def test_a_failed_download_says_why_and_leaves_nothing(server, tmp_path, spoil, words):
    spoil(server)
    result = run(tmp_path, "--lang", "nb", "--download")
    assert (result.exit_code, list((tmp_path / "voices").iterdir())) == (1, [])
    assert words in result.output


def test_the_systems_certificates_are_used_and_a_refusal_is_named(tmp_path, monkeypatch):
    def refuse(address, timeout, context):
        assert isinstance(context, download.truststore.SSLContext)
        assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
        raise URLError(ssl.SSLCertVerificationError())

    monkeypatch.setattr(download, "urlopen", refuse)
    with pytest.raises(download.DownloadError, match="certificate was not accepted"):
        download.download("nb", tmp_path, print)


def test_the_command_does_not_call_a_voice_that_fails_in_use(server, tmp_path, monkeypatch):
    monkeypatch.setattr(WorkerClient, "record", lambda *_: None)
    output = run(tmp_path, "--lang", "nb", "--download").output
    assert "no_NO-talesyntese-medium (virker ikke)" in output
    assert "i bruk" not in output


def test_a_folder_that_cannot_be_made_is_named(server, tmp_path):
    (tmp_path / "voices").touch()
    result = run(tmp_path, "--lang", "nb", "--download")
    assert result.exit_code == 1
    assert f"kunne ikke lagres i {tmp_path / 'voices'}" in result.output


def test_without_piper_nothing_is_downloaded(server, tmp_path, monkeypatch):
    monkeypatch.setattr(natural, "piper_is_installed", lambda: False)
    result = run(tmp_path, "--download")
    assert (result.exit_code, server.asked) == (1, [])
    assert sys.executable in result.output
    assert " -m pip install piper-tts" in result.output


def test_an_unknown_language_is_refused(server, tmp_path):
    result = run(tmp_path, "--lang", "klingon", "--download")
    assert (result.exit_code, server.asked) == (2, [])
    assert "en, nb" in result.output
