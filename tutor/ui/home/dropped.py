"""What becomes of a file that is dropped or picked, if no screen has a use of its own for it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.lessons import library
from tutor.lessons.library import Entry
from tutor.lessons.plans.files import is_plan, plan_entry
from tutor.lessons.problems import Broken, Problem
from tutor.progress.transfer.marker import HAND_IN_FILE, WORK_FILE, is_marked
from tutor.ui.adults.problems import more_buttons
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import Dialog, close_button
from tutor.ui.saving import describe_broken
from tutor.words.errors import cause
from tutor.words.language import _, ngettext


def use_file(app: App, path: Path, play: Callable[[Entry], object], behind_gate: bool) -> None:
    """Progress is offered for import. A lesson is played from its folder, or kept if there are no folders."""
    entry = library.entry_of(path)
    if is_marked(path, WORK_FILE):
        from tutor.ui.home.work.opening import open_file

        open_file(app, path)
    elif is_marked(path, HAND_IN_FILE):
        from tutor.ui.teachers.collect import collect_file

        collect_file(app, path, behind_gate)
    elif is_marked(path) or (path.suffix.lower() == ".json" and entry.broken):
        from tutor.ui.adults.importing import offer_import

        offer_import(app, path, behind_gate)
    elif is_plan(path):
        from tutor.ui.teachers import own_plans, plans

        if app.platform.files.folders:
            plans.open_plan(app, plan_entry(path))
        else:
            own_plans.add(app, path)
    elif app.platform.files.folders:
        play(entry)
    else:
        if not isinstance(report := app.screen, _AddedLessons):
            app.open(report := _AddedLessons(app, play))
        report.add(entry)


class _AddedLessons(Dialog):
    """One report on the lessons that come together: which were kept, and what `check` says of each."""

    def __init__(self, app: App, play: Callable[[Entry], object]) -> None:
        super().__init__(app, self._report, self._choices, "happy")
        self._play = play
        self._kept: dict[str, Entry] = {}
        self._refusals: dict[str, Callable[[], str]] = {}
        self._remarks: dict[str, Callable[[], str]] = {}
        self._problems: dict[str, list[Problem]] = {}

    def add(self, entry: Entry) -> None:
        """A lesson that cannot be played is not kept, so it never replaces one that can."""
        from tutor.lessons.checker import check

        self._refusals.pop(entry.id, None)
        self._remarks.pop(entry.id, None)
        self._problems[entry.id] = problems = check(entry)
        try:
            library.load(entry)
            self._kept[entry.id] = library.keep(entry, self.app.store.lessons_folder)
        except (Broken, OSError) as error:
            self._refusals[entry.id] = partial(self._refusal, entry, error)
        else:
            if problems:
                self._remarks[entry.id] = partial(describe_broken, self.app, Broken(problems))
        self._mood = "oops" if self._refusals else "happy"
        self.app.refresh_all()

    def _refusal(self, entry: Entry, error: Broken | OSError) -> str:
        why = cause(error) if isinstance(error, OSError) else describe_broken(self.app, error)
        what = _("“{file}” was not added.").format(file=entry.path.name)
        return f"{what}\n{why}"

    def _report(self) -> str:
        lines = [words() for words in (*self._refusals.values(), *self._remarks.values())]
        if kept := list(self._kept.values()):
            added = ngettext(
                "{count} lesson is added. It is under “Our own lessons” on the home screen.",
                "{count} lessons are added. They are under “Our own lessons” on the home screen.",
                len(kept),
            )
            lines.insert(0, added.format(count=len(kept)))
        return "\n".join(lines)

    def _choices(self) -> list[Button]:
        tries = [Button("try", _("Try it"), "play", partial(self._play, e)) for e in self._kept.values()]
        more = more_buttons(self.app, [each for found in self._problems.values() for each in found])
        return [close_button(_("OK"), "check"), *(tries if len(tries) == 1 else ()), *more]
