import pytest

from tutor.ui.home.screen import HomeScreen


@pytest.fixture
def home(start):
    driver = start(HomeScreen)
    driver.draws = False
    return driver
