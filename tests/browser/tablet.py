"""A tablet with the app on it: real touches in, and what the page shows out."""

import json
import math
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TESTS = Path(__file__).parents[1]
IN_THE_PAGE = (
    "browser/in_page.py",
    "ui/explorer.py",
    "ui/young_child.py",
    "ui/soundness.py",
    "ui/table/crowds.py",
)
# An idle app skips most of the browser's frames, so it is the app's own that are counted.
SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    const frames = pyodide.globals.get("frames");
    const [since, end] = [frames.begun, Date.now() + 30_000];
    while (!frames.have_settled(since)) {
        if (Date.now() > end) throw new Error("The app draws no frames");
        await new Promise((done) => setTimeout(done, 5));
    }
    frames.destroy();
}"""


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def served(folder):
    """An ordinary web server. Yields its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def launch(playwright):
    program = shutil.which("chromium")
    assert program, "install Chromium, so that the command `chromium` starts it"
    return playwright.chromium.launch(executable_path=program)


class Tablet:
    """Positions are in CSS pixels. A button is named by its key, as in `tests.ui.driver`."""

    def __init__(self, page):
        self.page, self.errors = page, []
        self.devtools = page.context.new_cdp_session(page)
        self.taps = 0
        self.hold = self.pause = 0  # seconds that a tap lasts, and seconds after it
        self._fingers = {}
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @classmethod
    def new(cls, chromium, size=(1024, 768), density=1, locale="nb-NO"):
        viewport = dict(zip(("width", "height"), size, strict=True))
        device = {"viewport": viewport, "device_scale_factor": density, "has_touch": True, "is_mobile": True}
        return cls(chromium.new_context(locale=locale, **device).new_page())

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_selector("#controls button, #splash-failed:visible", timeout=60_000)
        assert self.page.is_hidden("#splash-failed"), self.errors
        self.page.wait_for_selector("#splash", state="hidden")
        self.page.evaluate(
            """(files) => {
                for (const [name, text] of files) {
                    pyodide.FS.mkdirTree(`/home/pyodide/tests/${name}`.replace(/[^/]*$/, ""));
                    pyodide.FS.writeFile(`/home/pyodide/tests/${name}`, text);
                }
                pyodide.runPython("import importlib, json; importlib.invalidate_caches()");
                pyodide.runPython("from tests.browser.in_page import *");
            }""",
            [(name, (TESTS / name).read_text("utf-8")) for name in IN_THE_PAGE],
        )
        return self

    def python(self, expression):
        """Its value in the page, where `app` and all of in_page.py are at hand."""
        code = f"json.dumps(({expression}), default=str)"
        return json.loads(self.page.evaluate("(code) => pyodide.runPython(code)", code))

    def faults(self):
        is_running = not self.page.is_closed() and self.page.evaluate("'pyodide' in window")
        return self.errors + (self.python("logged_faults()") if is_running else [])

    @property
    def screen(self):
        return self.python("type(app.screen).__name__")

    @property
    def speech(self):
        self.settle()
        return self.page.text_content("#speech")

    def settle(self):
        """Until the app has drawn a new frame, and brought the page's buttons up to date."""
        self.page.evaluate(SETTLE)

    def wait_for(self, condition):
        """Until the Python expression is true."""
        self.page.wait_for_function("(code) => pyodide.runPython(code)", arg=f"bool({condition})", polling=50)

    def button(self, key):
        return self.page.locator(f"#controls button[data-key={json.dumps(repr(key), ensure_ascii=False)}]")

    def spot(self, key):
        """The middle of its button, or the left edge of a card that others cover."""
        if not self.python("buttons_are_up_to_date()"):  # the last screen may have a button with this key
            self.settle()
        box = self.button(key).bounding_box(timeout=20_000)
        box = box or self.button(key).bounding_box(timeout=20_000)  # it was replaced as it was measured
        return box["x"] + (box["width"] / 2 if isinstance(key, str) else 6), box["y"] + box["height"] / 2

    def press(self, at, finger=0, width=30):
        self._fingers[finger] = {"id": finger, "radiusX": width / 2, "radiusY": width / 2}
        self.slide(at, finger, "touchStart")

    def slide(self, to, finger=0, kind="touchMove"):
        self._fingers[finger].update(x=to[0], y=to[1])
        self._touch(kind, self._fingers.values())

    def lift(self, finger=0):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def tap_at(self, at, finger=0):
        self.press(at, finger)
        self.page.wait_for_timeout(self.hold * 1000)
        self.lift(finger)
        self._rest()

    def tap(self, key):
        self.tap_at(self.spot(key))

    def drag(self, start, end):
        self.press(start)
        for share in (0.3, 0.7, 1):
            self.slide([a + (b - a) * share for a, b in zip(start, end, strict=True)])
        self.lift()
        self._rest()

    def turn(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        self.settle()

    def follow_the_light(self, until, seconds=120):
        """Taps as a child who cannot read, until the Python expression is true. Returns how many times."""
        taps, end = 0, time.monotonic() + seconds
        while not self.python(until):
            assert time.monotonic() < end, f"stuck at “{self.speech}”"
            if point := self.python("what_to_tap()"):
                self.tap_at(point)
                taps += 1
            else:
                self.page.wait_for_timeout(50)
        return taps

    def follow_the_hints(self, until, seconds=240, most=math.inf):
        """Asks for hints and does what they show, in any game, with `most` taps or drags at the most."""
        end, last = time.monotonic() + seconds, self.taps + most
        while self.taps < last and not self.python(until):
            assert time.monotonic() < end, f"stuck at “{self.speech}”"
            if self.python("at_table() and app.page.default != 'go-on' and not scene().question"):
                if not self.python("my_turn()"):
                    self.page.wait_for_timeout(50)
                elif touches := self.python("next_touches()"):
                    self.drag(*touches) if len(touches) == 2 else self.tap_at(touches[0])
                else:
                    self.tap("hint")
            else:
                self.tap_at(self.python("spot_of_default()"))

    def _rest(self):
        self.taps += 1
        self.settle()
        self.page.wait_for_timeout(self.pause * 1000)

    def _touch(self, kind, fingers):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(fingers)})
