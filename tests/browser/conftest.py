"""Tests in real Chromium: `pytest tests/browser`. They need the `browser` extra, Node.js and `chromium`."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tablet import Tablet, launch, served

# Taken before the tests are given folders of their own, so that the build keeps its cache.
ENVIRONMENT = dict(os.environ)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, in a subfolder of the folder that is served."""
    folder = tmp_path_factory.mktemp("server") / "rummy"
    subprocess.run([sys.executable, "-m", "tutor", "web", "--out", folder], env=ENVIRONMENT, check=True)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with served(site.parent) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def tablet(chromium, address):
    """Opens the app on a new device, which runs `script` first in each page.

    The test fails if the page or the app had a fault.
    """
    with ExitStack() as devices:
        opened = []

        def open_tablet(script="", link=address, **device):
            opened.append(Tablet.new(chromium, **device))
            devices.callback(opened[-1].page.context.close)
            opened[-1].page.context.add_init_script(script)
            return opened[-1].open(link)

        yield open_tablet
        assert [fault for each in opened for fault in each.faults()] == []
