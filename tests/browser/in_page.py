"""Runs inside the page, where it tells the tests what the app is showing. It imports little until asked."""

import sys

runner = sys.modules["__main__"].listener.runner
app = runner.app


def logged_faults():
    log = app.store.log_file
    return [log.read_text("utf-8")] if log.exists() else []


def speed_up(times):
    """Makes the app's clock run faster from now on."""
    browser = app.platform
    real, start = browser._clock, browser._clock()
    browser._clock = lambda: start + (real() - start) * times


def scene():
    return app.screen.controller.scene()


def at_table():
    return hasattr(app.screen, "controller")


def has_won():
    state = at_table() and scene().state
    return bool(state and state.outcome and 0 in state.outcome.winners)


def open_lesson(name):
    from tutor.lessons import library

    app.go_home()
    app.screen.open_lesson(library.find(name, app.store.lessons_folder))


def start_practice(game, seed=1):
    from dataclasses import replace

    from tutor.play.practice.setup import Setup

    app.go_home()
    app.screen.start_practice(replace(Setup.usual(game), seed=seed))


def open_crowd(name):
    from tests.ui.table import crowds
    from tutor.ui.table.screen import TableScreen

    app.go_home()
    app.open(TableScreen(app, crowds.Sandbox(getattr(crowds, name)())))


class _Driver:
    """What `YoungChild` looks at."""

    page = property(lambda self: app.page)
    screen = property(lambda self: app.screen)

    def spot(self, key):
        control = app.page.find(key)
        points = (control.rect.center, control.rect.move(6, 0).midleft, control.rect.move(6, 6).topleft)
        return next(point for point in points if app.page.at(point) is control)


def what_to_tap():
    from tests.ui.young_child import YoungChild

    point = app.page and YoungChild(_Driver()).what_to_tap()
    return point and [value * app.platform.display.scale for value in point]
