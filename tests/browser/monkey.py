"""Many wild fingers on a tablet. `python -m tests.benchmarks browser_monkey` is the long run."""

import random
from collections import Counter

from tutor.lessons import library
from tutor.rules.games import GAMES

SIZES = ((1024, 768), (768, 1024), (844, 390), (390, 844), (1366, 657))
KEYS = ("Tab", "Enter", " ", "ArrowLeft", "ArrowDown", "PageDown", "PageUp", "Backspace", "1", "b", "Escape")
LESSONS = [entry.id for entry in library.built_in_entries()]
BOXES = """() => [...document.querySelectorAll("#controls button")].map((button) => {
    const { x, y, height } = button.getBoundingClientRect();
    return [button.dataset.key, x + 5, y + height / 2];
})"""


class Monkey:
    def __init__(self, tablet, seed):
        self.tablet, self.chance = tablet, random.Random(seed)
        self.touches = 0
        self.screens = Counter()

    def run(self, touches):
        acts = {
            self.tap_a_button: 40,
            self.drag: 20,
            self.tap_anywhere: 8,
            self.slap: 8,
            self.press_a_key: 5,
            self.move_on: 10,
            self.resize: 0.5,
            self.start_something: 2,
        }
        self.tablet.python("speed_up(6)")
        while self.touches < touches:
            self.chance.choices(list(acts), list(acts.values()))[0]()
            self.screens[self.tablet.python("dead_end_or_lost_card() or type(app.screen).__name__")] += 1
        assert not self.tablet.python("app.pointer.is_down")

    def anywhere(self):
        size = self.tablet.page.viewport_size
        return self.chance.randrange(size["width"]), self.chance.randrange(size["height"])

    def on_a_button(self):
        # Leaving at once would never get far into a game.
        stay = self.chance.random() < 0.9
        spots = [at for key, *at in self.tablet.page.evaluate(BOXES) if not (stay and key == "'home'")]
        return self.chance.choice(spots)

    def press(self, at, finger=0, width=30):
        self.touches += 1
        self.tablet.press(at, finger, width)

    def tap_a_button(self):
        self.press(self.on_a_button())
        self.tablet.lift()

    def tap_anywhere(self):
        self.press(self.anywhere())
        self.tablet.lift()

    def drag(self):
        self.press(self.on_a_button())
        self.tablet.slide(self.anywhere())
        self.tablet.slide(self.on_a_button())
        self.tablet.lift()

    def slap(self):
        fingers = list(range(self.chance.randint(2, 4)))
        for finger in fingers:
            self.press(self.on_a_button(), finger, self.chance.choice((30, 30, 160)))
        self.tablet.slide(self.anywhere(), self.chance.choice(fingers))
        for finger in self.chance.sample(fingers, len(fingers)):
            self.tablet.lift(finger)

    def press_a_key(self):
        self.tablet.page.keyboard.press(self.chance.choice(KEYS))

    def move_on(self):
        """Not a touch: it takes the game to places that chance alone would never reach."""
        self.tablet.python("at_table() and (app.screen.controller.forward(), app.refresh())")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.tablet.page.set_viewport_size({"width": width, "height": height})
        self.tablet.settle()

    def start_something(self):
        lesson, game = self.chance.choice(LESSONS), self.chance.choice(list(GAMES))
        starts = (f"open_lesson({lesson!r})", f"start_practice({game!r}, {self.touches})", "open_adults()")
        self.tablet.python(self.chance.choices(starts, (3, 3, 1))[0])
