"""Help texts and click's own messages, in the current language."""

import gettext
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from tutor import folders
from tutor.files import create
from tutor.words import language
from tutor.words.language import N_, _, ngettext
from tutor.words.mo_cache import compiled

_DOMAIN = "rummy-tutor"


def translated(command: click.Command) -> dict[str, Any]:
    """The arguments that make a command like `command`, with its help in the current language."""
    params = list(map(copy, command.params))
    for param in params:
        param.metavar = param.metavar and _(param.metavar)
        if isinstance(param, click.Option):
            param.help = param.help and _(param.help)
    return {
        "name": command.name,
        "callback": command.callback,
        "params": params,
        "help": command.help and _(command.help),
        "options_metavar": _("[OPTIONS]"),
    }


@contextmanager
def click_translated() -> Iterator[None]:
    """Translates click's own messages. Its gettext needs a `.mo` file on disk, and LANGUAGE to be set."""
    code = language.current()
    with ExitStack() as stack:
        if data := compiled(folders.LOCALE / code / "LC_MESSAGES", "tutor.*"):
            with suppress(OSError):  # On a full disk, click's own words stay English.
                folder = stack.enter_context(TemporaryDirectory(prefix="rummy-tutor-"))
                create(Path(folder, code, "LC_MESSAGES", f"{_DOMAIN}.mo"), data)
                gettext.bindtextdomain(_DOMAIN, folder)
                stack.callback(gettext.textdomain, gettext.textdomain())
                gettext.textdomain(_DOMAIN)
                stack.callback(os.environ.update, LANGUAGE=os.environ.get("LANGUAGE", ""))
                os.environ["LANGUAGE"] = code
        yield


def click_messages(count: int) -> tuple[str, ...]:
    """Never called. It lists the messages of click's that our commands can show, for Babel to extract."""
    return (
        N_("Usage:"),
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
