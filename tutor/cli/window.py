"""Opens the window, or says why it cannot be opened."""

import os
from contextlib import closing
from typing import TYPE_CHECKING

import click

from tutor.cli.options import Options
from tutor.progress.results import SavedMatch
from tutor.progress.store import Store
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.lessons.library import Entry
    from tutor.play.practice.setup import Setup


def need_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from tutor.platform.desktop.edition import is_pygame_ce

    if not is_pygame_ce():
        raise click.ClickException(
            _(
                "This needs pygame-ce, but the older pygame is installed over it. Run “pip uninstall "
                "pygame pygame-ce”, and then “pip install pygame-ce”."
            )
        )


def open_window(
    options: Options,
    lesson: "Entry | None" = None,
    setup: "Setup | None" = None,
    saved: SavedMatch | None = None,
    puzzle: tuple[str, int, int | None] | None = None,
    plan: "Entry | None" = None,
) -> None:
    """`puzzle` is a game, a seed and a level, or None for the child's own."""
    need_pygame_ce()
    from tutor.platform.desktop.desktop import Desktop
    from tutor.platform.desktop.window import NoDisplay, NoSuchDisplay, Window
    from tutor.ui.app import App
    from tutor.ui.home.first_screen import open_first_screen
    from tutor.ui.home.screen import HomeScreen
    from tutor.ui.recovery import GaveUp, RecoveringRunner

    try:
        window = Window(display=options.display or 1)
    except NoDisplay:
        raise click.ClickException(
            _(
                "There is no screen to open a window on. Add --text to play in the terminal, like this: "
                "rummy-tutor lesson kids/suits --text"
            )
        ) from None
    except NoSuchDisplay as error:
        message = _("There is no screen number {number}. The last one is number {count}.")
        raise click.ClickException(message.format(number=options.display, count=error.count)) from None
    with (
        closing(Store.open(options.data_dir)) as store,
        closing(Desktop(window, store.voices_folder)) as desktop,
    ):
        app = App(store, desktop, HomeScreen)
        home = app.screen
        assert isinstance(home, HomeScreen)
        if options.projector:
            app.use_projector(True)
        if lesson:
            home.open_lesson(lesson, for_its_author=not options.projector)
        elif plan:
            from tutor.ui.teachers.plans import open_plan

            open_plan(app, plan)
        elif setup:
            home.start_practice(setup)
        elif saved:
            from tutor.ui.home.unfinished import resume_match

            resume_match(app, saved)
        elif puzzle:
            from tutor.ui.home.puzzles import start_puzzles

            start_puzzles(app, *puzzle)
        else:
            open_first_screen(app, language_is_given=bool(options.lang))
        try:
            desktop.run(RecoveringRunner(app))
        except GaveUp:
            message = _("Something went wrong again and again. The details are in {file}")
            raise click.ClickException(message.format(file=store.log_file)) from None
