"""Runs inside the page, where it tells the tests what the app is showing. It imports little until asked."""

import sys

listener = sys.modules["__main__"].listener
runner = listener.runner
app = runner.app


class _Frames:
    """Counts the app's frames. One is finished when the page's buttons have been brought up to date."""

    def __init__(self):
        self.begun = self.finished = 0
        self._frame, runner.frame = runner.frame, self._begin
        self._update, listener._controls.update = listener._controls.update, self._finish

    def _begin(self):
        self.begun += 1
        return self._frame()

    def _finish(self, page):
        self._update(page)
        self.finished = self.begun

    def have_settled(self, since):
        """Two are waited for if the app is busy, since a new screen may open another in its first."""
        return self.finished >= since + (2 if listener._busy else 1)


frames = _Frames()


def buttons_are_up_to_date():
    return listener._controls._page is app._page


def logged_faults():
    log = app.store.log_file
    return [log.read_text("utf-8")] if log.exists() else []


def speed_up(times):
    """Makes the app's clock run faster from now on."""
    browser = app.platform
    real, start = browser._clock, browser._clock()
    browser._clock = lambda: start + (real() - start) * times


def stop_clock():
    """At the same time in every run, so that animations are at the same step. `pass_time` moves it on."""
    assert app.clock() < 1000
    app.platform._clock = lambda: 1000


def pass_time(seconds, draws):
    """Moves the app's clock on, and says whether the frames that follow are painted."""
    display = app.platform.display
    app.platform._time_hidden -= seconds
    display.present = type(display).present.__get__(display) if draws else lambda frame: None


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


def open_adults():
    from tutor.ui.home import navigation

    app.go_home()
    navigation.adults(app, "kids", app.screen.open_lesson)
    for digit in list(getattr(app.screen, "_asked", ())):
        app.screen._give(digit)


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


def hand():
    from tutor.cards.notation import write_cards

    return write_cards(scene().state.hands[0]).split()


def spot_of(card):
    """Where a card of the hand is, in CSS pixels."""
    from tutor.cards.notation import read_cards

    (spot,) = app.screen.table_input.draft.find(read_cards(card))
    return [value * app.platform.display.scale for value in _Driver().spot(spot)]


def spot_of_default():
    key = app.page.default if app.page.find(app.page.default) else app.page.controls[0].key
    return [value * app.platform.display.scale for value in _Driver().spot(key)]


def cards_are_moving():
    return at_table() and app.screen._animator._sprites.moving(app.clock())


def my_turn():
    return at_table() and scene().acting and not cards_are_moving()


def next_touches():
    """Where to tap, or from where to where to drag, to get on with the move that the hint shows."""
    from tutor.play.table.spots import Spot

    gesture = app.screen.table_input.gesture(scene())
    if gesture is None:
        return []
    layout, scale, target = app.screen.layout, app.platform.display.scale, gesture.target
    unheld = [spot for spot in gesture.spots if spot not in app.screen.table_input.held]
    if len(gesture.spots) > 1 and unheld:
        return [[value * scale for value in _Driver().spot(unheld[0])]]
    points = [_Driver().spot(spot) for spot in gesture.spots[:1]]
    if app.page.find(target):
        points.append(_Driver().spot(target))
    elif isinstance(target, Spot):
        area = layout.areas.get(target) or layout.areas[target.whole]
        points.append(area.move(-3, 0).midright)
    return [[value * scale for value in point] for point in points]


def dead_end_or_lost_card():
    from tests.ui.soundness import check

    return check(app)


def new_explorer(seed):
    import random
    from pathlib import Path

    from tests.ui.explorer import Explorer

    return Explorer(runner, random.Random(seed), Path("/tmp/dropped"))


def spots():
    """Each control's key, and a point on it in CSS pixels."""
    return [(repr(control.key), spot_on(control)) for control in app.page.controls]


def spot_on(control):
    return [value * app.platform.display.scale for value in control.rect.move(5, 0).midleft]


def frame_and_picture():
    """What is on the screen as one image: pickled, and as the browser draws it. Both are in base 64."""
    import base64
    import pickle

    import js

    from tutor.ui.images import Group

    image = Group(app.platform.display.size, tuple(runner.layers()), opaque=True)
    app.platform.display.present(list(image.parts))
    address = js.document.querySelector("#stage canvas").toDataURL()
    return base64.b64encode(pickle.dumps(image)).decode(), address.partition(",")[2]
