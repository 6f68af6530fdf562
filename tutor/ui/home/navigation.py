"""The buttons that lead from the home screen to the others, each of which is imported when it is opened."""

import random
from functools import partial
from typing import TYPE_CHECKING

from tutor.rules.games import GAMES
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button
from tutor.ui.dialogs import tell
from tutor.ui.geometry import Rect, square, take
from tutor.ui.page import Page
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.home.practice import PracticeScreen

IN_VIEW = 4  # of the buttons, if there is room. The rest are under More.


def buttons(app: App, game: str, lacks_voice: bool) -> list[Button]:
    """Those that a child uses most come first."""
    tricky = Button("drill", _("What is tricky"), "target", partial(_drill, app, game))
    show = Button("demonstration", _("Demonstration"), "eye", partial(_demonstration, app, game))
    projector = _("Projector off") if app.projector else _("Projector")
    no_voice = Button("no-voice", _("No voice"), "mute", partial(tell, app, app.voice.no_voice_words))
    return [
        Button("practice", _("Practice"), "cards", partial(practice, app, game)),
        show if app.projector else tricky,
        *([no_voice] if lacks_voice and app.store.settings.voice else []),
        Button("settings", _("Settings"), "settings", partial(_settings, app)),
        Button("projector", projector, "projector", partial(app.use_projector, not app.projector)),
        Button("rules", _("Rules"), "book", partial(_rules, app, game)),
        Button("our-table", _("Our table"), "table", partial(_our_table, app, game)),
        Button("adults", _("For adults"), "adult", partial(_adults, app)),
    ]


def place_child(page: Page, box: Rect, app: App) -> None:
    """The child who is playing, which leads to the others."""
    child = app.store.child
    page.control("child", box, _("Who is playing?"), partial(_children, app))
    page.panel(box, shadow=True)
    inside = box.inflate(-page.metrics.gap, -page.metrics.gap)
    page.text(take(inside, "bottom", page.metrics.line), child.name or _("You"), bold=True, trim=True)
    spot = square(inside.height, center=inside.center)
    page.picture(spot, figures.face(child.picture, spot.width), solid=True)


def practice(app: App, game: str) -> "PracticeScreen":
    from tutor.ui.home.practice import PracticeScreen

    app.open(screen := PracticeScreen(app, game))
    return screen


def _demonstration(app: App, game: str) -> None:
    from tutor.play.practice.session import PracticeSession
    from tutor.play.practice.setup import Setup
    from tutor.ui.table.screen import TableScreen

    app.open(TableScreen(app, PracticeSession(Setup.usual(game).demonstration(), app.record())))


def _drill(app: App, game: str) -> None:
    from tutor.play.drill.session import DrillSession
    from tutor.ui.table.screen import TableScreen

    session = DrillSession(
        game, app.store.progress.tricky(), random.getrandbits(32), app.record(), app.learner
    )
    app.open(TableScreen(app, session))


def _settings(app: App) -> None:
    from tutor.ui.home.settings import SettingsScreen

    app.open(SettingsScreen(app))


def _rules(app: App, game: str) -> None:
    from tutor.rules.position import read_game
    from tutor.ui.rules.screen import RulesScreen

    app.open(RulesScreen(app, read_game(game), GAMES[game].players[0], 1))


def _our_table(app: App, game: str) -> None:
    from tutor.ui.our_table.screen import OurTableScreen

    app.open(OurTableScreen(app, game))


def _adults(app: App) -> None:
    from tutor.ui.adults.screen import AdultsScreen

    app.open(AdultsScreen(app))


def _children(app: App) -> None:
    from tutor.ui.children.screen import ChildrenScreen

    app.open(ChildrenScreen(app))
