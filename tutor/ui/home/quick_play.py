"""The child's Play button, which asks nothing."""

from contextlib import suppress

from tutor.cards.malformed import Malformed
from tutor.play.course_progress import CourseProgress
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Setup
from tutor.progress.results import SavedMatch
from tutor.rules.games import GAMES
from tutor.ui.app import App
from tutor.ui.home.practice import start_match
from tutor.ui.home.unfinished import resume_match


def play(app: App, game: str, course_progress: CourseProgress) -> None:
    """Goes on with the latest unfinished match of `game`, or else deals a new one."""
    unfinished = [match for match in app.store.progress.matches() if match.game == game]
    if GAMES[game].for_the_youngest:
        reached = course_progress.game_reached()
        setup = Setup.usual(game, app.learner, reached.players)
        setup = setup.with_option("deal", reached.deal) if reached.deal else setup
        # A match with fewer cards is one that the child has grown out of.
        unfinished = [
            match for match in unfinished if _cards_each(_setup_of(match) or setup) >= _cards_each(setup)
        ]
    else:
        setup = _last_choices(app, game)
    if unfinished:
        resume_match(app, unfinished[0])
    else:
        start_match(app, setup)


def _setup_of(saved: SavedMatch) -> Setup | None:
    with suppress(Malformed):
        return Match.from_json(saved.text).setup
    return None


def _cards_each(setup: Setup) -> int:
    return setup.rules.hand_size(len(setup.seats), setup.first_round)


def _last_choices(app: App, game: str) -> Setup:
    with suppress(Malformed):
        if (written := app.store.progress.setup()) and (last := Setup.from_json(written)).game == game:
            return last.reshuffled()
    return Setup.usual(game, app.learner)
