"""Starts the app in a web page."""

import gc

from tutor.platform.browser.browser import Browser, Host
from tutor.platform.browser.controls import PageControls
from tutor.platform.browser.listener import Listener
from tutor.platform.browser.preload import preload
from tutor.platform.browser.storage import BrowserStorage
from tutor.ui.app import App
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.recovery import RecoveringRunner
from tutor.words import language


def start(host: Host) -> Listener:
    gc.set_threshold(10_000)  # as on the desktop
    storage = BrowserStorage(host.storage)
    store = storage.store
    language.use(language.first_known([store.settings.language or "", *host.languages.split(",")]))
    browser = Browser(host, store)
    app = App(store, browser, HomeScreen)
    open_first_screen(app)
    preload(browser.submit)
    return Listener(RecoveringRunner(app), browser, PageControls(host.controls, app), storage)
