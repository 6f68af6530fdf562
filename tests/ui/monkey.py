"""A child's hands at their wildest. `python -m tests.benchmarks monkey` is the long run."""

import random
from collections import Counter

import pygame

from tests.ui import soundness
from tests.ui.driver import Driver
from tests.ui.explorer import Explorer
from tutor.play.table.spots import Spot
from tutor.ui.home.screen import HomeScreen

KEYS = (
    *(
        pygame.K_TAB,
        pygame.K_RETURN,
        pygame.K_SPACE,
        pygame.K_LEFT,
        pygame.K_RIGHT,
        pygame.K_UP,
        pygame.K_DOWN,
    ),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_b, pygame.K_PERIOD, pygame.K_F11),
    *(pygame.K_0, pygame.K_1, pygame.K_2, pygame.K_9, pygame.K_DELETE, pygame.K_LSHIFT),
)
SIZES = ((800, 600), (801, 1000), (1024, 768), (1366, 768), (1700, 620), (1920, 1080))


class Monkey:
    def __init__(self, folder, seed, drawing=0.04):
        """`drawing` is the share of frames that get their pixels too."""
        self.drawing = drawing
        self.chance = random.Random(seed)
        self.driver = Driver(folder, HomeScreen)
        self.explorer = Explorer(self.driver.runner, self.chance, folder / "dropped")
        self.events = 0
        self.screens = Counter()

    def run(self, events):
        acts = {
            self.click_a_control: 25,
            self.click_something_new: 15,
            self.drag: 20,
            self.click_anywhere: 8,
            self.hold_a_key: 10,
            self.press_and_wander: 4,
            self.switch_language_or_undo: 3,
            self.explorer.move_on: 12,
            self.resize: 0.4,
            self.lose_focus: 1,
            self.type_something: 1,
            self.escape: 0.5,
            self.explorer.start_something: 1.5,
            self.explorer.bring_something: 0.7,
        }
        try:
            while self.events < events:
                self.chance.choices(list(acts), list(acts.values()))[0]()
                self.driver.draws = self.chance.random() < self.drawing
                self.driver.frame(self.chance.choice((0.016, 0.016, 0.1, 2, 30)))
                self.screens[type(self.driver.screen).__name__] += 1
                soundness.check(self.driver.app)
            self.go_home()
        finally:
            self.driver.close()

    def go_home(self):
        """By Esc, and by saying yes where leaving asks first."""
        for _ in range(24):
            if isinstance(self.driver.screen, HomeScreen):
                return
            if self.driver.page.find("yes"):
                self.click(self.driver.spot("yes"))
            else:
                self.escape()
            self.driver.frame()
        raise AssertionError(f"no way home from {self.driver.app.screens}")

    def send(self, kind, **values):
        self.events += 1
        self.driver.send(kind, **values)

    def anywhere(self, beyond=0):
        width, height = self.driver.window.size
        return self.chance.randint(-beyond, width + beyond), self.chance.randint(-beyond, height + beyond)

    def on_a_control(self, wanted=lambda control: True):
        # Leaving at once, most of the time, would never get far into a game.
        stay = self.chance.random() < 0.9
        controls = [c for c in self.driver.page.controls if wanted(c) and not (stay and c.key == "home")]
        return self.chance.choice(controls).rect.move(3, 0).midleft if controls else self.anywhere()

    def click(self, point, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, button=button, pos=point)
        self.send(pygame.MOUSEBUTTONUP, button=button, pos=point)

    def click_a_control(self):
        self.click(self.on_a_control())

    def click_something_new(self):
        self.click(self.explorer.least_pressed().rect.move(3, 0).midleft)

    def click_anywhere(self):
        self.click(self.anywhere(), self.chance.choice((1, 1, 1, 2, 3, 4)))

    def drag(self):
        self.press_and_wander()
        end = (
            self.on_a_control(lambda c: isinstance(c.key, Spot))
            if self.chance.random() < 0.4
            else self.anywhere(200)
        )
        self.send(pygame.MOUSEBUTTONUP, button=1, pos=end)

    def press_and_wander(self):
        self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=self.on_a_control(lambda control: control.draggable))
        self.send(pygame.MOUSEMOTION, pos=self.anywhere(200), rel=(0, 0), buttons=(1, 0, 0))

    def hold_a_key(self):
        key, mod = self.chance.choice(KEYS), self.chance.choice((0, 0, 0, pygame.KMOD_SHIFT))
        for _ in range(self.chance.choice((1, 1, 1, 2, 12))):
            self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=chr(key) if 32 <= key < 127 else "")

    def switch_language_or_undo(self):
        self.click(self.on_a_control(lambda control: control.key in ("language", "undo")))

    def resize(self):
        self.driver.window.resize(size := self.chance.choice(SIZES))
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def lose_focus(self):
        self.send(pygame.WINDOWFOCUSLOST)

    def type_something(self):
        self.send(
            pygame.TEXTINPUT, text=self.chance.choice(("Å", "=1+1", "{name}", "[7H]", "😀", "\0", "W" * 30))
        )

    def escape(self):
        self.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="")
