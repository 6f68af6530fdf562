"""A child who cannot read and hears nothing. She taps where the hand points or what glows, and else waits."""

from collections import Counter

from tutor.play.table.offers import HAND_IN
from tutor.play.table.spots import DISCARD, STOCK, Zone
from tutor.ui import theme
from tutor.ui.table.pointing import pointing_for
from tutor.ui.table.screen import TableScreen
from tutor.ui.table.toolbar import GO_ON

ONLY_GO_ON = (GO_ON, HAND_IN, "answer")


class YoungChild:
    """`taps` counts by the key of what was tapped."""

    def __init__(self, driver):
        self.driver = driver
        self.taps = Counter()

    @property
    def table(self):
        return self.driver.screen if isinstance(self.driver.screen, TableScreen) else None

    @property
    def has_won(self):
        state = self.table and self.table.controller.scene().state
        return bool(state and state.outcome and 0 in state.outcome.winners)

    def tap(self, point):
        control = self.driver.page.at(point)
        assert control, f"nothing to tap at {point} on {self.driver.screen}"
        self.taps[control.key] += 1
        self.driver.click_at(point)

    def play_until(self, done, seconds=300):
        for _ in range(seconds):
            if done():
                return
            if point := self.what_to_tap():
                self.tap(point)
            if not done():
                self.driver.frame(1)
        raise AssertionError(f"stuck at “{self.driver.page.speech}” after {self.taps}")

    def what_to_tap(self):
        page = self.driver.page
        if self.table is None or page.default:
            yellow = page.find(page.default)
            by_itself = self.table and self.table.layout.scene.goes_on_by_itself
            return self.driver.spot(yellow.key) if yellow and not by_itself else None
        layout = self.table.layout
        if (pointing := pointing_for(layout)) and pointing.tap:
            return pointing.tap
        if not (layout.scene.acting and layout.scene.simple):
            return None
        piles = [pile for pile in (STOCK, DISCARD) if pile.zone in layout.scene.lit_areas]
        cards = [
            spot for spot, card in layout.placed.items() if card.glow == theme.SUN and spot.zone is Zone.HAND
        ]
        lit = cards or piles
        return self.driver.spot(lit[0]) if len(lit) == 1 and self._is_a_game() else None

    def _is_a_game(self):
        return not self.table.layout.scene.progress or self.table.layout.scene.progress[1] <= 2
