"""Many wild fingers on a tablet. `python -m tests.benchmarks browser_monkey` is the long run."""

import random
from collections import Counter
from functools import partial

SIZES = ((1024, 768), (768, 1024), (844, 390), (390, 844), (1366, 657))
KEYS = ("Tab", "Enter", " ", "ArrowLeft", "ArrowDown", "PageDown", "PageUp", "Backspace", "1", "b", "Escape")
# The app then gets a frame only when the monkey gives it one, so that no time goes on watching cards fly.
TAKE_OVER_FRAMES = """() => {
    const request = requestAnimationFrame;
    let asked = [];
    window.requestAnimationFrame = (draw) => (draw.name === "frame" ? asked.push(draw) : request(draw));
    window.giveFrame = async (seconds, draws) => {
        pyodide.runPython(`pass_time(${seconds}, ${+draws})`);
        for (const draw of asked.splice(0)) draw();
        await new Promise((done) => setTimeout(done));
        return { zoom: visualViewport.scale, left: visualViewport.pageLeft, top: visualViewport.pageTop };
    };
}"""
UNTIL_RESIZED = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"


class Monkey:
    def __init__(self, tablet, seed, drawing=0.1):
        """`drawing` is the share of frames that get their pixels too."""
        self.tablet, self.chance, self.drawing = tablet, random.Random(seed), drawing
        tablet.page.evaluate(TAKE_OVER_FRAMES)
        tablet.page.on("popup", lambda page: page.close())
        tablet.python(f"globals().update(explorer=new_explorer({seed}))")
        self.touches = 0
        self.screens = Counter()

    def run(self, touches):
        acts = {
            self.tap_a_button: 25,
            self.tap_something_new: 15,
            self.drag: 20,
            self.tap_anywhere: 8,
            self.slap: 8,
            self.press_a_key: 5,
            partial(self.explore, "move_on"): 10,
            self.resize: 0.5,
            partial(self.explore, "start_something"): 2,
            partial(self.explore, "bring_something"): 0.7,
        }
        while self.touches < touches:
            self.chance.choices(list(acts), list(acts.values()))[0]()
            self.frame()
            self.screens[self.tablet.python("dead_end_or_lost_card() or type(app.screen).__name__")] += 1
        assert not self.tablet.python("app.pointer.is_down")

    def frame(self):
        seconds, draws = self.chance.choice((0, 0.1, 0.5, 2, 30)), self.chance.random() < self.drawing
        view = self.tablet.page.evaluate("(values) => giveFrame(...values)", [seconds, draws])
        assert view == {"zoom": 1, "left": 0, "top": 0}, view

    def anywhere(self):
        size = self.tablet.page.viewport_size
        return self.chance.randrange(size["width"]), self.chance.randrange(size["height"])

    def on_a_button(self):
        # Leaving at once would never get far into a game.
        stay = self.chance.random() < 0.9
        spots = [at for key, at in self.tablet.python("spots()") if not (stay and key == "'home'")]
        return self.chance.choice(spots)

    def press(self, at, finger=0, width=30):
        self.touches += 1
        self.tablet.press(at, finger, width)

    def tap_a_button(self):
        self.press(self.on_a_button())
        self.tablet.lift()

    def tap_something_new(self):
        self.press(self.tablet.python("spot_on(explorer.least_pressed())"))
        self.tablet.lift()

    def tap_anywhere(self):
        self.press(self.anywhere())
        self.tablet.lift()

    def drag(self):
        self.press(self.on_a_button())
        self.tablet.slide(self.anywhere())
        self.frame()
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

    def explore(self, action):
        self.tablet.python(f"explorer.{action}()")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.tablet.page.set_viewport_size({"width": width, "height": height})
        self.tablet.page.evaluate(UNTIL_RESIZED)
