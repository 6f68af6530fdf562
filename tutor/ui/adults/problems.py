"""What `check` has found in a file: a dialog with the first few, and a screen with them all."""

from collections.abc import Sequence

from tutor.lessons.problems import Problem
from tutor.ui import theme
from tutor.ui.adults.sections import Section, SectionsScreen
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import Dialog, close_button
from tutor.ui.manual import writing_button
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.errors import describe
from tutor.words.language import _, ngettext
from tutor.words.markup import verbatim

_IN_A_DIALOG = 2


class ProblemsDialog(Dialog):
    def __init__(self, app: App, problems: Sequence[Problem]) -> None:
        super().__init__(
            app,
            lambda: verbatim("\n".join(each.text(each.file.name) for each in problems[:_IN_A_DIALOG])),
            lambda: [close_button(_("OK"), "check"), *more_buttons(app, problems)],
            "ask" if all(problem.is_warning for problem in problems) else "oops",
        )


class ProblemsScreen(SectionsScreen):
    def __init__(self, app: App, problems: Sequence[Problem]) -> None:
        super().__init__(app)
        self._problems = problems

    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, tally(self._problems))
        self.list_sections(page, room, [self._section(problem) for problem in self._problems])

    def _section(self, problem: Problem) -> Section:
        heading = _("Warning, line {line}") if problem.is_warning else _("Mistake, line {line}")
        words = describe(problem.error)
        if problem.file != self._problems[0].file or problem.file != self._problems[-1].file:
            words = f"{problem.file.name}: {words}"
        icon, colour = ("warning", theme.WOOD) if problem.is_warning else ("cross", theme.BERRY)
        return Section(icon, heading.format(line=problem.line), verbatim(words), colour=colour)


def more_buttons(app: App, problems: Sequence[Problem]) -> list[Button]:
    """For a dialog that tells of `problems`, and may have room for only some."""
    label = _("See all {count}").format(count=len(problems))
    see_all = Button("all", label, "list", lambda: app.open(ProblemsScreen(app, problems)))
    return [*[see_all] * (len(problems) > _IN_A_DIALOG), *[writing_button(app)] * bool(problems)]


def tally(problems: Sequence[Problem]) -> str:
    """The number of mistakes, or else of warnings."""
    if count := sum(not problem.is_warning for problem in problems):
        return ngettext("{count} mistake", "{count} mistakes", count).format(count=count)
    count = len(problems)
    return (
        ngettext("{count} warning", "{count} warnings", count).format(count=count) if count else _("In order")
    )
