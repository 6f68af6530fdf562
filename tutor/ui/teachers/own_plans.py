"""A teacher's own plans: starting one, and adding, checking and removing their files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.lessons import library
from tutor.lessons.entry import Entry
from tutor.lessons.plans.checker import check_plan
from tutor.lessons.plans.loader import load_plan
from tutor.lessons.plans.starter import example_plan
from tutor.lessons.problems import Broken
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import Dialog, Note, close_button, confirm, tell
from tutor.ui.saving import describe_broken, save_file, unbroken
from tutor.words.errors import cause
from tutor.words.language import _, pgettext


def offer(app: App) -> None:
    folders = app.platform.files.folders

    def words() -> str:
        if not folders:
            return _("A plan is a small text file. Save the example, change it, and add it here.")
        return _("A plan is a small text file. Save the example, change it, and drop it on this window.")

    def note() -> Note:
        return Note("folder", _("Plans in this folder come in the list"), unbroken(app.store.plans_folder))

    def buttons() -> list[Button]:
        add = [] if folders else [Button("add", _("Add a plan"), "plus", app.platform.files.pick)]
        example = Button("example", _("Save the example"), "save", partial(_save_example, app), Tone.PRIMARY)
        return [example, *add, close_button(_("Back"), tone=Tone.PLAIN)]

    if folders:
        # A teacher who goes looking for it must find it. The store has told if nothing can be written.
        with suppress(OSError):
            app.store.plans_folder.mkdir(exist_ok=True)
    app.open(Dialog(app, words, buttons, note=note if folders else None))


def add(app: App, path: Path) -> None:
    """For a device with no folders. One that cannot be run is not kept, so it never replaces one that can."""
    store, entry = app.store, library.entry_of(path)
    try:
        load_plan(entry, store.lessons_folder)
        kept = library.keep(entry, store.plans_folder)
    except (Broken, OSError) as error:
        why = partial(cause, error) if isinstance(error, OSError) else partial(describe_broken, app, error)
        tell(app, lambda: _("“{file}” was not added.").format(file=path.name) + f"\n{why()}", "oops")
    else:
        _report(app, kept, lambda: _("The plan is added. It is under “For teachers”, in “Plans”."))


def manage(app: App, entry: Entry) -> None:
    def download() -> None:
        save_file(app, entry.path.name, entry.path.read_bytes(), _how_to_change)

    def ask() -> None:
        remove = Button("yes", _("Remove"), "trash", partial(entry.path.unlink, missing_ok=True), Tone.DANGER)
        confirm(
            app, lambda: _("Remove “{plan}” from this device?").format(plan=entry.title()), lambda: remove
        )

    def buttons() -> list[Button]:
        check = partial(_report, app, entry, lambda: _("The plan can be used."))
        return [
            Button("check", _("Check"), "check", check),
            Button("download", _("Download"), "save", download),
            Button("remove", _("Remove"), "trash", ask),
            close_button(_("Back"), tone=Tone.PLAIN),
        ]

    app.open(Dialog(app, lambda: f"{entry.title()}\n{entry.path.name}", buttons))


def _report(app: App, entry: Entry, verdict: Callable[[], str]) -> None:
    """`verdict` is said if there is nothing worse than warnings."""
    problems = check_plan(entry, app.store.lessons_folder)
    sound = all(problem.is_warning for problem in problems)

    def words() -> str:
        return "\n".join(filter(None, (verdict() if sound else "", describe_broken(app, Broken(problems)))))

    tell(app, words, "happy" if sound else "oops")


def _save_example(app: App) -> None:
    name = pgettext("file name", "My plan")
    save_file(app, f"{name}.yaml", example_plan().encode(), _how_to_change)


def _how_to_change() -> str:
    return _("Change the plan in a text editor, such as Notepad.")
