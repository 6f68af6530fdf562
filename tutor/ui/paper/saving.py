"""Makes a printout while a dialog says so, and hands it to the user. The pages' code is loaded only then."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.problems import Broken
from tutor.rules.game import Game, Length
from tutor.ui.app import App
from tutor.ui.dialogs import Dialog, close_button, tell
from tutor.ui.paper.printout import Making, Printout
from tutor.ui.saving import describe_broken, save_file
from tutor.words.errors import describe
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.lessons.model import Lesson
    from tutor.lessons.plans.model import Plan


class _Working(Dialog):
    """Does a piece of the work in each frame. Closing it drops the rest."""

    def __init__(self, app: App, making: Making) -> None:
        super().__init__(app, lambda: _("I am making the page…"), lambda: [close_button(_("Stop"), "cross")])
        self._making, self._is_new = making, True

    def update(self) -> bool:
        app = self.app
        if self._is_new:  # it is drawn before the first piece
            self._is_new = False
            return True
        try:
            next(self._making)
        except StopIteration as stop:
            app.close()
            save_printout(app, stop.value, lambda: _("The page is ready to print."), may_open=True)
        except (Broken, Malformed) as error:
            app.close()
            words = (
                partial(describe_broken, app, error)
                if isinstance(error, Broken)
                else partial(describe, error)
            )
            tell(app, words, "oops")
        return True


def save_printout(app: App, printout: Printout, done: Callable[[], str], may_open: bool = False) -> None:
    """`may_open` adds a button that opens a browser, so it is only for an adult."""
    save_file(app, printout.file_name, printout.html.encode(), done, may_open)


def save_rules(app: App, game: Game, players: int, round_: int, length: Length | None) -> None:
    from tutor.ui.paper.rules import rule_sheet

    def ready() -> str:
        return _("The rules are ready on one page. Print it, and keep it by the game!")

    save_printout(
        app, rule_sheet(game, players, app.metrics.card_style, round_, length), ready, app.projector
    )


def make(app: App, making: Making) -> None:
    app.open(_Working(app, making))


def make_for_lesson(app: App, lesson: "library.Entry | Lesson") -> None:
    def work() -> Making:
        from tutor.ui.paper.making import for_lesson

        yield
        loaded = library.load(lesson) if isinstance(lesson, library.Entry) else lesson
        return (yield from for_lesson(loaded, app.metrics.card_style))

    make(app, work())


def make_for_plan(app: App, plan: "library.Entry | Plan") -> None:
    def work() -> Making:
        from tutor.lessons.plans.loader import load_plan
        from tutor.ui.paper.making import for_plan

        yield
        loaded = load_plan(plan, app.store.lessons_folder) if isinstance(plan, library.Entry) else plan
        return (yield from for_plan(loaded, app.metrics.card_style))

    make(app, work())
