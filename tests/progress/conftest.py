import pytest

from tutor.progress.store import FILE_NAME, Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Bjørns data #1 %3F"


@pytest.fixture
def file(folder):
    return folder / FILE_NAME


@pytest.fixture
def window(folder):
    """Opens the store, as a new window would."""
    opened = []

    def open_store():
        opened.append(Store.open(folder))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def store(window):
    return window()
