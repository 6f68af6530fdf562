"""Opens the screen for a plan's part. When that is gone through, the plan is at the next part."""

from dataclasses import replace
from functools import partial

from tutor.lessons.plans import model
from tutor.lessons.problems import Broken
from tutor.play.plan_run import PlanRun
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.ui.app import App
from tutor.ui.dialogs import tell
from tutor.ui.rules.screen import RulesScreen
from tutor.ui.saving import describe_broken
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen
from tutor.ui.teachers.slides import GroupsScreen, TalkScreen


class _Lesson(LessonScreen):
    """It goes on at its step if it is left half-way."""

    def __init__(self, app: App, run: PlanRun, part: model.LessonPart) -> None:
        self._run, self._index = run, run.at
        super().__init__(app, part.entry, run.steps.get(run.at, 0), run.finish_part)

    def update(self) -> bool:
        self._run.steps[self._index] = self._lesson.step
        return super().update()


def open_part(app: App, run: PlanRun) -> None:
    match part := run.part:
        case model.LessonPart():
            try:
                app.open(_Lesson(app, run, part))
            except Broken as error:
                tell(app, partial(describe_broken, app, error), "oops")
        case model.DemonstrationPart():
            app.open(TableScreen(app, PracticeSession(_setup(part), app.record()), run.finish_part))
        case model.RulesPart(table=table):
            app.open(RulesScreen(app, table.game, table.players, table.round, then=run.finish_part))
        case model.GroupsPart():
            app.open(GroupsScreen(app, run, part))
        case model.TalkPart():
            app.open(TalkScreen(app, run, part))


def _setup(part: model.DemonstrationPart) -> Setup:
    table = part.table
    usual = Setup.usual(table.game.name, players=table.players)
    seed = usual.seed if part.seed is None else part.seed
    options = tuple(table.game.options.items())
    return replace(usual, options=options, first_round=table.round, seed=seed).demonstration()
