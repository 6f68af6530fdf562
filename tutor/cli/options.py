"""The options that commands share, and the choice of language."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from tutor.platform.desktop.languages import preferred_languages
from tutor.progress.store import saved_settings
from tutor.words import language
from tutor.words.language import N_, _

Callback = Callable[..., Any]

rule_option: Callable[[Callback], Callback] = click.option(
    "--rule",
    "rules",
    metavar=N_("NAME=VALUE"),
    multiple=True,
    help=N_("A house rule, like table-jokers=swap. It can be given several times."),
)
rounds_option: Callable[[Callback], Callback] = click.option(
    "--rounds", metavar=N_("N"), help=N_("How many rounds. In Liverpool also a stretch, like 3-5.")
)
target_option: Callable[[Callback], Callback] = click.option(
    "--to", "target", metavar=N_("N"), type=int, help=N_("The score that wins the match.")
)


@dataclass(slots=True)
class Options:
    lang: str | None = None  # only if it was given; `language.current()` is the one in use
    data_dir: Path | None = None
    projector: bool = False
    display: int | None = None  # counted from 1


def common_options(command: Callback) -> Callback:
    """Adds --lang and --data-dir. The command's first argument is the `Options`, and the language is set."""

    @_option("--lang", metavar=N_("nb|en"), callback=_keep_language, is_eager=True, help=N_("The language."))
    @_option(
        "--data-dir",
        metavar=N_("FOLDER"),
        type=click.Path(file_okay=False, path_type=Path),
        help=N_("Keep progress, settings and own lessons in this folder."),
    )
    @wraps(command)
    def run(**values: object) -> object:
        options = click.get_current_context().ensure_object(Options)
        choose_language(options)
        return command(options, **values)

    return run


def window_options(command: Callback) -> Callback:
    """Adds --projector and --display to the `Options` of a command that has `common_options`."""
    display = _option(
        "--display",
        metavar=N_("N"),
        type=click.IntRange(1, 99),
        help=N_("Open on this screen. The first is 1."),
    )
    projector = _option("--projector", is_flag=True, help=N_("Full screen and large, for a classroom."))
    return projector(display(command))


def choose_language(options: Options) -> None:
    """Sets the language: that of --lang, or else the saved one, or else the system's."""
    chosen = options.lang or _saved_language(options.data_dir)
    language.use(chosen or language.first_known(preferred_languages()))


def _saved_language(data_dir: Path | None) -> str | None:
    return language.recognise(str(saved_settings(data_dir).language))


def _option(name: str, **settings: Any) -> Callable[[Callback], Callback]:
    return click.option(name, **{"expose_value": False, "callback": _keep, **settings})


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    if value and option.name:
        setattr(context.ensure_object(Options), option.name, value)


def _keep_language(context: click.Context, option: click.Parameter, name: str | None) -> None:
    if name is None:
        return
    code = language.recognise(name)
    if code is None:
        message = _("“{value}” is not one of: {known}.")
        raise click.BadParameter(message.format(value=name, known=", ".join(language.available())))
    _keep(context, option, code)
