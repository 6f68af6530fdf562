"""Start-up, frames, waiting and memory, each in a process of its own. Linux only.

It uses the screen in DISPLAY if there is one, which must then be at least 3840x2160, and else none.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

FIRST_FRAME = """
import os, sys, tutor.cli.main
import tutor.platform.desktop.window as window
flip = window.Window.flip
window.Window.flip = lambda self: (flip(self), os._exit(0))
tutor.cli.main.main()
"""


def run(quick):
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fresh, half = _data(folder / "fresh"), _half_way(_data(folder / "half"))
        full = _ten_years(_half_way(_data(folder / "full")))
        times = [[_first_frame(data) for data in (fresh, half, full)] for _ in range(3 if quick else 31)]
        empty, on_map, loaded = map(statistics.median, zip(*times, strict=True))
        rows.append(("Start to first frame, in Norwegian", "under 0.6 s", f"{empty:.2f} s", empty < 0.6))
        what = "The same on the map, half-way through the first course"
        rows.append((what, "under 0.6 s", f"{on_map:.2f} s", on_map < 0.6))
        what = "The same with 500 own lessons and 10 years of progress"
        rows.append((what, "no slower (within 5%)", f"{loaded:.2f} s", loaded < min(0.6, on_map * 1.05)))
        for crowd in ("liverpool", "rummikub"):
            for size, limit in (((1920, 1080), 8), ((3840, 2160), 16)):
                median, slow, bare_median, bare_slow = _apart("frames", folder, crowd, size)
                what = f"A frame of the crowded {crowd} table, cards moving, {size[1]}p"
                rows.append(
                    (what, f"p99 under {limit} ms", f"{slow:.1f} ms (median {median:.1f})", slow < limit)
                )
                ratios = median / bare_median, slow / bare_slow
                measured = "median {:.1f} times, p99 {:.1f} times".format(*ratios)
                measured += f" (bare: {bare_median:.1f} and {bare_slow:.1f} ms)"
                rows.append(("The same beside bare pygame", "2 times", measured, max(ratios) <= 2))
        for place in ("at the table", "on a full map"):
            share = _apart("waiting", folder, 3 if quick else 15, place == "on a full map")
            rows.append(
                (f"Waiting for the child {place}", "under 5% of a core", f"{share:.1%}", share < 0.05)
            )
        rounds, resizes = (10, 40) if quick else (100, 200)
        halfway, end, peak = _apart("memory", folder, rounds, resizes)
        what = f"Memory at 1080p over {rounds} rounds and {resizes} resizes"
        measured = f"peak {peak:.0f} MB; {halfway:.0f} MB halfway, {end:.0f} MB at the end"
        rows.append(
            (what, "under 200 MB, and flat (within 5%)", measured, peak < 200 and end < halfway * 1.05)
        )
    return rows


def _environment():
    video = {} if os.environ.get("DISPLAY") else {"SDL_VIDEODRIVER": "dummy"}
    # An installed app has its bytecode.
    return {**os.environ, "SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": "", **video}


def _apart(job, *arguments):
    command = [sys.executable, "-m", __name__, job, json.dumps(arguments, default=str)]
    return json.loads(subprocess.check_output(command, env=_environment()).splitlines()[-1])


def _data(folder):
    from tutor.progress.store import Store

    store = Store.open(folder)
    store.change(language="nb")
    store.close()
    return folder


def _half_way(folder):
    from tutor.progress.store import Store

    store = Store.open(folder)
    _finish_stops(store.progress, 8)
    store.close()
    return folder


def _finish_stops(progress, until):
    """Their rewards have been seen, so that no celebration covers the map."""
    from tutor.lessons import library

    for entry in library.entries("kids")[:until]:
        progress.finish_lesson(entry.id, 3)
    progress.mark_shown(progress.earnings().new())


def _ten_years(folder):
    from tutor.cards.refusal import Code
    from tutor.folders import LESSONS
    from tutor.progress.store import Store

    store = Store.open(folder)
    store.lessons_folder.mkdir()
    for number in range(500):
        shutil.copy(next(LESSONS.glob("basic/*.yaml")), store.lessons_folder / f"{number}.yaml")
    progress, codes = store.progress, list(Code)
    for day in range(3650):
        progress.finish_lesson(f"own/{day % 500}", 1 + day % 3)
        progress.count_mistake(codes[day % len(codes)])
        progress.count_round("basic", day % 2 == 0)
    progress.mark_shown(progress.earnings().new())
    store.close()
    return folder


def _first_frame(folder):
    started = time.perf_counter()
    # The process ends without tidying up, so its temporary files go where ours do.
    environment = {**_environment(), "TMPDIR": str(folder.parent)}
    subprocess.run([sys.executable, "-c", FIRST_FRAME, "--data-dir", folder], env=environment, check=True)
    return time.perf_counter() - started


def _table(folder, size, session, **platform):
    from tests.ui.driver import Driver, Nowhere
    from tutor.ui.table.screen import TableScreen

    driver = Driver(Path(folder) / "window", Nowhere, tuple(size), **platform)
    driver.app.open(TableScreen(driver.app, session))
    return driver


def frames(folder, crowd, size):
    """Sorts the hand and carries cards across the table, over and over. Every frame that draws counts.

    After each lap, bare pygame draws the same frames: it fills the window and blits the cards, ready made.
    """
    import pygame

    from tests.ui.table import crowds
    from tutor.play.table.spots import HAND

    driver = _table(folder, size, crowds.Sandbox(getattr(crowds, crowd)()))
    window, times, bare_times, cards = driver.window, [], [], []

    def frame():
        started = time.perf_counter()
        if busy := driver.frame():
            times.append((time.perf_counter() - started) * 1000)
            cards.append([window.renderer.blit(layer) for layer in _cards(driver)])
        return busy

    def bare_frame(blits):
        started = time.perf_counter()
        pygame.event.pump()
        window.surface.fill("darkgreen")
        window.surface.fblits(blits)
        window.flip()
        return (time.perf_counter() - started) * 1000

    for lap in range(13):
        for key in ("sort", HAND.card(lap % 5)):
            x, y = driver.spot(key)
            driver.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y))
            for step in range(0 if key == "sort" else 40):
                driver.send(pygame.MOUSEMOTION, pos=(x + step * size[0] // 90, y - step * size[1] // 70))
                frame()
            driver.send(pygame.MOUSEBUTTONUP, button=1, pos=(x, y) if key == "sort" else (-500, -500))
            while frame():
                pass
        bare_times += map(bare_frame, cards)
        cards.clear()
        window.present_again()
        if lap == 0:  # the table was being dealt, and each card drawn for the first time
            times.clear()
            bare_times.clear()
    return *_median_and_p99(times), *_median_and_p99(bare_times)


def _cards(driver):
    """Each card on the screen, with its shadow and without the rest of the table."""
    animator, style = driver.screen._animator, driver.page.metrics.card_style
    return animator._sprites.layers(driver.app.clock(), style, driver.screen.layout.tiles)


def _median_and_p99(times):
    return statistics.median(times), statistics.quantiles(times, n=100)[-1]


def _full_map(folder, **platform):
    """All but the last stop are done, so every inhabitant moves, and so do those at the next stop."""
    from tests.ui.driver import Driver
    from tutor.ui.home.screen import HomeScreen

    driver = Driver(Path(folder) / "map", HomeScreen, (1920, 1080), **platform)
    _finish_stops(driver.store.progress, -1)
    driver.app.start_afresh()
    return driver


def waiting(folder, seconds, on_map):
    import threading

    from tests.ui.table import crowds
    from tutor.platform.desktop.desktop import Desktop

    if on_map:
        driver = _full_map(folder, platform=Desktop)
    else:
        driver = _table(folder, (1920, 1080), crowds.Sandbox(crowds.liverpool()), platform=Desktop)
    driver.desktop.audio.open()
    used = []

    def measure():
        time.sleep(3)
        started = time.process_time()
        time.sleep(seconds)
        used.append((time.process_time() - started) / seconds)
        driver.desktop.running = False

    threading.Thread(target=measure).start()
    driver.desktop.run(driver.runner)
    assert len(driver.app.screens) == (1 if on_map else 2), "another screen was measured"
    return used[0]


def memory(folder, rounds, resizes):
    import random

    from tutor.play.practice.session import PracticeSession
    from tutor.play.practice.setup import Setup
    from tutor.play.record import Record
    from tutor.rules.game import Length
    from tutor.rules.games import GAMES

    def megabytes(field):
        line = next(
            line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field)
        )
        return int(line.split()[1]) / 1000

    def session(number):
        setup = Setup.usual(list(GAMES)[number % len(GAMES)])
        return PracticeSession(replace(setup, seed=number, length=Length(rounds=1)), Record())

    driver, chance, used = _table(folder, (1920, 1080), session(0)), random.Random(0), []
    screen = driver.screen
    for number in range(rounds):
        screen.play(session(number))
        while not screen.table_input.scene().sheet:
            screen.controller.forward()
            driver.frame(0.5)
        for _ in range(resizes // rounds):
            screen.play(session(number))
            for _ in range(60):
                screen.controller.forward()
            driver.resize((chance.randint(800, 1920), chance.randint(600, 1080)))
        driver.resize((1920, 1080))
        used.append(megabytes("VmRSS"))
    tenth = max(1, rounds // 10)
    return max(used[rounds // 2 - tenth : rounds // 2]), max(used[-tenth:]), megabytes("VmHWM")


if __name__ == "__main__":
    job = {"frames": frames, "waiting": waiting, "memory": memory}[sys.argv[1]]
    print(json.dumps(job(*json.loads(sys.argv[2]))))
