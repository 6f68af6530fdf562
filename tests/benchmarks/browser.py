"""Frames, taps and memory in Chromium, on a tablet of 1024x768 at twice the density."""

import statistics
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.tablet import Tablet, launch, served
from tutor.cli.web.build import build
from tutor.lessons import library
from tutor.rules.games import GAMES

# The browser times an event to the picture after it, and reports none that took under 16 ms.
# A message that is posted in a frame arrives when the browser has painted that frame.
WATCH = """() => {
    const watched = (window.watched = { frames: [], gaps: [], pointerdown: [], pointerup: [] });
    new PerformanceObserver((events) => {
        for (const { name, duration } of events.getEntries()) watched[name]?.push(duration);
    }).observe({ type: "event", durationThreshold: 16 });
    const cardsAreMoving = pyodide.globals.get("cards_are_moving");
    const channel = new MessageChannel();
    let [started, movedAt] = [0, 0];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
        request(draw.name !== "frame" ? draw : () => {
            started = performance.now();
            draw();
            channel.port2.postMessage(0);
        });
    channel.port1.onmessage = () => {
        const now = performance.now();
        const isMoving = cardsAreMoving();
        if (isMoving) watched.frames.push(now - started);
        if (movedAt) watched.gaps.push(now - movedAt);
        movedAt = isMoving ? now : 0;
    };
}"""
ROUND_IS_OVER = "at_table() and bool(scene().state and scene().state.over)"


@contextmanager
def tablets(density=2):
    """Yields a function that opens the app on a new tablet."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        chromium = launch(playwright)
        with served(folder) as address:
            yield lambda: Tablet.new(chromium, density=density).open(address)


def run(quick):
    with tablets() as new_tablet:
        for measure in (_frames, _taps, partial(_taps, slowed=1), _memory):
            tablet = new_tablet()
            yield from measure(tablet, quick)
            assert tablet.faults() == []
            tablet.page.context.close()


def _slowest(times, share=95):
    return statistics.quantiles(times, n=100, method="inclusive")[share - 1]


def _take(tablet, name):
    return tablet.page.evaluate("(name) => watched[name].splice(0)", name)


def _frames(tablet, quick):
    tablet.page.evaluate(WATCH)
    for crowd in ("liverpool", "rummikub"):
        tablet.python(f"open_crowd({crowd!r})")
        for lap in range(4 if quick else 13):
            tablet.page.wait_for_timeout(600)
            if lap == 1:
                _take(tablet, "frames")  # the table was being dealt, and each card drawn for the first time
            tablet.tap("sort")
            tablet.page.wait_for_timeout(600)
            tablet.drag(tablet.python(f"spot_of(hand()[{lap % 5}])"), (500, 30))
        times = _take(tablet, "frames")
        measured = f"{_slowest(times):.1f} ms (median {statistics.median(times):.1f})"
        what = f"A frame of the crowded {crowd} table, cards flying"
        yield what, "95% under 17 ms", measured, _slowest(times) < 17


def _taps(tablet, quick, slowed=4):
    tablet.page.evaluate(WATCH)
    tablet.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    speed = f"slowed {slowed} times" if slowed > 1 else "at full speed"
    tablet.pause, tablet.hold = 1, 0.1
    tablet.tap("nb")
    tablet.tap(("picture", "frog"))
    tablet.follow_the_light(f"len(app.store.progress.stars()) >= {2 if quick else 5}", 900)
    yield from _answers(tablet, f"{speed}: the children's course")
    for game in ("gin",) if quick else ("gin", "liverpool", "rummikub"):
        tablet.python(f"start_practice({game!r})")
        tablet.follow_the_hints(ROUND_IS_OVER, 900, most=30)
    yield from _answers(tablet, f"{speed}: practice, with hints")
    gaps = _take(tablet, "gaps")
    measured = f"{_slowest(gaps, 99):.0f} ms (median {statistics.median(gaps):.0f}, worst {max(gaps):.0f})"
    yield (
        "From frame to frame while cards fly, in those",
        "99% under 100 ms",
        measured,
        _slowest(gaps, 99) < 100,
    )


def _answers(tablet, where):
    kinds = {
        "pointerdown": "From a touch to its mark",
        "pointerup": "From a lifted finger to the game's answer",
    }
    for kind, what in kinds.items():
        times = _take(tablet, kind)
        measured = f"{_slowest(times):.0f} ms (median {statistics.median(times):.0f}, {len(times)} taps)"
        yield f"{what}, {where}", "95% under 100 ms", measured, _slowest(times) < 100


def _memory(tablet, quick):
    tablet.python("speed_up(12)")
    tablet.tap("nb")
    tablet.tap(("picture", "frog"))
    stops = 3 if quick else len(library.entries("kids"))
    tablet.follow_the_light(f"len(app.store.progress.stars()) >= {stops}", 1800)
    sizes = [_megabytes(tablet)]
    for seed in range(2 if quick else 10):
        tablet.python(f"start_practice({list(GAMES)[seed % len(GAMES)]!r}, {seed})")
        while not tablet.python(f"{ROUND_IS_OVER} or app.screen.controller.forward()"):
            tablet.settle()
        sizes.append(_megabytes(tablet))
    halfway, end = sizes[len(sizes) // 2], sizes[-1]
    measured = (
        f"{sizes[0]:.0f} MB after the course, {halfway:.0f} halfway through the rounds, {end:.0f} at the end"
    )
    yield (
        "Memory of the page's process",
        "under 300 MB, and flat (within 5%)",
        measured,
        end < min(300, halfway * 1.05),
    )


def _megabytes(tablet):
    """What the page's process does not share with others. Linux only."""
    tablet.devtools.send("HeapProfiler.collectGarbage")
    browser = tablet.page.context.browser.new_browser_cdp_session()
    pages = [
        each
        for each in browser.send("SystemInfo.getProcessInfo")["processInfo"]
        if each["type"] == "renderer"
    ]
    status = (
        Path(f"/proc/{max(pages, key=lambda each: each['cpuTime'])['id']}/status").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in status if line.startswith(("RssAnon", "RssShmem"))) / 1024
