"""A stand-in for SDL's window on a Retina screen."""

from contextlib import closing

import pygame
import pytest

from tests.ui.driver import Driver
from tutor.ui.home.screen import HomeScreen


class RetinaWindow:
    """Its size and the pointer are in points. If asked to, it has two pixels to a point."""

    def __init__(self, title, size, position, resizable, allow_high_dpi=False):
        self.size = size
        self._surface = pygame.Surface([side * (2 if allow_high_dpi else 1) for side in size])

    def get_surface(self):
        return self._surface

    def set_icon(self, icon): ...

    def flip(self): ...

    def destroy(self): ...


@pytest.fixture
def driver(tmp_path, monkeypatch):
    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    with closing(Driver(tmp_path, HomeScreen, size=(800, 600))) as driver:
        driver.frame()
        yield driver


def test_every_pixel_is_used(driver):
    assert driver.page.metrics.size == (1600, 1200)


@pytest.mark.parametrize("kind", [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN])
def test_the_pointer_is_where_it_is_seen(driver, kind):
    driver.send(kind, button=1, pos=(700, 500))
    driver.frame()
    assert driver.app.pointer.at == (1400, 1000)


def test_a_click_reaches_the_button_under_it(driver):
    home, (x, y) = driver.screen, driver.spot("album")
    driver.click_at((x // 2, y // 2))
    assert driver.screen is not home
