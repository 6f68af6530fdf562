"""The web site's download, and its start beside a page that only starts Pyodide. Needs Chromium."""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.tablet import Tablet, served
from tutor.cli.web import tools
from tutor.cli.web.build import build

ONLY_PYODIDE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.pyodideHasStarted = true;
</script>"""
# A screen is usable when the splash has gone and its buttons are there. The alert holds the page
# still while the processor time is read.
WATCH = """
if (location.protocol === "http:") (function watch() {
  const isUsable = document.getElementById("splash")?.hidden && document.querySelector("#controls button");
  if (isUsable || window.pyodideHasStarted) alert(performance.now() / 1000);
  else setTimeout(watch, 10);
})();
"""
VISITS = ("First visit, to the welcome", "Second visit, to the map", "Third visit, to the map")


class Start(NamedTuple):
    processor: float  # seconds, in all of the browser's processes
    clock: float


def run(quick):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "app")
        shutil.copytree(tools.npm_package("pyodide"), folder / "plain")
        (folder / "plain" / "index.html").write_text(ONLY_PYODIDE)
        return [_download(folder / "app"), *_starts(folder, 3 if quick else 5)]


def _download(site):
    files = tools.read_folder(site).values()
    zipped = sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6
    measured = f"{zipped:.1f} MB; {sum(map(len, files)) / 1e6:.1f} MB if the server zips nothing"
    return "Download of the whole site, gzipped", "11 MB", measured, zipped <= 11


def _starts(folder, runs):
    with served(folder) as root, sync_playwright() as playwright:
        starts = [[_visits(playwright, f"{root}{page}/") for page in ("plain", "app")] for _ in range(runs)]
    for visit, name in enumerate(VISITS):
        for kind in Start._fields:
            plain, app = (
                statistics.median(getattr(each[page][visit], kind) for each in starts) for page in (0, 1)
            )
            measured = f"{app / plain:.2f} times: {app:.2f} s against {plain:.2f} s"
            yield f"{name}, {kind} time", "1.5 times Pyodide alone", measured, app <= 1.5 * plain


def _visits(playwright, address):
    """In a new profile, and then in the same after the browser has been closed."""
    starts = []
    with tempfile.TemporaryDirectory() as profile:
        for visit in VISITS:
            is_first = visit == VISITS[0]
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=shutil.which("chromium"), locale="nb-NO", has_touch=True
            ) as context:
                page = context.pages[0]
                starts.append(_visit(page, address))
                if address.endswith("/app/"):
                    tablet = Tablet(page).started()
                    assert tablet.screen == ("WelcomeScreen" if is_first else "HomeScreen"), tablet.screen
                    if is_first:
                        tablet.tap("nb")
                        tablet.tap(("picture", "frog"))
                        page.evaluate("navigator.serviceWorker.ready")
                page.wait_for_timeout(3000)  # Chromium stores compiled code after a while.
    return starts


def _visit(page, address):
    devtools = page.context.browser.new_browser_cdp_session()

    def used():
        return {
            each["id"]: each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    page.add_init_script(WATCH)
    earlier, before = {}, used()
    while sum(before.values()) - sum(earlier.values()) > 0.02:  # The browser itself is still starting.
        page.wait_for_timeout(1000)
        earlier, before = before, used()
    with page.expect_event("dialog", timeout=120_000) as alert:
        page.goto(address, wait_until="commit")
    processor = sum(seconds - before.get(process, 0) for process, seconds in used().items())
    alert.value.accept()
    return Start(processor, float(alert.value.message))
