"""The child's Play button, which asks nothing."""

from contextlib import suppress

from tutor.cards.malformed import Malformed
from tutor.play.course_progress import CourseProgress
from tutor.play.practice.setup import Setup
from tutor.ui.app import App
from tutor.ui.home.practice import start_match
from tutor.ui.home.unfinished import resume_match


def play(app: App, game: str, course_progress: CourseProgress) -> None:
    """Goes on with the latest unfinished match of `game`, or else deals a new one."""
    if saved := next((match for match in app.store.progress.matches() if match.game == game), None):
        resume_match(app, saved)
    elif game == "kids":
        reached = course_progress.game_reached()
        setup = Setup.usual(game, app.learner, reached.players)
        start_match(app, setup.with_option("deal", reached.deal) if reached.deal else setup)
    else:
        start_match(app, _last_choices(app, game))


def _last_choices(app: App, game: str) -> Setup:
    with suppress(Malformed):
        if (written := app.store.progress.setup()) and (last := Setup.from_json(written)).game == game:
            return last.reshuffled()
    return Setup.usual(game, app.learner)
