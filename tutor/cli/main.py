"""The `rummy-tutor` command. A subcommand is imported when it is used, so that the window starts fast."""

import io
import sys
from collections import UserDict
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from tutor.cards.malformed import Malformed
from tutor.cli.messages import translate_click, translated
from tutor.cli.options import Options, choose_language, common_options, window_options
from tutor.words.language import N_

VERSION = "1.0.0"
_COMMANDS = {
    "lesson": "lessons:lesson",
    "practice": "practice:practice",
    "list": "lessons:list_lessons",
    "new": "lessons:new",
    "check": "lessons:check",
    "picture": "pictures:picture",
    "judge": "judge:judge",
    "voice": "voice:voice",
    "shortcut": "pictures:shortcut",
}


class _Imported(UserDict[str, Any]):
    def __getitem__(self, key: str) -> click.Command:
        module, name = self.data[key].split(":")
        command: click.Command = getattr(import_module(f"tutor.cli.{module}"), name)
        return translated(command)


class _Commands(click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        # The language must be known before click has anything to say, wherever --lang stands.
        early = _early.make_context("", list(sys.argv[1:] if args is None else args), resilient_parsing=True)
        options = early.ensure_object(Options)
        choose_language(options)
        translate_click()
        return click.Group.main(translated(self), args, *more, **{"obj": options, **extra})

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Malformed as error:
            from tutor.words.errors import describe

            raise click.ClickException(describe(error)) from None


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@common_options
def _early(options: Options) -> None:
    """Only ever parsed."""


@click.group(
    "rummy-tutor",
    cls=_Commands,
    commands=_Imported(_COMMANDS),
    invoke_without_command=True,
    subcommand_metavar=N_("[COMMAND]"),
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_("Learn five kinds of rummy. With no command, the window opens."),
)
@click.version_option(VERSION, message="rummy-tutor %(version)s", help=N_("Show the version and exit."))
@window_options
@common_options
def main(options: Options) -> None:
    if click.get_current_context().invoked_subcommand is None:
        from tutor.cli.window import open_window

        open_window(options)
