"""The commands for lessons: check, list, lesson and new."""

import os
from itertools import chain
from pathlib import Path

import click

from tutor.cli.explained import explained
from tutor.cli.options import Options, common_options, window_options
from tutor.cli.storage import open_store
from tutor.cli.streams import echo_json
from tutor.cli.writing import writing
from tutor.files import create
from tutor.lessons import library
from tutor.lessons.library import Entry
from tutor.lessons.plans.files import built_in_plans, is_plan, plan_entry
from tutor.lessons.problems import Broken
from tutor.progress.store import data_folder
from tutor.words.language import N_, _, ngettext
from tutor.words.names import plain


@click.command(help=N_("Find the mistakes in lessons and plans. With no PATH, check the built-in ones."))
@click.argument("paths", metavar=N_("[PATH]..."), nargs=-1, type=click.Path(exists=True, path_type=Path))
@common_options
def check(options: Options, paths: tuple[Path, ...]) -> None:
    from tutor.lessons import checker
    from tutor.lessons.plans.checker import check_plan

    files = [file for path in paths for file in (library.lesson_files(path) if path.is_dir() else [path])]
    if paths and not files:
        raise click.ClickException(_("There are no lesson files there. Their names end in .yaml."))
    entries = [library.entry_of(f) for f in files if not is_plan(f)] if paths else library.built_in_entries()
    plans = [plan_entry(file) for file in files if is_plan(file)] if paths else built_in_plans()
    reports = chain(map(checker.check, entries), (check_plan(each, _own_folder(options)) for each in plans))
    found, told = 0, set()
    for problems in reports:
        # A lesson may be checked both by itself and as a part of a plan.
        for problem in [each for each in problems if each.text() not in told]:
            click.echo(problem.text())
            told.add(problem.text())
            found += not problem.is_warning
    if found:
        click.echo(ngettext("Found {count} problem.", "Found {count} problems.", found).format(count=found))
        raise SystemExit(1)
    if count := len(told):
        warned = ngettext(
            "{count} warning. If it is what you meant, leave it as it is.",
            "{count} warnings. If they are what you meant, leave them as they are.",
            count,
        )
        click.echo(warned.format(count=count))
    if not paths:
        click.echo(_("Checked the built-in lessons. To check your own: rummy-tutor check FILE"))
    if count := len(entries):
        lessons = ngettext("{count} lesson is in order.", "{count} lessons are in order.", count)
        click.echo(lessons.format(count=count))
    if count := len(plans):
        click.echo(
            ngettext("{count} plan is in order.", "{count} plans are in order.", count).format(count=count)
        )


@click.command("list", help=N_("List the lessons."))
@click.option("--json", "as_json", is_flag=True, help=N_("Write the list as JSON."))
@common_options
def list_lessons(options: Options, as_json: bool) -> None:
    rows = []
    for entry in (*library.built_in_entries(), *library.own_entries(_own_folder(options))):
        try:
            tasks = library.load(entry).tasks
        except Broken as broken:
            click.echo(str(broken), err=True)
        else:
            rows.append(
                {"id": entry.id, "course": entry.course, "title": plain(entry.title()), "tasks": tasks}
            )
    if as_json:
        echo_json(rows, indent=2)
        return
    width = max((len(str(row["id"])) for row in rows), default=0)
    for row in rows:
        click.echo(f"{row['id']:<{width}}  {row['title']}")


@click.command(help=N_("Open one lesson, by its id or its file."))
@window_options
@click.argument("name", metavar=N_("ID-OR-FILE"))
@click.option("--text", is_flag=True, help=N_("Play in the terminal, by typing."))
@common_options
def lesson(options: Options, name: str, text: bool) -> None:
    with explained():
        entry = library.find(name, _own_folder(options))
        library.load(entry)
    if text:
        from tutor.lessons.checker import check as problems_in

        for problem in problems_in(entry) if entry.course == library.OWN else ():
            click.echo(problem.text(), err=True)
        _play_in_text(options, entry)
    else:
        from tutor.cli.window import open_window

        open_window(options, lesson=entry)


@click.command(help=N_("Write a lesson file to start from."))
@click.argument("file", metavar=N_("FILE"), type=click.Path(dir_okay=False, path_type=Path))
@click.option("--from", "source", metavar=N_("ID"), help=N_("Start from a copy of this lesson."))
@click.option("--plan", "as_plan", is_flag=True, help=N_("Write a plan, and not a lesson."))
@common_options
def new(options: Options, file: Path, source: str | None, as_plan: bool) -> None:
    from tutor.lessons.plans.starter import example_plan
    from tutor.lessons.starter import write_copy, write_example

    if source and as_plan:
        raise click.UsageError(_("--from copies a lesson, so it does not go with --plan."))
    with explained():
        example = example_plan if as_plan else write_example
        text = write_copy(library.find(source, _own_folder(options))) if source else example()
    if file.suffix.lower() not in library.SUFFIXES:
        file = file.with_name(f"{file.name}.yaml")
    if os.path.lexists(file):
        raise click.ClickException(_("{file} is there already. Choose another name.").format(file=file))
    with writing(file):
        create(file, text.replace("\n", os.linesep).encode())
    verb = "plan" if as_plan else "lesson"
    command = f'rummy-tutor {verb} "{file}"' + (f" --lang {options.lang}" if options.lang else "")
    click.echo(_("Wrote {file}. Try it with: {command}").format(file=file, command=command))
    if as_plan:
        folder = data_folder(options.data_dir) / "plans"
        click.echo(_("Plans in {folder} appear in the app.").format(folder=folder))
    else:
        click.echo(_("Lessons in {folder} appear in the app.").format(folder=_own_folder(options)))


def _play_in_text(options: Options, entry: Entry) -> None:
    from tutor.cli.text import play_in_text
    from tutor.play.lesson.session import LessonSession
    from tutor.play.players import Player
    from tutor.play.record import Record
    from tutor.progress.record import ChildRecord

    with open_store(options) as store:
        child = store.child
        record = Record() if options.projector else ChildRecord(store, child.id)
        play_in_text(LessonSession(library.load(entry), record, Player(child.name, child.picture)))


def _own_folder(options: Options) -> Path:
    return data_folder(options.data_dir) / "lessons"
