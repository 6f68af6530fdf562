import pytest

from tests.ui.driver import Driver


@pytest.fixture
def start(tmp_path):
    """`start(home, size, **settings)` opens the app on a screen and returns its driver."""
    drivers = []

    def start(home, size=(1024, 768), **settings):
        drivers.append(Driver(tmp_path / "data", home, size, **settings))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
