"""Help texts and click's own messages, in the current language."""

from copy import copy
from typing import TypeVar

import click

from tutor.words.language import N_, _, ngettext

C = TypeVar("C", bound=click.Command)


def translated(command: C) -> C:
    """A copy of `command` with its help in the current language."""
    shown = copy(command)
    shown.params = list(map(copy, command.params))
    shown._help_option = None
    for part in (shown, *shown.params):
        for name in ("help", "metavar", "options_metavar", "subcommand_metavar"):
            if text := getattr(part, name, None):
                setattr(part, name, _(text))
    return shown


def translate_click() -> None:
    """Click asks the standard gettext, which knows neither our catalogues nor `--lang`."""
    for module in (
        click.core,
        click.decorators,
        click.exceptions,
        click.formatting,
        click.parser,
        click.types,
    ):
        vars(module).update(_=_, ngettext=ngettext)


def click_messages(count: int) -> tuple[str, ...]:
    """Those of click's messages that our commands can lead to, named here for the catalogue."""
    return (
        N_("Usage:"),
        N_("[OPTIONS]"),
        N_("Options"),
        N_("Commands"),
        N_("Aborted!"),
        N_("Show this message and exit."),
        N_("Error: {message}"),
        N_("Try '{command} {option}' for help."),
        N_("Invalid value: {message}"),
        N_("Invalid value for {param_hint}: {message}"),
        N_("Missing argument"),
        N_("Missing option"),
        N_("required"),
        N_("default: {default}"),
        N_("No such option {name!r}."),
        N_("No such command {name!r}."),
        N_("Option {name!r} does not take a value."),
        N_("Choose from:\n\t{choices}"),
        N_("{value!r} is not a valid {number_type}."),
        N_("{value} is not in the range {range}."),
        N_("{name} {filename!r} does not exist."),
        N_("{name} {filename!r} is a file."),
        N_("{name} {filename!r} is a directory."),
        N_("{name} {filename!r} is not readable."),
        N_("{name} {filename!r} is not writable."),
        ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", count),
        ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", count),
        ngettext(
            "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", count
        ),
        ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", count),
    )
