"""What is asked at the start, before the map: the language, an animal, or who is playing."""

from functools import partial

from tutor.progress.child import PICTURES
from tutor.progress.store import Store
from tutor.ui.app import App
from tutor.ui.home import navigation
from tutor.ui.home.screen import HomeScreen


def open_first_screen(app: App, language_is_given: bool = False) -> None:
    """For an app that has just started at its home screen."""
    home = app.screen
    assert isinstance(home, HomeScreen)
    if language_is_given or app.store.settings.language:
        _ask_who(app, home)
    else:
        from tutor.ui.home.welcome import WelcomeScreen

        app.open(WelcomeScreen(app, partial(_ask_who, app, home)))


def _ask_who(app: App, home: HomeScreen) -> None:
    if app.projector:
        return
    if navigation.has_work(app, days=0):
        navigation.work(app, ask_who=len(app.store.children()) > 1)
    elif len(app.store.children()) > 1:
        home.ask_who()
    elif _is_unused(app.store):
        from tutor.ui.children.animals import AnimalScreen

        app.open(AnimalScreen(app, partial(_begin, app, home)))


def _is_unused(store: Store) -> bool:
    child, progress = store.child, store.progress
    has_played = progress.place() or progress.stars() or progress.rounds() or progress.matches()
    return not (has_played or child.name or child.picture != PICTURES[0])


def _begin(app: App, home: HomeScreen, picture: str) -> None:
    app.store.change_picture(app.store.child, picture)
    app.go_home()
    home.go_on()
