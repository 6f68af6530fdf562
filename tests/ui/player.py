"""Makes moves at the table the way a child does: by dragging, by click-click, or by keyboard."""

import pygame

from tutor.play.scene import Choose, Mood, Number, Pick
from tutor.play.table.gestures import next_gesture
from tutor.play.table.offers import CLOSE, HAND_IN
from tutor.play.table.spots import DISCARD, END, HAND, STOCK, TABLE, Spot, Zone
from tutor.rules.game import Phase
from tutor.rules.moves import Knock
from tutor.ui.table.screen import TableScreen


class Hands:
    def __init__(self, driver, way="drag"):
        self.driver, self.way = driver, way

    @property
    def table_input(self):
        return self.driver.screen.table_input

    @property
    def scene(self):
        return self.table_input.scene()

    @property
    def at_table(self):
        return isinstance(self.driver.screen, TableScreen)

    def press(self, key):
        driver = self.driver
        if not driver.page.find(key) and not isinstance(key, Spot) and driver.page.find("more"):
            self.press("more")
        (driver.key_to if self.way == "keys" else driver.click)(key)

    def wait(self):
        """Until nothing more happens by itself."""
        while self.at_table and self.table_input.pending:
            self.driver.frame(5)

    def move(self, move):
        replies = self.table_input.replies
        for _ in range(200):
            scene = self.scene
            self._make(next_gesture(move, self.table_input.draft, scene.state, scene.seat))
            if isinstance(move, Knock) and self.table_input.replies == replies:
                self.press(("choice", 0))
            if not self.at_table or self.table_input.replies != replies:
                return
        raise AssertionError(f"{move} was never made")

    def answer(self, answer):
        match self.scene.question:
            case Choose():
                self.press(("choice", answer))
            case Number():
                for digit in str(answer):
                    if self.way == "keys":
                        self.driver.press(pygame.K_0 + int(digit), unicode=digit)
                    else:
                        self.press(("digit", digit))
                self.press("answer")
            case Pick(count):
                replies = self.table_input.replies
                tray = Spot(Zone.ROW, self.table_input.draft.fixed)
                while self.table_input.draft.built:
                    self.press(tray.card(0))
                for card in answer:
                    if not self.scene.question or (
                        card is not answer[0]
                        and self.scene.mood is Mood.OOPS
                        and self.table_input.replies != replies
                    ):
                        return
                    (spot,) = self.table_input.draft.find((card,))
                    self._drag(spot, tray) if self.way == "drag" else self.press(spot)
                if count is None:
                    self.press(HAND_IN)

    def _make(self, gesture):
        spots, target = gesture.spots, gesture.target
        if self.way == "drag" and spots:
            for spot in spots if len(spots) > 1 else ():
                self.press(spot)
            return self._drag(spots[0], target)
        dealing = self.scene.state.phase is Phase.DEAL
        for spot in spots:
            self.press(spot)
        if spots and spots[0] in (STOCK, DISCARD) and not dealing:
            return None
        if isinstance(target, Spot) and not self.driver.page.find(target):
            target = target.whole
        if isinstance(target, Spot) and not self.driver.page.find(target):
            return self.driver.click_at(self.driver.screen.layout.areas[TABLE].topright)
        return self.press(target)

    def _drag(self, spot, target):
        driver = self.driver
        start, layout = driver.spot(spot), driver.screen.layout
        if target == CLOSE:
            end = driver.spot(CLOSE)
        elif target.at != END:
            end = layout.placed[target].rect.move(2, 0).midleft
        elif target == HAND or target.zone is Zone.ROW:
            end = layout.areas.get(target, layout.areas.get(TABLE)).move(-3, 0).midright
        else:
            end = layout.areas[target].center
        driver.drag(start, end)
