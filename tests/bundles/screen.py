"""A virtual screen, on which a bundle's first lesson is played with the real pointer."""

import struct
import subprocess
import time

import pygame

from tests.ui.driver import Driver
from tests.ui.young_child import YoungChild
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen

SCREEN, WINDOW = (1114, 858), (1024, 768)  # the app leaves 90 pixels for the title bar and the task bar
_SAME = 0.97  # of the pixels, since the hand moves and Ulla blinks


def wait_for(what, seconds=60):
    end = time.monotonic() + seconds
    while not (found := what()):
        assert time.monotonic() < end, f"waited in vain for {what}"
        time.sleep(0.4)
    return found


class Screen:
    """Pictures of what is tapped are left in `folder`."""

    def __init__(self, folder):
        self.folder = folder
        size = "{}x{}x24".format(*SCREEN)
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.display = f":{self._server.stdout.readline().strip()}"

    def close(self):
        with self._server:
            self._server.terminate()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env={"DISPLAY": self.display}, capture_output=True, text=True).stdout

    def picture(self):
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header, colours = struct.unpack_from(">I72xI", data)
        picture = pygame.image.frombytes(data[header + 12 * colours :], SCREEN, "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), SCREEN, "RGB")

    def play_first_lesson(self):
        """In Norwegian. Each tap waits until the window shows what the app shows when run from source."""
        area = pygame.Rect((0, 0), WINDOW).move_to(center=(SCREEN[0] // 2, SCREEN[1] // 2))
        for number, (expected, point) in enumerate(_first_lesson(self.folder / "from source")):
            pygame.image.save(expected, self.folder / f"{number}-expected.png")
            try:
                wait_for(lambda it=expected: _likeness(self.picture().subsurface(area), it) > _SAME)
                time.sleep(1.5)
            finally:
                pygame.image.save(self.picture(), self.folder / f"{number}.png")
            if point:
                self.xdotool("mousemove", area.x + point[0], area.y + point[1], "sleep", 0.2, "click", 1)


def _likeness(one, other):
    same = pygame.mask.from_threshold(one, (0, 0, 0), (24, 24, 24), other)
    return same.count() / (WINDOW[0] * WINDOW[1])


def _first_lesson(folder):
    """Each picture and where it is tapped, from the welcome to the first reward."""
    driver, steps = Driver(folder, HomeScreen, WINDOW, less_motion=True), []

    def note(point):
        steps.append((pygame.image.frombytes(_pixels(driver), WINDOW, "RGB"), point))

    class Noted(YoungChild):
        def tap(self, point):
            note(point)
            super().tap(point)
            for _ in range(3):
                driver.frame(0.4)

    open_first_screen(driver.app)
    child = Noted(driver)
    for key in ("nb", ("picture", "frog")):
        driver.frame(1)
        child.tap(driver.spot(key))
    child.play_until(driver.store.progress.stars)
    for _ in range(30):
        driver.frame(1)
    note(None)
    driver.close()
    return steps


def _pixels(driver):
    return pygame.image.tobytes(driver.window.surface, "RGB")
