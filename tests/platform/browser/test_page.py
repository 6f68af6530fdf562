"""The page's size and its clock."""

from unittest.mock import MagicMock

import pytest

from tutor.platform.browser.browser import Browser
from tutor.platform.browser.display import BrowserDisplay


@pytest.mark.parametrize(
    ("room", "size"),
    [((1024, 768), (1024, 768)), ((844, 390), (1298, 600)), ((700, 700), (800, 800)), ((0, 0), (800, 800))],
)
def test_a_small_screen_gets_the_least_layout_scaled(room, size):
    display = BrowserDisplay(MagicMock(width=room[0], height=room[1]))
    assert display.size == size
    assert display.point(max(1, room[0]), max(1, room[1])) == size


def test_the_clock_stands_still_while_the_page_is_hidden():
    now = 10
    host = MagicMock(canvas=MagicMock(width=1024, height=768), speech=MagicMock(voices=lambda: "[]"))
    browser = Browser(host, MagicMock(), lambda: now)
    for later, hidden in ((12, True), (50, True), (100, False)):
        now = later
        browser.set_hidden(hidden)
        assert browser.now() == 12
    now = 103
    assert browser.now() == 15
