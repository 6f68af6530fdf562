"""The ways from the map to the other screens, each of which is imported when it is opened."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from tutor.lessons.entry import Entry
from tutor.rules.games import GAMES
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.page import Action
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.ui.home.practice import PracticeScreen

_PLAYERS_IN_A_GROUP = 4


def landmarks(app: App, game: str) -> list[Button]:
    """What stands on the map away from the road. Each `icon` is a drawing."""
    return [
        Button("practice", _("Choose a game"), "signpost", partial(set_up, app, game)),
        Button("ladder", _("The ladder"), "ladder", partial(ladder, app, game)),
        Button("chest", _("My album"), "chest", partial(album, app)),
        Button("drill", _("Practise"), "archery-target", partial(_drill, app, game)),
        Button("puzzles", _("Puzzles"), "crystal-cave", partial(puzzles, app, game)),
        Button("rules", _("Rules"), "lectern", partial(_rules, app, game)),
    ]


def for_the_teacher(app: App, game: str, play: Callable[[Entry], None]) -> list[Button]:
    """At the projector. Those that are used most come first."""
    return [
        Button("plans", _("Plans"), "clock", partial(plans, app)),
        Button("teachers", _("For teachers"), "school", partial(_teachers, app)),
        Button("rules", _("Rules"), "book", partial(_rules, app, game)),
        Button("our-table", _("Our table"), "table", partial(_our_table, app, game)),
        Button("demonstration", _("Demonstration"), "eye", partial(_demonstration, app, game)),
        Button("practice", _("Choose a game"), "cards", partial(set_up, app, game)),
        Button("puzzles", _("Puzzles"), "gem", partial(puzzles, app, game)),
        app.language_button(),
        projector_off(app),
        Button("adults", _("For adults"), "adult", partial(adults, app, game, play)),
    ]


def projector_off(app: App) -> Button:
    return Button("projector", _("Projector off"), "projector", partial(app.use_projector, False))


def plans(app: App) -> None:
    from tutor.ui.teachers.plans import PlansScreen

    app.open(PlansScreen(app))


def set_up(app: App, game: str) -> "PracticeScreen":
    """Opens the screen where a match is set up, or an unfinished one is picked."""
    from tutor.ui.home.practice import PracticeScreen

    app.open(screen := PracticeScreen(app, game))
    return screen


def adults(app: App, game: str, play: Callable[[Entry], None]) -> None:
    """Behind the gate, except at a projector with no code. `play` opens an own lesson."""
    from tutor.ui.adults.gate import Gate
    from tutor.ui.home.adults_menu import AdultsMenu

    menu = AdultsMenu(app, partial(_our_table, app, game), partial(score_pad, app, game), play)
    app.open(
        menu
        if app.is_open_to_adults
        else Gate(app, lambda: _("This door is for adults."), partial(app.open, menu))
    )


def ladder(app: App, game: str, animal: str = "") -> None:
    from tutor.ui.home.ladder.screen import LadderScreen

    app.open(LadderScreen(app, game, animal))


def score_pad(app: App, game: str) -> None:
    from tutor.ui.home.score_pad import open_score_pad

    open_score_pad(app, game)


def puzzles(app: App, game: str) -> None:
    from tutor.ui.home.puzzles import PuzzlesScreen

    app.open(PuzzlesScreen(app, game))


def has_work(app: App, days: int) -> bool:
    """Whether a teacher has handed out work to this device today, or at most so many days ago."""
    return app.store.settings.work_received >= (date.today() - timedelta(days)).isoformat()


def work(app: App, ask_who: bool = False) -> None:
    from tutor.ui.home.work.opening import open_kept

    open_kept(app, ask_who)


def scan(app: App) -> None:
    from tutor.ui.home.work.opening import FetchScreen

    app.open(FetchScreen(app))


def album(app: App) -> None:
    from tutor.ui.album.screen import AlbumScreen

    app.open(AlbumScreen(app, partial(ladder, app)))


def children(app: App, welcome: Action, door: Action) -> None:
    """`welcome` is called for a new player."""
    from tutor.ui.children.screen import ChildrenScreen

    app.open(ChildrenScreen(app, welcome, door))


def _teachers(app: App) -> None:
    from tutor.ui.teachers.menu import TeachersMenu

    app.open(TeachersMenu(app))


def _demonstration(app: App, game: str) -> None:
    from tutor.play.practice.session import PracticeSession
    from tutor.play.practice.setup import Setup
    from tutor.ui.table.screen import TableScreen

    app.open(TableScreen(app, PracticeSession(Setup.usual(game).demonstration(), app.record())))


def _drill(app: App, game: str) -> None:
    from tutor.ui.home.drills import DrillsScreen

    app.open(DrillsScreen(app, game))


def _rules(app: App, game: str) -> None:
    from tutor.rules.position import read_game
    from tutor.ui.rules.screen import RulesScreen

    wanted = _PLAYERS_IN_A_GROUP if app.projector else 0
    players = min(GAMES[game].players, key=lambda count: abs(count - wanted))
    app.open(RulesScreen(app, read_game(game), players, 1))


def _our_table(app: App, game: str) -> None:
    from tutor.ui.our_table.screen import OurTableScreen

    app.open(OurTableScreen(app, game))
