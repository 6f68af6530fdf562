"""The command that opens a plan, or lists the plans."""

from pathlib import Path

import click

from tutor.cli.explained import explained
from tutor.cli.options import Options, common_options, window_options
from tutor.lessons.plans.files import all_plans, find_plan
from tutor.progress.store import data_folder
from tutor.words.language import N_
from tutor.words.names import plain


@click.command(help=N_("Open a plan for a class, by its id or its file. With neither, list the plans."))
@window_options
@click.argument("name", metavar=N_("[ID-OR-FILE]"), required=False)
@common_options
def plan(options: Options, name: str | None) -> None:
    folder = data_folder(options.data_dir)
    if name is None:
        _list(folder / "plans")
        return
    from tutor.cli.window import open_window
    from tutor.lessons.plans.checker import try_lessons
    from tutor.lessons.plans.loader import load_plan

    entry = find_plan(name, folder / "plans")
    with explained():
        try_lessons(load_plan(entry, folder / "lessons"))
    open_window(options, plan=entry)


def _list(own_folder: Path) -> None:
    entries = all_plans(own_folder)
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        click.echo(f"{entry.id:<{width}}  {plain(entry.title())}")
