from itertools import pairwise

import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import EVERY_WAY, faults, laid_out
from tests.ui.table import crowds
from tutor.play.table.spots import HAND, Zone
from tutor.ui.page import Text
from tutor.ui.table.screen import TableScreen


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("crowd", [crowds.liverpool, crowds.rummikub, crowds.full_rack])
@pytest.mark.sweep
def test_the_most_crowded_tables_fit_and_stay_readable(start, lang, crowd, open_hands):
    screen = TableScreen(start(Nowhere).app, crowds.Sandbox(crowd(), open_hands=open_hands))
    for metrics in EVERY_WAY:
        page = laid_out(screen, metrics)
        assert faults(page) == [], metrics
        placed = screen.layout.placed
        assert len(placed) == len(crowd().game.deck(len(crowd().hands)))
        assert all(metrics.window.contains(each.rect) for each in placed.values()), metrics
        mine = [(spot, each.rect) for spot, each in placed.items() if spot.zone in (Zone.HAND, Zone.ROW)]
        for (spot, rect), (next_spot, next_rect) in pairwise(mine):
            if rect.colliderect(next_rect):
                assert spot.whole == next_spot.whole
                assert next_rect.left - rect.left >= rect.width * (0.42 if rect.width < 60 else 0.3)
        if not (open_hands or metrics.projector or metrics.large_text):
            assert min(rect.width for _, rect in mine) >= max(24, metrics.px(32)), metrics


def test_every_hand_shows_its_number_at_a_full_table_the_dealers_too(start, lang):
    screen = TableScreen(start(Nowhere).app, crowds.Sandbox(crowds.liverpool()))
    for metrics in EVERY_WAY:
        lines = [
            item.paragraph.lines[0] for item in laid_out(screen, metrics).items if isinstance(item, Text)
        ]
        assert {"9", "12", "3", "8", "10"} <= {"".join(map(str, line)) for line in lines}, metrics


def test_the_crowds_are_as_large_as_the_limits_that_are_promised():
    assert (len(crowds.liverpool().hand), len(crowds.liverpool().table)) == (19, 18)
    assert sum(len(meld.cards) for meld in crowds.rummikub().table) == 90


@pytest.mark.parametrize("crowd", [crowds.liverpool, crowds.rummikub])
@pytest.mark.sweep
def test_redrawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(start, crowd):
    driver = start(Nowhere)
    driver.app.open(TableScreen(driver.app, crowds.Sandbox(crowd())))

    def frames(count):
        for _ in range(count):
            driver.frame(0.05)
            window = driver.window.surface
            whole = window.copy()
            whole.fblits(map(driver.window.renderer.blit, driver.runner.layers()))
            assert pygame.mask.from_threshold(window, "black", (1, 1, 1), whole).count() == 1024 * 768

    frames(20)
    driver.click("sort")
    frames(20)
    x, y = driver.spot(HAND.card(1))
    driver.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y))
    for step in range(8):
        driver.send(pygame.MOUSEMOTION, pos=(x + 50 * step, y - 45 * step))
        frames(1)
    driver.send(pygame.MOUSEBUTTONUP, button=1, pos=(-50, -50))
    frames(12)
