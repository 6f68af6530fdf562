"""The `rummy-tutor` command: chooses the language, runs a subcommand, and reports what went wrong."""

import gc
import sys
from collections.abc import Sequence
from typing import Any

import click

from tutor.cards.malformed import Malformed
from tutor.cli.messages import click_translated, translated
from tutor.cli.options import Options, choose_language, common_options, window_options
from tutor.cli.streams import drop_unwritable_output, is_closed_pipe, prepare_streams
from tutor.words.language import N_, _

VERSION = "1.1.0"


def subcommands() -> list[click.Command]:
    # Imported here, so that the window does not wait for them.
    from tutor.cli import judge, lessons, paper, pictures, plans, practice, progress, puzzle, voice
    from tutor.cli.web.command import web

    return [
        lessons.lesson,
        plans.plan,
        practice.practice,
        puzzle.puzzle,
        progress.progress,
        lessons.list_lessons,
        lessons.new,
        lessons.check,
        pictures.picture,
        paper.worksheet,
        paper.paper,
        judge.judge,
        voice.voice,
        pictures.shortcut,
        web,
    ]


class _LazyGroup(click.Group):
    """Loads the subcommands when click first asks for one."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        if not self.commands:
            for command in subcommands():
                self.add_command(click.Command(**translated(command)))
        return super().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands[cmd_name] if cmd_name in self.list_commands(ctx) else None


class _Program(click.Command):
    """Chooses the language first, wherever --lang stands, and then runs as a group in that language."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:
        gc.set_threshold(10_000)  # The default of 700 spends 5% of the start looking for garbage.
        prepare_streams()
        words = list(sys.argv[1:] if args is None else args)
        options = _common_only.make_context("", words, resilient_parsing=True).ensure_object(Options)
        choose_language(options)
        with click_translated():
            group = _LazyGroup(
                **translated(self),
                invoke_without_command=True,
                subcommand_metavar=_("[COMMAND]"),
                context_settings={"help_option_names": ["-h", "--help"], "obj": options},
            )
            try:
                return group.main(args, *more, **extra)
            except (Malformed, OSError) as error:
                from tutor.words.errors import describe, describe_os_error

                drop_unwritable_output()
                if is_closed_pipe(error):
                    sys.exit(1)
                sentence = describe(error) if isinstance(error, Malformed) else describe_os_error(error)
                click.echo(_("Error: {message}").format(message=sentence), err=True)
                sys.exit(1)


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@common_options
def _common_only(options: Options) -> None:
    """Never run. Parsing it picks --lang and --data-dir out of any command line."""


@click.command(
    "rummy-tutor", cls=_Program, help=N_("Learn five kinds of rummy. With no command, the window opens.")
)
@click.version_option(VERSION, message="rummy-tutor %(version)s", help=N_("Show the version and exit."))
@window_options
@common_options
def main(options: Options) -> None:
    if click.get_current_context().invoked_subcommand is None:
        from tutor.cli.window import open_window

        open_window(options)
