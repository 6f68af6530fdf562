"""`python -m tests.pictures` renews the READMEs' pictures. The moving ones need ImageMagick."""

import os
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from tests.ui.driver import Driver
from tests.ui.player import Hands
from tests.ui.young_child import YoungChild
from tutor.play.practice.setup import Setup
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen
from tutor.words import language

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1280, 760)
FRAMES_A_SECOND = 10


def first_win(child, code, folder):
    driver, frames = child.driver, []

    def film(seconds):
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            driver.frame(1 / FRAMES_A_SECOND)
            frames.append(folder / f"{len(frames):03}.bmp")
            pygame.image.save(driver.window.surface, frames[-1])

    while not child.has_won:
        film(1.6)
        if point := child.what_to_tap():
            child.tap(point)
    film(2.4)
    options = f"-resize 720x -dither None -layers Optimize -loop 0 -set delay {100 // FRAMES_A_SECOND}"
    subprocess.run(["convert", *frames, *options.split(), FOLDER / f"first-win-{code}.gif"], check=True)


def course_map(child, code):
    child.play_until(lambda: len(child.driver.store.progress.stars()) >= 7, seconds=3000)
    child.driver.app.go_home()
    child.driver.frame()
    child.driver.frame(5)
    child.driver.picture(FOLDER / f"home-{code}.png")


def rummikub_hint(driver, code):
    driver.screen.start_practice(replace(Setup.usual("rummikub"), seed=3))
    hands = Hands(driver)
    while True:
        hands.wait()
        for _ in range(3):
            hands.press("hint")
            driver.frame(1)
        if len(hands.scene.state.table) > 4 and driver.page.speech.count("[") > 2:  # it names some tiles
            break
        driver.screen.controller.forward()
        driver.frame()
    driver.picture(FOLDER / f"rummikub-{code}.png")


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for code in language.available():
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder), HomeScreen, SIZE)
            open_first_screen(driver.app)
            child = YoungChild(driver)
            child.tap(driver.spot(code))
            child.tap(driver.spot(("picture", "frog")))
            first_win(child, code, Path(folder))
            course_map(child, code)
            rummikub_hint(driver, code)
            driver.close()


if __name__ == "__main__":
    main()
